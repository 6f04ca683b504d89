//! Generates the puzzle set. This is built only with the tests, and `scripts/mine-puzzles` runs it.

pub(super) mod game;
mod selection;
pub(super) mod study;

use super::{Goal, SET, stored::StoredPuzzle};
use crate::rules::{Board, Deal};
use selection::Candidate;

/// Good suit puzzles are about fifteen times as rare as good column puzzles.
const DEALS_FOR_SUITS: u32 = 45_000;
const DEALS_FOR_COLUMNS: u32 = 3_000;
/// Before this many moves, a position is too like its deal.
const MIN_MOVES_PLAYED: usize = 4;
/// With more empty columns, a position nearly always has many solutions.
const MAX_EMPTY_COLUMNS: usize = 1;

/// The positions of a deal's game that make good puzzles.
pub(super) fn candidates(deal: Deal, goal: Goal) -> Vec<Candidate> {
    let game = game::sensible_game(deal);
    let mut board = Board::deal(deal);
    let mut found = Vec::new();
    for (played, &step) in (1..).zip(&game) {
        board.play(step).unwrap();
        if played >= MIN_MOVES_PLAYED
            && Goal::Column.tally(&board) <= MAX_EMPTY_COLUMNS
            && let Some(study) = study::study(&board, goal)
            && let Some(level) = selection::level(study.odds)
            && !game::sensible_play_reaches(goal, &mut vec![board.clone()], study.answer.len())
        {
            let record = StoredPuzzle {
                level,
                goal,
                deal,
                game: game[..played].to_vec(),
                answer: study.answer.clone(),
            };
            found.push(Candidate { record, study });
        }
    }
    found
}

/// Writes the set to the file that `SIMPLE_SIMON_PUZZLES` names, or else checks the shipped one.
#[test]
#[ignore = "takes minutes in a release build"]
fn mine_the_set() {
    let mut all = Vec::new();
    for (goal, deals) in [
        (Goal::Suit, DEALS_FOR_SUITS),
        (Goal::Column, DEALS_FOR_COLUMNS),
    ] {
        let before = all.len();
        let each = (1..=deals).filter_map(Deal::new);
        all.extend(each.flat_map(|deal| candidates(deal, goal)));
        let (name, found) = (goal.name(), all.len() - before);
        eprintln!("{found} {name} puzzles in {deals} deals");
    }
    let chosen = selection::choose(&all);
    let lines: Vec<String> = chosen.iter().map(|it| it.record.line()).collect();
    match std::env::var_os("SIMPLE_SIMON_PUZZLES") {
        Some(file) => std::fs::write(file, lines.join("\n") + "\n").unwrap(),
        None => assert!(SET.lines().eq(&lines), "mining gives another set"),
    }
}
