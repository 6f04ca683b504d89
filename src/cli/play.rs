//! The command with no subcommand: open the game.

use std::path::PathBuf;

use super::{Failure, board_file};
use crate::rules::Deal;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Play this deal, 1 to 2147483647
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    deal: Option<Deal>,
    /// Play the board in this file, or in standard input for -
    #[arg(long, value_name = "FILE", conflicts_with = "deal")]
    board: Option<PathBuf>,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    arguments
        .board
        .as_deref()
        .map(board_file::read)
        .transpose()?;
    Err(Failure::Other(
        "this build has only the subcommands; build with the `game` feature to play".into(),
    ))
}
