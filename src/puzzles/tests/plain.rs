//! A breadth-first search that uses only the rules, and the puzzles proved again with it.
//! The usual run proves a sample, and this proves them all:
//!
//!     cargo test --release --no-default-features --lib no_puzzle_has_a_shorter_way -- --ignored

use std::collections::HashSet;

use rand::seq::IteratorRandom;

use super::{after, puzzles, seeded};
use crate::{
    puzzles::{Goal, Level, Puzzle},
    rules::{Board, Card, Rank, Suit},
};

#[derive(Debug, PartialEq)]
pub(super) struct TooLarge;

/// The fewest moves from `now` to the goal, if they are no more than `within`.
pub(super) fn fewest_moves(
    puzzle: &Puzzle,
    now: &Board,
    within: usize,
    most_positions: usize,
) -> Result<Option<usize>, TooLarge> {
    let mut seen = HashSet::from([sorted(now)]);
    let mut boards = vec![now.clone()];
    for moves in 0..=within {
        let mut further = Vec::new();
        for board in &boards {
            if puzzle.goal.is_reached(&puzzle.board, board) {
                return Ok(Some(moves));
            } else if seen.len() > most_positions {
                return Err(TooLarge);
            } else if moves + plainly_needed(puzzle, board).max(1) <= within {
                let nexts = board.legal_moves().map(|step| after(board, &[step]));
                further.extend(nexts.filter(|next| seen.insert(sorted(next))));
            }
        }
        boards = further;
    }
    Ok(None)
}

fn sorted(board: &Board) -> Vec<Vec<Card>> {
    let mut columns = board.columns().to_vec();
    columns.sort();
    columns
}

/// A run takes a move of its own if it has to join its suit, uncover the suit or leave its column.
/// Kings are left out, as they can go home from where they lie.
fn plainly_needed(puzzle: &Puzzle, board: &Board) -> usize {
    let runs = |cards: &[Card]| {
        let runs = cards.chunk_by(|&under, card| card.continues(under));
        runs.filter(|run| run[0].rank != Rank::KING).count()
    };
    let columns = board.columns().iter();
    match puzzle.goal {
        Goal::Suit => {
            let from_first = |suit, column: &[Card]| {
                let first = column.iter().position(|card| card.suit == suit);
                first.map_or(0, |first| runs(&column[first..]))
            };
            let of_suit = |suit| columns.clone().map(|it| from_first(suit, it)).sum();
            let in_play = Suit::ALL.into_iter().filter(|&it| !board.is_finished(it));
            in_play.map(of_suit).min().unwrap_or(0)
        }
        Goal::Column => {
            let mut counts: Vec<usize> = columns.map(|column| runs(column)).collect();
            counts.sort_unstable();
            counts[..=Goal::Column.tally(&puzzle.board)].iter().sum()
        }
    }
}

/// False if the search is too large to tell. That the answer works is tested for every puzzle.
fn is_proved_shortest(puzzle: &Puzzle, most_positions: usize) -> bool {
    let within = puzzle.moves.len() - 1;
    let shorter = fewest_moves(puzzle, &puzzle.board, within, most_positions);
    assert_eq!(shorter.as_ref().unwrap_or(&None), &None, "{puzzle:?}");
    shorter.is_ok()
}

#[test]
fn a_sample_of_each_level_and_goal_has_no_shorter_way() {
    let all: Vec<Puzzle> = puzzles().collect();
    for level in Level::ALL {
        for goal in Goal::ALL {
            let alike = all.iter().filter(|it| (it.level, it.goal) == (level, goal));
            let sample = alike.sample(&mut seeded(1), 24).into_iter();
            let proved = sample.filter(|it| is_proved_shortest(it, 2_000));
            assert_eq!(proved.take(4).count(), 4, "{level:?} {goal:?}");
        }
    }
}

#[test]
#[ignore = "needs a release build"]
fn no_puzzle_has_a_shorter_way() {
    let unproved = puzzles().filter(|it| !is_proved_shortest(it, 3_000_000));
    let unproved: Vec<u32> = unproved.map(|it| it.number).collect();
    assert_eq!(unproved, [0; 0]);
}
