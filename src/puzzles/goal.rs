//! What a puzzle asks for.

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Goal {
    /// Send a suit home.
    Suit,
    /// Have one more empty column than at the start.
    Column,
}

impl Goal {
    pub(super) const ALL: [Self; 2] = [Self::Suit, Self::Column];

    pub(crate) fn is_reached(self, start: &Board, now: &Board) -> bool {
        self.tally(now) > self.tally(start)
    }

    /// The board's finished suits or empty columns, whichever the goal counts.
    pub(super) fn tally(self, board: &Board) -> usize {
        let is_home = |suit: &&Suit| board.is_finished(**suit);
        match self {
            Self::Suit => Suit::ALL.iter().filter(is_home).count(),
            Self::Column => board.columns().iter().filter(|c| c.is_empty()).count(),
        }
    }

    pub(super) fn name(self) -> &'static str {
        ["suit", "column"][self as usize]
    }
}
