//! Tests of what the public interface does not show. The rest are in `tests/suite`.

mod advice;
mod dead_ends;
mod grading;
mod judging;
mod measure;
mod plain;
mod pruning;
mod shortest;
mod sweep;

use std::collections::HashSet;

use super::{Budget, Verdict, mix::mix, solve};
use crate::rules::{Board, Card, Deal, Move};

/// How many seeded cases to try, unless `SIMPLE_SIMON_FUZZ` says.
fn cases(usual: usize) -> usize {
    std::env::var("SIMPLE_SIMON_FUZZ").map_or(usual, |cases| cases.parse().unwrap())
}

fn deal(number: u32) -> Board {
    Board::deal(Deal::new(number).unwrap())
}

/// A board from columns separated by `/`; the columns not given are empty.
fn board(columns: &str) -> Board {
    let mut lines: Vec<&str> = columns.split('/').collect();
    lines.resize(10, "");
    let text: String = lines.iter().map(|line| format!(": {line}\n")).collect();
    text.parse().unwrap()
}

/// The unwinnable deals up to 1000, and how many positions each can reach.
fn lost_deals() -> impl Iterator<Item = (u32, usize)> {
    let rows = include_str!("../../../tests/fixtures/verdicts.tsv").lines();
    rows.filter_map(|row| {
        let (number, reachable) = row.split_once("\tunwinnable\t")?;
        Some((number.parse().unwrap(), reachable.parse().unwrap()))
    })
}

/// The start, and the board after each move.
fn boards_along(start: &Board, line: &[Move]) -> Vec<Board> {
    let mut boards = vec![start.clone()];
    for &step in line {
        let mut next = boards.last().unwrap().clone();
        next.play(step).unwrap();
        boards.push(next);
    }
    boards
}

fn wins(start: &Board, line: &[Move]) -> bool {
    boards_along(start, line).last().unwrap().is_won()
}

/// Every board of a won game, or only the start if none is found at once.
fn won_game(start: &Board) -> Vec<Board> {
    match solve(start, Budget::positions(2_000), &|| false).verdict {
        Verdict::Winnable(line) => boards_along(start, &line),
        _ => vec![start.clone()],
    }
}

/// Every board of a game that begins as a win and goes on at random.
fn strayed_game(seed: u32) -> Vec<Board> {
    let random = |draw: usize, below: usize| {
        (mix(u64::from(seed) << 16 | draw as u64) % below as u64) as usize
    };
    let mut boards = won_game(&deal(seed));
    boards.truncate(1 + random(0, boards.len().div_ceil(3)));
    for draw in 1..=20 {
        let mut next = successors(boards.last().unwrap());
        if !next.is_empty() {
            boards.push(next.swap_remove(random(draw, next.len())));
        }
    }
    boards
}

fn successors(board: &Board) -> Vec<Board> {
    let after = |step| boards_along(board, &[step]).pop().unwrap();
    board.legal_moves().map(after).collect()
}

fn in_any_order(board: &Board) -> [Vec<Card>; 10] {
    let mut columns = board.columns().clone();
    columns.sort();
    columns
}

/// Whether a board that passes `test` can be reached, by the rules alone and with no pruning.
/// Gives up past a few hundred positions.
fn plain_search(start: &Board, test: impl Fn(&Board) -> bool) -> Option<bool> {
    let mut seen = HashSet::from([in_any_order(start)]);
    let mut waiting = vec![start.clone()];
    while let Some(board) = waiting.pop() {
        if test(&board) {
            return Some(true);
        }
        if seen.len() > 300 {
            return None;
        }
        let next = successors(&board).into_iter();
        waiting.extend(next.filter(|next| seen.insert(in_any_order(next))));
    }
    Some(false)
}
