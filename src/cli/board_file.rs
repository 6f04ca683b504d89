//! Reading a board that the command line names.

use std::path::Path;

use super::{CliError, input};
use crate::rules::{Board, MAX_BOARD_BYTES};

/// Reads a board from a file, or from standard input for `-`.
pub(super) fn read(path: &Path) -> Result<Board, CliError> {
    input::read(path, MAX_BOARD_BYTES, Board::from_bytes)
}
