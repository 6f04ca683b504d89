//! A move that a search has queued. The position after it is computed only when it is tried.

use super::position::Step;

/// A score, the search's number for a position, and a move from it. Packed, so that it is
/// small and compares in one instruction: lowest score first, and then the newest position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Edge(u64);

/// Added to make a score positive. No score is nearly this far from zero.
const SCORE_OFFSET: i32 = 1 << 15;

impl Edge {
    pub(super) fn new(score: i32, node: usize, step: Step) -> Self {
        let score = u64::from((score + SCORE_OFFSET) as u16);
        let step = u64::from(u16::from_be_bytes([step.card, step.onto]));
        Self(score << 48 | u64::from(!(node as u32)) << 16 | step)
    }

    pub(super) fn score(self) -> i32 {
        (self.0 >> 48) as i32 - SCORE_OFFSET
    }

    pub(super) fn node(self) -> usize {
        !(self.0 >> 16) as u32 as usize
    }

    pub(super) fn step(self) -> Step {
        let [card, onto] = (self.0 as u16).to_be_bytes();
        Step { card, onto }
    }
}
