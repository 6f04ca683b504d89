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

fn in_any_order(board: &Board) -> [Vec<Card>; 10] {
    let mut columns = board.columns().clone();
    columns.sort();
    columns
}
