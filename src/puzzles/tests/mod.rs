mod measure;
mod miss;
mod next;
mod plain;
mod search;
mod set;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::Puzzle;
use crate::rules::{Board, Move};

fn puzzles() -> impl Iterator<Item = Puzzle> {
    (1..=Puzzle::count()).map(|number| Puzzle::numbered(number).unwrap())
}

fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn after(board: &Board, moves: &[Move]) -> Board {
    let mut board = board.clone();
    for &step in moves {
        board.play(step).unwrap();
    }
    board
}

fn after_any_move(board: &Board, rng: &mut Xoshiro256PlusPlus) -> Option<Board> {
    let step = board.legal_moves().choose(rng)?;
    Some(after(board, &[step]))
}
