//! Reading input of unknown size in bounded memory.

use std::io::{self, ErrorKind, Read};

/// Reads no more than the first `count` bytes.
pub(crate) fn read_prefix(source: impl Read, count: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(count).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads all of `source`, or fails with [`ErrorKind::FileTooLarge`] one byte past the `limit`.
pub(crate) fn read_capped(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let bytes = read_prefix(source, limit.saturating_add(1))?;
    if bytes.len() as u64 > limit {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}
