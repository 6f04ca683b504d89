//! A weak simulated player, which looks no further than the move itself.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;

pub(super) const MAX_MOVES: usize = 150;
/// After this many moves that uncover nothing new, the player takes a hint or gives up.
const PATIENCE: usize = 6;

/// Plays from a board. During the first `careful` moves it takes back any move that loses.
pub(super) fn game(start: &Board, seed: u64, careful: usize) -> Vec<Move> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let win = |board: &Board| solver::solve(board, Budget::positions(5_000), &|| false).verdict;
    let (mut board, mut moves) = (start.clone(), Vec::new());
    let mut seen = HashSet::from([in_any_order(&board)]);
    let (mut idle, mut hint) = (0, Vec::new());
    while moves.len() < MAX_MOVES {
        let is_careful = moves.len() < careful;
        if idle == PATIENCE && is_careful {
            hint = win(&board).line().unwrap_or_default().to_vec();
        }
        let mut choices: Vec<Move> = board.legal_moves().collect();
        choices.sort_by_cached_key(|&step| -appeal(&board, step) - random.random_range(0..9));
        let is_fine = |&step: &Move| {
            let next = after(&board, &[step]);
            let is_safe = || !is_for_good(&board, step) || win(&next).line().is_some();
            !seen.contains(&in_any_order(&next)) && (!is_careful || is_safe())
        };
        let own = || {
            choices
                .into_iter()
                .find(is_fine)
                .filter(|_| idle < PATIENCE)
        };
        let Some(step) = (!hint.is_empty()).then(|| hint.remove(0)).or_else(own) else {
            break;
        };
        idle += 1;
        if is_for_good(&board, step) || joins(&board, step) && hint.is_empty() {
            (idle, hint) = (0, Vec::new());
        }
        board.play(step).unwrap();
        seen.insert(in_any_order(&board));
        moves.push(step);
    }
    moves
}

fn joins(board: &Board, step: Move) -> bool {
    let head = board.head(step.from, step.cards).unwrap();
    (board.column(step.to).last()).is_some_and(|&onto| head.continues(onto))
}

fn appeal(board: &Board, step: Move) -> i32 {
    let features = [
        (joins(board, step), 6),
        (is_for_good(board, step), 4),
        (step.cards == board.column(step.from).len(), 3),
        (board.column(step.to).is_empty(), -3),
        (step.cards < board.run_len(step.from), -7),
    ];
    features
        .iter()
        .map(|&(holds, worth)| i32::from(holds) * worth)
        .sum()
}
