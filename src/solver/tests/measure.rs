//! Prints the figures on grades in `docs/maintainers/performance.md`.

use super::*;
use crate::{rules::Difficulty, solver::grade_winnable};

const WALKS: u64 = 4;
const CARELESS_MOVES: u64 = 10;

/// The board after some legal moves, chosen at random.
fn after_careless_moves(mut board: Board, seed: u64) -> Board {
    for draw in 0..CARELESS_MOVES {
        let moves: Vec<Move> = board.legal_moves().collect();
        if let Some(index) = mix(mix(seed) ^ draw).checked_rem(moves.len() as u64) {
            board.play(moves[index as usize]).unwrap();
        }
    }
    board
}

#[test]
#[ignore = "a measurement, not a check"]
fn figures() {
    let is_winnable = |board: &Board| {
        let verdict = solve(board, Budget::positions(u64::MAX), &|| false).verdict;
        matches!(verdict, Verdict::Winnable(_))
    };
    let winnable = (1..=1000).filter(|&number| is_winnable(&deal(number)));
    let graded: Vec<_> = winnable.map(|n| (n, grade_winnable(&deal(n)))).collect();
    for difficulty in Difficulty::ALL {
        let numbers = graded.iter().filter(|(_, grade)| *grade == difficulty);
        let survivals: Vec<bool> = numbers
            .clone()
            .flat_map(|&(number, _)| (0..WALKS).map(move |walk| (number, walk)))
            .map(|(number, walk)| {
                let seed = u64::from(number) * WALKS + walk;
                is_winnable(&after_careless_moves(deal(number), seed))
            })
            .collect();
        println!(
            "{difficulty:?}: {} deals, {}% still winnable after {CARELESS_MOVES} random moves",
            numbers.count(),
            100 * survivals.iter().filter(|&&alive| alive).count() / survivals.len(),
        );
    }
}
