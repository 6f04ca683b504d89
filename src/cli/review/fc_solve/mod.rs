//! Solutions as Freecell Solver prints them: `fc-solve -g simple_simon`.

mod board;
mod notation;
mod replay;
#[cfg(test)]
mod tests;

pub(super) use notation::is_solution;

use super::move_file::MAX_MOVES;
use crate::rules::{Board, Move, Refusal};

/// Why Freecell Solver's output is not a game. Lines count from 1.
#[derive(Debug, thiserror::Error)]
pub(super) enum FcSolveError {
    #[error("Freecell Solver found no solution, so there are no moves to review")]
    Unsolved,
    #[error("Freecell Solver's output ends before its first move")]
    NoMoves,
    #[error("line {line}: {text:?} is not one of Freecell Solver's moves for Simple Simon")]
    NotAMove { line: usize, text: String },
    #[error("line {line}: there is no stack {stack}; Freecell Solver's stacks count from 0 to 9")]
    NoSuchStack { line: usize, stack: usize },
    #[error("line {line}: a game to review has at most {MAX_MOVES} moves")]
    TooManyMoves { line: usize },
    #[error("line {line}: {text:?}, from column {from} to column {to}, is not legal: {refusal}")]
    Illegal {
        line: usize,
        text: String,
        from: usize,
        to: usize,
        refusal: Refusal,
    },
    #[error(
        "line {line}: {text:?} does not say how many cards go to the empty column, and more than \
         one number fits; run fc-solve with -m and without -sn"
    )]
    Ambiguous { line: usize, text: String },
    #[error(
        "line {line}: {text:?} plays on with a finished suit, which in this game goes home at once"
    )]
    UsesFinishedSuit { line: usize, text: String },
    #[error(
        "line {line}: this board is damaged; print the boards with fc-solve -p, or leave them out with -m"
    )]
    DamagedBoard { line: usize },
    #[error("line {line}: the solution starts from another board than --deal or --board gives")]
    OtherStart { line: usize },
    #[error("line {line}: this board does not follow from the one before")]
    OtherBoard { line: usize },
}

/// Reads a solution as single legal moves.
pub(super) fn parse(lines: &[&str], start: &Board) -> Result<Vec<Move>, FcSolveError> {
    replay::replay(&notation::parse(lines)?, start)
}
