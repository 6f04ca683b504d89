//! Puzzles come in sets of eight: the slices of a pie.

use std::ops::RangeInclusive;

use super::{Level, Puzzle};

/// Counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PuzzleSet(u32);

impl PuzzleSet {
    pub(crate) const SIZE: u32 = 8;
    /// Each level has a pastry of its own, with each of these many fillings.
    const FILLINGS: u32 = 32;

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Puzzle::count() / Self::SIZE).map(Self)
    }

    pub(crate) fn with(puzzle: u32) -> Self {
        Self((puzzle - 1) / Self::SIZE)
    }

    pub(crate) fn puzzles(self) -> RangeInclusive<u32> {
        self.0 * Self::SIZE + 1..=(self.0 + 1) * Self::SIZE
    }

    pub(crate) fn level(self) -> Level {
        Level::ALL[(self.0 / Self::FILLINGS) as usize % Level::ALL.len()]
    }

    /// From 1. Each level starts with another.
    pub(crate) fn filling(self) -> u32 {
        (self.0 + self.0 / Self::FILLINGS * 5) % Self::FILLINGS + 1
    }

    /// How many of its puzzles are among these.
    pub(crate) fn count_in(self, solved: &[u32]) -> u32 {
        (solved.iter().filter(|it| self.puzzles().contains(it))).count() as u32
    }

    /// The next of its puzzles that is not solved, going round from `after`.
    pub(crate) fn next(self, solved: &[u32], after: u32) -> Option<u32> {
        let waiting = self.puzzles().filter(|it| !solved.contains(it));
        waiting.min_by_key(|&it| it <= after)
    }
}
