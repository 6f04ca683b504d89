//! Reading a file that the command line names.

use std::{
    fmt::Display,
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::Failure;

/// Parses a file, or standard input for `-`. Reading stops one byte past the `limit`, so that
/// `parse` can refuse endless input at once.
pub(super) fn read<T, E: Display>(
    path: &Path,
    limit: usize,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, Failure> {
    let (name, bytes) = if path == "-" {
        ("standard input".into(), read_capped(io::stdin(), limit))
    } else {
        let bytes = File::open(path).and_then(|file| read_capped(file, limit));
        (path.to_string_lossy(), bytes)
    };
    let bytes = bytes.map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?;
    parse(&bytes).map_err(|error| Failure::Input(format!("{name}: {error}")))
}

fn read_capped(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
