//! Reading a file that the command line names.

use std::{fmt::Display, fs::File, io, path::Path};

use super::CliError;
use crate::capped_read::read_prefix;

/// Parses a file, or standard input for `-`. Reading stops one byte past the `limit`, so that
/// `parse` can refuse endless input at once.
pub(super) fn read<T, E: Display>(
    path: &Path,
    limit: usize,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, CliError> {
    let count = limit as u64 + 1;
    let (name, bytes) = if path == "-" {
        ("standard input".into(), read_prefix(io::stdin(), count))
    } else {
        let bytes = File::open(path).and_then(|file| read_prefix(file, count));
        (path.to_string_lossy(), bytes)
    };
    let bytes = bytes.map_err(|error| CliError::Input(format!("cannot read {name}: {error}")))?;
    parse(&bytes).map_err(|error| CliError::Input(format!("{name}: {error}")))
}
