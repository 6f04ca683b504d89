//! How far a position is from won, as far as that is proven.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Verdict;

/// A verdict with the shortest win that was found, and how short a win could still be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outlook {
    /// Whether the position can be won.
    pub verdict: Verdict,
    /// No win has fewer moves. It is 0 unless the position is known to be winnable.
    pub at_least: usize,
    /// How many positions were looked at.
    pub positions: u64,
}

impl Outlook {
    /// The lengths that a shortest win may have, if the position is known to be winnable.
    pub fn moves_left(&self) -> Option<RangeInclusive<usize>> {
        self.verdict.line().map(|line| self.at_least..=line.len())
    }

    /// The length of a shortest win, if it is proven. The verdict's line is then such a win.
    pub fn proven_moves_left(&self) -> Option<usize> {
        let (least, most) = self.moves_left()?.into_inner();
        (least == most).then_some(most)
    }

    /// How many moves the move from here to `next` may have added to the game, if both are known
    /// to be winnable. It is 0 for a move of a shortest win.
    pub fn cost(&self, next: &Self) -> Option<RangeInclusive<usize>> {
        let (before, after) = (self.moves_left()?, next.moves_left()?);
        let least = (after.start() + 1).saturating_sub(*before.end());
        Some(least..=(after.end() + 1).saturating_sub(*before.start()))
    }
}
