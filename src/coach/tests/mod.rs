mod measure;
mod player;

use super::*;
use crate::rules::{Card, Deal};

fn deal(number: u32) -> Board {
    Board::deal(Deal::new(number).unwrap())
}

fn after(start: &Board, moves: &[Move]) -> Board {
    let mut board = start.clone();
    moves.iter().for_each(|&step| board.play(step).unwrap());
    board
}

fn play(board: &Board, step: Move) -> Play {
    Play::new(board, step).unwrap()
}

fn outlooks(start: &Board, moves: &[Move], budget: Budget) -> Vec<Outlook> {
    let review = solver::review(start, moves, budget, &|| false).unwrap();
    let mut outlooks = Vec::from_iter(review.map(|judged| judged.outlook));
    outlooks.reverse();
    outlooks
}

fn in_any_order(board: &Board) -> [Vec<Card>; 10] {
    let mut columns = board.columns().clone();
    columns.sort();
    columns
}
