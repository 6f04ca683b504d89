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
        choices
            .sort_by_cached_key(|&step| -appeal(&play(&board, step)) - random.random_range(0..9));
        let is_fine = |&step: &Move| {
            let next = after(&board, &[step]);
            let is_safe = || !play(&board, step).is_for_good() || win(&next).line().is_some();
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
        let played = play(&board, step);
        if played.is_for_good() || played.joins() && hint.is_empty() {
            (idle, hint) = (0, Vec::new());
        }
        board.play(step).unwrap();
        seen.insert(in_any_order(&board));
        moves.push(step);
    }
    moves
}

fn appeal(play: &Play) -> i32 {
    let features = [
        (play.joins(), 6),
        (play.is_for_good(), 4),
        (play.under.is_none(), 3),
        (play.onto.is_none(), -3),
        (play.splits(), -7),
    ];
    let worths = features.map(|(holds, worth)| i32::from(holds) * worth);
    worths.iter().sum()
}
