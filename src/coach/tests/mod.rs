mod dead_ends;
mod measure;
mod plain;
mod player;
mod reports;

use super::*;
use crate::{
    rules::{Card, Deal},
    solver::{self, Budget, Verdict},
    words::Languages,
};

/// Enough for most costs of a game, and quick in a debug build.
const BRIEF: Budget = Budget::positions(150_000);

fn languages() -> [Words; 2] {
    let languages = Languages::new(Vec::new());
    ["en", "da"].map(|code| Words::new(languages.find(code).unwrap(), &languages))
}

/// Reads `from to cards`, with columns counted from 1.
fn parse_move(text: &str) -> Move {
    let numbers = Vec::from_iter(
        text.split_whitespace()
            .map(|word| word.parse::<usize>().unwrap()),
    );
    Move::new(numbers[0] - 1, numbers[1] - 1, numbers[2])
}

/// The reference win's moves, and their costs.
fn win_of_deal_1() -> (Vec<Move>, Vec<usize>) {
    let rows = include_str!("../../../tests/fixtures/review-deal-1.tsv").lines();
    let cost = |row: &str| row.rsplit('\t').next().unwrap().parse::<usize>().unwrap();
    rows.skip(1).map(|row| (parse_move(row), cost(row))).unzip()
}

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

fn reviewed(start: &Board, moves: &[Move], budget: Budget) -> Vec<Outlook> {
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
