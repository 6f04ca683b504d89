//! What holds for the shipped set.

use std::collections::BTreeSet;

use rand::seq::IteratorRandom;

use super::{after, puzzles, seeded};
use crate::puzzles::{
    Goal, Level, Puzzle, SET,
    mining::{
        candidates,
        game::sensible_play_reaches,
        study::{MOVES, appeal, study},
    },
    position::PuzzlePosition,
    search::GoalSearch,
    stored::StoredPuzzle,
};

fn records() -> impl Iterator<Item = StoredPuzzle> {
    SET.lines().map(|line| StoredPuzzle::read(line).unwrap())
}

/// Players' progress is stored by number. Puzzles may be added after these, and no more.
#[test]
fn the_numbering_never_changes() {
    let describe = |it: Puzzle| format!("{}{} {}\n", it.board, it.goal.name(), it.moves.len());
    let text: String = puzzles().take(1024).map(describe).collect();
    let fnv = |sum: u64, byte: u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    assert_eq!(
        text.bytes().fold(0xcbf2_9ce4_8422_2325, fnv),
        875_236_837_414_098_542
    );
}

#[test]
fn there_is_no_puzzle_outside_the_numbers() {
    for number in [0, Puzzle::count() + 1, u32::MAX] {
        assert_eq!(Puzzle::numbered(number), None);
    }
}

#[test]
fn every_answer_reaches_its_goal_with_its_last_move() {
    for puzzle in puzzles() {
        assert!(MOVES.contains(&puzzle.moves.len()), "{puzzle:?}");
        let mut board = puzzle.board.clone();
        for &step in &puzzle.moves {
            assert!(!puzzle.goal.is_reached(&puzzle.board, &board), "{puzzle:?}");
            board.play(step).unwrap();
        }
        assert!(puzzle.goal.is_reached(&puzzle.board, &board), "{puzzle:?}");
    }
}

#[test]
fn greedy_play_solves_none() {
    for puzzle in puzzles() {
        let search = GoalSearch::new(puzzle.goal, &puzzle.board);
        let mut board = puzzle.board.clone();
        for _ in &puzzle.moves {
            let now = PuzzlePosition::new(&board);
            let steps = now.steps().into_iter();
            if let Some(best) = steps.max_by_key(|&step| appeal(&search, &now, &now.after(step))) {
                board = after(&board, &[now.as_move(best)]);
            }
        }
        assert!(!puzzle.goal.is_reached(&puzzle.board, &board), "{puzzle:?}");
    }
}

#[test]
fn sensible_play_solves_none_of_a_sample() {
    for puzzle in puzzles().sample(&mut seeded(9), 100) {
        let (goal, moves) = (puzzle.goal, puzzle.moves.len());
        assert!(!sensible_play_reaches(goal, &mut vec![puzzle.board], moves));
    }
}

#[test]
fn levels_rise_and_goals_are_mixed_throughout() {
    let all: Vec<Puzzle> = puzzles().collect();
    assert!(all.is_sorted_by_key(|it| it.level));
    for level in Level::ALL {
        assert!(all.iter().filter(|it| it.level == level).count() >= 250);
    }
    for stretch in all.chunks(64) {
        let suits = stretch.iter().filter(|it| it.goal == Goal::Suit).count();
        assert_eq!(2 * suits, stretch.len());
    }
}

#[test]
fn a_sample_passes_the_miners_checks_in_order_of_difficulty() {
    let mut sample = puzzles().sample(&mut seeded(6), 30);
    sample.sort_by_key(|it| it.number);
    let odds = |it: &Puzzle| study(&it.board, it.goal).unwrap().odds;
    assert!(sample.iter().map(odds).is_sorted());
}

#[test]
fn mining_a_puzzles_deal_finds_it_again() {
    let suits = records().filter(|it| it.goal == Goal::Suit);
    for record in suits.sample(&mut seeded(7), 4) {
        let found = candidates(record.deal, record.goal);
        assert!(found.iter().any(|it| it.record == record), "{record:?}");
    }
}

#[test]
fn no_two_puzzles_come_from_one_deal() {
    let deals: BTreeSet<_> = records().map(|it| it.deal).collect();
    assert_eq!(deals.len(), Puzzle::count() as usize);
}

#[test]
fn records_are_written_as_they_are_read() {
    assert!(records().map(|it| it.line()).eq(SET.lines()));
    assert_eq!(SET.lines().count(), Puzzle::count() as usize);
}

#[test]
fn a_damaged_record_is_refused() {
    assert!(StoredPuzzle::read("gentle column 1 75 ").is_some());
    for line in [
        "",
        "gentle column 1 75",
        "easy column 1 75 ",
        "gentle row 1 75 ",
        "gentle column 0 75 ",
        "gentle column 1 7 ",
        "gentle column 1 77 ",
        "gentle column 1 75z ",
        "gentle column 1 75 é",
    ] {
        assert_eq!(StoredPuzzle::read(line), None, "{line}");
    }
}
