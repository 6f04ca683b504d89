//! The search behind hints, against the rules.

use std::collections::BTreeSet;

use rand::seq::IteratorRandom;

use super::{after, after_any_move, plain::fewest_moves, puzzles, seeded};
use crate::{
    puzzles::{Goal, Level, Puzzle, position::PuzzlePosition, search::GoalSearch},
    rules::{Board, Deal, Move},
};

/// A puzzle from columns separated by `/`; the columns not given are empty.
fn made_up(goal: Goal, columns: &str) -> Puzzle {
    let mut lines: Vec<&str> = columns.split('/').collect();
    lines.resize(10, "");
    let text: String = lines.iter().map(|line| format!(": {line}\n")).collect();
    Puzzle {
        number: 1,
        board: text.parse().unwrap(),
        goal,
        moves: Vec::new(),
        level: Level::Gentle,
    }
}

fn fewest(puzzle: &Puzzle, now: &Board, within: usize) -> Option<usize> {
    let way = puzzle.way_on(now, within)?;
    assert!(puzzle.goal.is_reached(&puzzle.board, &after(now, &way)));
    Some(way.len())
}

#[test]
fn positions_move_as_the_rules_do() {
    let rng = &mut seeded(2);
    let view = |it: PuzzlePosition| (*it.links(), it.least_for_suits(4), it.least_for_columns(2));
    for puzzle in puzzles().sample(rng, 40) {
        // From a move before the goal, so that suits go home and columns empty.
        let mut board = after(&puzzle.board, &puzzle.moves[..puzzle.moves.len() - 1]);
        for _ in 0..10 {
            let position = PuzzlePosition::new(&board);
            let mut ours = BTreeSet::from([*position.links()]);
            let mut theirs = ours.clone();
            for step in position.steps() {
                let next = PuzzlePosition::new(&after(&board, &[position.as_move(step)]));
                assert_eq!(view(position.after(step)), view(next), "{board}");
                ours.insert(*next.links());
            }
            let nexts = board.legal_moves().map(|step| after(&board, &[step]));
            theirs.extend(nexts.map(|next| *PuzzlePosition::new(&next).links()));
            assert_eq!(ours, theirs, "{board}");
            board = after_any_move(&board, rng).unwrap_or(board);
        }
    }
}

/// A bound that is 0 at the goal, and that no move lowers by more than 1, is never too high.
#[test]
fn no_move_lowers_the_bound_by_more_than_one() {
    let rng = &mut seeded(3);
    for puzzle in puzzles().sample(rng, 100) {
        let mut board = after(&puzzle.board, &puzzle.moves[..puzzle.moves.len() - 2]);
        let searches = Goal::ALL.map(|goal| (goal, GoalSearch::new(goal, &puzzle.board)));
        for _ in 0..10 {
            let position = PuzzlePosition::new(&board);
            for (goal, search) in &searches {
                let bound = search.at_least(&position);
                assert_eq!(bound == 0, goal.is_reached(&puzzle.board, &board));
                for step in position.steps() {
                    let then = search.at_least(&position.after(step));
                    assert!(bound <= then + 1, "{goal:?} {step:?}\n{board}");
                }
            }
            board = after_any_move(&board, rng).unwrap_or(board);
        }
    }
}

#[test]
fn hints_after_a_stray_move_agree_with_a_plain_search() {
    let rng = &mut seeded(4);
    let (mut ways, mut dead_ends) = (0, 0);
    for puzzle in puzzles().sample(rng, 60) {
        let near = after(&puzzle.board, &puzzle.moves[..puzzle.moves.len() - 2]);
        let now = after_any_move(&near, rng).unwrap();
        let plain = fewest_moves(&puzzle, &now, 3, usize::MAX).unwrap();
        for within in 1..=3 {
            let expected = plain.filter(|&moves| moves <= within);
            assert_eq!(fewest(&puzzle, &now, within), expected, "{puzzle:?}\n{now}");
            ways += usize::from(expected.is_some());
            dead_ends += usize::from(expected.is_none());
        }
    }
    assert!(ways >= 30 && dead_ends >= 30, "{ways} {dead_ends}");
}

#[test]
fn hints_follow_an_answer_to_its_end() {
    for puzzle in puzzles().sample(&mut seeded(5), 30) {
        for played in 0..=puzzle.moves.len() {
            let now = after(&puzzle.board, &puzzle.moves[..played]);
            let left = puzzle.moves.len() - played;
            assert_eq!(fewest(&puzzle, &now, left + 2), Some(left));
            assert!(left == 0 || puzzle.way_on(&now, left - 1).is_none());
        }
    }
}

#[test]
fn a_suit_going_home_can_empty_two_columns_at_once() {
    let columns = "KS QS JS TS 9S 8S 7S/6S 5S 4S 3S 2S AS/KH QH JH TH 9H 8H 7H 6H 5H 4H 3H AH 2H";
    let puzzle = made_up(Goal::Column, columns);
    let now = after(&puzzle.board, &[Move::new(2, 3, 1)]);
    assert_eq!(fewest(&puzzle, &now, 1), Some(1));
}

#[test]
fn a_buried_suit_goes_home_when_it_is_uncovered() {
    let columns = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS AH/2H KH QH JH TH 9H 8H 7H 6H 5H 4H 3H";
    let puzzle = made_up(Goal::Suit, columns);
    assert_eq!(fewest(&puzzle, &puzzle.board, 1), Some(1));
}

#[test]
fn a_search_with_no_limit_ends_when_the_positions_do() {
    for goal in Goal::ALL {
        let mut puzzle = made_up(goal, "");
        assert_eq!(puzzle.way_on(&puzzle.board, usize::MAX), None);
        // Deal 46 has no move at all.
        puzzle.board = Board::deal(Deal::new(46).unwrap());
        assert_eq!(puzzle.way_on(&puzzle.board, usize::MAX), None);
    }
    // This deal is lost, among positions that lead back to each other.
    let mut puzzle = made_up(Goal::Suit, "");
    puzzle.board = Board::deal(Deal::new(146).unwrap());
    assert_eq!(puzzle.way_on(&puzzle.board, usize::MAX), None);
}
