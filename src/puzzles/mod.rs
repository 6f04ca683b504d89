//! Numbered puzzles: a position, a goal, and the fewest moves that reach it.

mod goal;
#[cfg(test)]
mod mining;
mod miss;
mod next;
mod position;
mod search;
mod sets;
mod stored;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Move};
pub(crate) use goal::Goal;
pub(crate) use miss::Miss;
pub(crate) use next::{PuzzleResult, next_puzzle};
use position::PuzzlePosition;
use search::GoalSearch;
pub(crate) use sets::PuzzleSet;
use stored::StoredPuzzle;

/// A line for each puzzle, in order. Puzzle numbers never change, so add lines only at the end.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) const SET: &str = include_str!("../../assets/puzzles.txt");

/// How hard a puzzle is, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Level {
    Gentle,
    Tricky,
    Hard,
    Fiendish,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Gentle, Self::Tricky, Self::Hard, Self::Fiendish];

    /// As the set and the command line write it.
    pub(crate) fn name(self) -> &'static str {
        ["gentle", "tricky", "hard", "fiendish"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub number: u32,
    pub board: Board,
    pub goal: Goal,
    /// A shortest way to the goal.
    pub moves: Vec<Move>,
    pub level: Level,
}

impl Puzzle {
    pub(crate) fn count() -> u32 {
        1024
    }

    /// Puzzles count from 1.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn numbered(number: u32) -> Option<Self> {
        Self::in_set(SET, number)
    }

    /// The web game fetches the set after its first cards.
    pub(crate) fn in_set(set: &str, number: u32) -> Option<Self> {
        let line = set.lines().nth(number.checked_sub(1)? as usize)?;
        StoredPuzzle::read(line)?.puzzle(number)
    }

    /// A shortest way to the goal from `now`, if there is one of at most `within` moves. It is
    /// empty if the goal is reached.
    ///
    /// The search is quick while `within` is at most the moves that the player has left. Beyond
    /// that, each further move can multiply its time and memory.
    pub(crate) fn way_on(&self, now: &Board, within: usize) -> Option<Vec<Move>> {
        GoalSearch::new(self.goal, &self.board).shortest(&PuzzlePosition::new(now), within)
    }
}
