//! As much of a game's review as the key moments need.

use super::Play;
use crate::{
    rules::{Board, Move},
    solver::{self, Budget, Outlook, Verdict},
};

/// For each position around a move that may be the costliest.
const SECOND_LOOK: Budget = Budget::positions(700_000);
const SECOND_LOOKS: usize = 2;

/// The outlook of each position. Gives `None` if stopped, or if a move is not legal.
pub(super) fn outlooks(
    start: &Board,
    moves: &[Move],
    stop: &dyn Fn() -> bool,
) -> Option<Vec<Outlook>> {
    let review = solver::review(start, moves, Budget::MOMENTS, stop).ok()?;
    let mut outlooks: Vec<Outlook> = review.map(|judged| judged.outlook).collect();
    outlooks.reverse();
    if outlooks.len() <= moves.len() {
        return None;
    }
    let later = Play::along(start, moves).map(|play| play.after());
    let boards: Vec<Board> = [start.clone()].into_iter().chain(later).collect();

    // The losing move matters most, so the first position in doubt gets a budget of its own.
    for (board, outlook) in boards.iter().zip(&mut outlooks) {
        if outlook.verdict == Verdict::Undecided {
            outlook.verdict = solver::solve(board, Budget::HINT, stop).verdict;
        }
        if outlook.verdict.line().is_none() {
            break;
        }
    }
    for at in suspects(&outlooks).into_iter().take(SECOND_LOOKS) {
        for (board, outlook) in boards.iter().zip(&mut outlooks).skip(at).take(2) {
            if outlook.proven_moves_left().is_none() {
                let again = solver::shortest(board, outlook.verdict.line(), SECOND_LOOK, stop);
                outlook.at_least = outlook.at_least.max(again.at_least);
                outlook.verdict = again.verdict;
            }
        }
    }
    Some(outlooks)
}

/// The moves that seem costlier than any that is proven, by the wins found. Costliest first.
fn suspects(outlooks: &[Outlook]) -> Vec<usize> {
    let costs = outlooks
        .windows(2)
        .filter_map(|pair| pair[0].cost(&pair[1]));
    let proven = costs.map(|cost| *cost.start()).fold(1, usize::max);
    let length = |at: usize| Some(outlooks[at].verdict.line()?.len());
    let seeming = |at: usize| (length(at + 1)? + 1).checked_sub(length(at)?);
    let mut suspects =
        Vec::from_iter((0..outlooks.len() - 1).filter(|&at| seeming(at) > Some(proven)));
    suspects.sort_by_key(|&at| std::cmp::Reverse(seeming(at)));
    suspects
}
