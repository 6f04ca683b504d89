//! Choosing a puzzle. The game in progress waits where it was saved.

use super::Dealer;
use crate::{
    game::play::{Current, Leaving},
    puzzles::{Feat, Puzzle, next_puzzle},
};

impl Dealer<'_> {
    pub(super) fn is_in_puzzle(&self) -> bool {
        self.current
            .as_ref()
            .is_some_and(|it| it.puzzle().is_some())
    }

    pub(super) fn deal_puzzle(&mut self, number: u32) {
        let leaving = match self.is_in_puzzle() {
            true => Leaving::GiveUp,
            false => Leaving::Keep,
        };
        if let Some(puzzle) = Puzzle::numbered(number) {
            self.put_on_table(Current::of_puzzle(puzzle), leaving);
        }
    }

    pub(super) fn deal_next_puzzle(&mut self) {
        let mut tried = self.saves.progress().puzzles();
        // Asking for another is passing this one by.
        if let Some((puzzle, _)) = self.current.as_ref().and_then(|it| it.puzzle()) {
            let earlier = tried.extract_if(.., |it| it.0 == puzzle.number).next();
            tried.push(earlier.unwrap_or((puzzle.number, Feat::Missed)));
        }
        self.deal_puzzle(next_puzzle(&tried));
    }
}
