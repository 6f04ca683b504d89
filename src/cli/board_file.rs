//! Reading a board that the command line names.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::Failure;
use crate::rules::{Board, MAX_BOARD_BYTES};

/// Reads a board from a file, or from standard input for `-`.
pub(super) fn read(path: &Path) -> Result<Board, Failure> {
    let (name, bytes) = if path == "-" {
        ("standard input".into(), read_capped(io::stdin()))
    } else {
        (
            path.to_string_lossy(),
            File::open(path).and_then(read_capped),
        )
    };
    let bytes = bytes.map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?;
    Board::from_bytes(&bytes).map_err(|error| Failure::Input(format!("{name}: {error}")))
}

/// Stops one byte past the limit, so that endless input is refused at once.
fn read_capped(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(MAX_BOARD_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
