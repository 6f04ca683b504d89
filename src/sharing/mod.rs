//! Deals, positions and whole games as links and as text. `docs/sharing.md` has the formats.
//!
//! What one release writes, every later one must read.

mod bits;
mod code;
mod link;
mod parse;
mod record;
#[cfg(test)]
mod tests;

pub(crate) use parse::{SharedItem, SharingError, read};

use crate::rules::{Board, DealName, MAX_BOARD_BYTES, Move};

/// Larger input is refused unread.
pub(crate) const MAX_BYTES: usize = MAX_BOARD_BYTES;
/// The most moves in a shared game, as in a save. Their text fits in [`MAX_BYTES`].
pub(crate) const MAX_MOVES: usize = 10_000;
/// The parameters of a link that say what to open.
pub(crate) const LINK_PARAMETERS: [&str; 4] = ["deal", "position", "game", "daily"];

/// A deal, a position or, with moves, a whole game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shared {
    /// The deal whose board `start` is, if it has one.
    pub deal: Option<DealName>,
    pub start: Board,
    /// The moves, which are legal in this order from `start`.
    pub moves: Vec<Move>,
}

impl Shared {
    fn of_deal(deal: DealName) -> Self {
        Self {
            deal: Some(deal),
            start: deal.board(),
            moves: Vec::new(),
        }
    }

    fn of_position(start: Board) -> Self {
        Self {
            deal: None,
            start,
            moves: Vec::new(),
        }
    }

    /// The text for people: the deal's name, board text, or a game record.
    pub(crate) fn text(&self) -> String {
        match self.deal {
            _ if !self.moves.is_empty() => record::write(self),
            Some(deal) => deal.to_string(),
            None => self.start.to_string(),
        }
    }

    /// What follows the `?` of a link, unless the game is too long for one.
    pub(crate) fn query(&self) -> Option<String> {
        link::query(self)
    }
}
