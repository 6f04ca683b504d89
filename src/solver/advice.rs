//! What the game tells a player, beyond a verdict.

use serde::{Deserialize, Serialize};

use super::{
    Budget, Verdict,
    key_set::KeySet,
    position::{Position, Step},
    refute,
    score::{FOR_A_SHORT_WIN, Scorer},
    solve,
};
use crate::rules::{Board, Move};

/// The last position of a game that is known to be winnable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LastWinnable {
    /// The position's index among the boards.
    pub index: usize,
    /// A short win from there.
    pub line: Vec<Move>,
    /// Whether there is a next position and it is proven lost.
    pub certain: bool,
}

/// Finds the last of a game's positions that can be won. Each board follows from the one before.
pub(crate) fn last_winnable(boards: &[Board], stop: &dyn Fn() -> bool) -> Option<LastWinnable> {
    // Whatever leads to a winnable position is winnable, so the boundary is found by halving.
    let (mut index, mut end) = (0, boards.len());
    while end - index > 1 {
        let middle = index.midpoint(end);
        match solve(&boards[middle], Budget::QUICK, stop).verdict {
            Verdict::Winnable(_) => index = middle,
            Verdict::Unwinnable | Verdict::Undecided => end = middle,
        }
    }
    // The quick searches may have given up on some winnable ones, so go on with full effort.
    let mut last: Option<LastWinnable> = None;
    for (index, board) in boards.iter().enumerate().skip(index) {
        match solve(board, Budget::HINT, stop).verdict {
            Verdict::Winnable(line) => {
                last = Some(LastWinnable {
                    index,
                    line,
                    certain: false,
                });
            }
            verdict => {
                let certain = verdict == Verdict::Unwinnable;
                return last.map(|last| LastWinnable { certain, ..last });
            }
        }
    }
    last
}

/// The move that looks best two moves deep from the last board, among those that lead to none
/// of the boards. There is none when every move goes back.
pub(crate) fn plausible_move(boards: &[Board]) -> Option<Move> {
    let board = boards.last()?;
    let start = Position::new(board);
    let scorer = Scorer::new(&start, &FOR_A_SHORT_WIN);
    let mut earlier = KeySet::new();
    for board in boards {
        earlier.insert(Position::new(board).key());
    }
    let is_new = |(_, position): &(Step, Position)| !earlier.contains(position.key());
    let outlook = |(_, position): &(Step, Position)| {
        let now = scorer.score(position);
        let next = successors(position).into_iter().filter(is_new);
        let best_next = next.map(|(_, next)| scorer.score(&next)).min();
        now + best_next.unwrap_or(now)
    };
    let moves = successors(&start).into_iter().filter(is_new);
    moves.min_by_key(outlook)?.0.on(board)
}

fn successors(position: &Position) -> Vec<(Step, Position)> {
    let mut successors = Vec::new();
    position.steps_of(position.movable(), |step| {
        let mut next = *position;
        next.play(step);
        successors.push((step, next));
    });
    successors
}

/// Whether there are moves, but no series of them ever finishes a suit or takes a card off one
/// that it does not fit on. Every other move can be taken straight back, so the game is lost.
pub(crate) fn only_shuffles_left(board: &Board, stop: &dyn Fn() -> bool) -> bool {
    board.legal_moves().next().is_some() && !stop() && refute::is_stuck(&Position::new(board))
}

/// The line that finishes a game in which every column descends, so that only gathering the
/// suits is left. There is none for a game that is already won.
pub(crate) fn gathering(board: &Board) -> Option<Vec<Move>> {
    const WITHIN_A_FRAME: Budget = Budget {
        shortening: 3_000,
        ..Budget::positions(3_000)
    };
    if board.is_won() || Position::new(board).misfits() != 0 {
        return None;
    }
    match solve(board, WITHIN_A_FRAME, &|| false).verdict {
        Verdict::Winnable(line) => Some(line),
        Verdict::Unwinnable | Verdict::Undecided => None,
    }
}
