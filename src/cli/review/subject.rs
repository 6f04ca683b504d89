//! The game to review: a start and a file of moves, or a game as Share copies it.

use std::path::{Path, PathBuf};

use super::move_file;
use crate::{
    cli::{CliError, board_file, input},
    rules::{Board, DealName},
    sharing::{self, Shared, SharedItem, SharingError},
};

#[derive(clap::Args)]
#[group(multiple = false)]
pub(super) struct StartArguments {
    /// The game is of this deal, 1 to 2147483647, or of a PySolFC game such as pysol2400240
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    deal: Option<DealName>,
    /// The game starts from the board in this file
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
enum SubjectError {
    #[error(transparent)]
    Moves(move_file::MoveFileError),
    #[error(transparent)]
    Shared(SharingError),
    #[error("this is not a whole game as Share copies it, so --deal or --board is required")]
    NoStart,
    #[error("this is a deal or a position, with no moves to review; share the whole game")]
    NoMoves,
    #[error("this game does not start from {0}; leave that option out")]
    OtherStart(String),
}

pub(super) fn read(
    StartArguments { deal, board }: StartArguments,
    moves: &Path,
) -> Result<Shared, CliError> {
    if board.as_deref() == Some(moves) && moves == "-" {
        let cause = "the board and the moves cannot both come from standard input";
        return Err(CliError::Input(cause.into()));
    }
    let board = board.as_deref().map(board_file::read).transpose()?;
    let start = board.or(deal.map(DealName::board));
    input::read(moves, move_file::MAX_BYTES, |bytes| match start {
        Some(start) => game_from(deal, start, bytes),
        None => shared_game(bytes),
    })
}

fn game_from(deal: Option<DealName>, start: Board, bytes: &[u8]) -> Result<Shared, SubjectError> {
    let not_moves = match move_file::parse(bytes, &start) {
        Ok(moves) => return Ok(Shared { deal, start, moves }),
        Err(error) => SubjectError::Moves(error),
    };
    match shared_game(bytes) {
        Ok(game) if game.start == start => Ok(Shared {
            deal: deal.or(game.deal),
            ..game
        }),
        Ok(_) => Err(SubjectError::OtherStart(
            deal.map_or("the --board".into(), |deal| format!("--deal {deal}")),
        )),
        // A list of moves may be larger than a shared game.
        Err(
            SubjectError::NoStart
            | SubjectError::NoMoves
            | SubjectError::Shared(SharingError::TooLarge),
        ) => Err(not_moves),
        Err(error) => Err(error),
    }
}

fn shared_game(bytes: &[u8]) -> Result<Shared, SubjectError> {
    match sharing::read(bytes) {
        Ok(SharedItem::Game(game)) if !game.moves.is_empty() => Ok(game),
        Ok(_) => Err(SubjectError::NoMoves),
        Err(SharingError::NotAGame | SharingError::BadDeal | SharingError::BadBoard { .. }) => {
            Err(SubjectError::NoStart)
        }
        Err(error) => Err(SubjectError::Shared(error)),
    }
}
