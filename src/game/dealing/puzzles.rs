//! Choosing a puzzle. The game in progress waits where it was saved.

use super::Dealer;
use crate::{
    game::play::{Current, Leaving},
    puzzles::{Puzzle, next_puzzle},
};

impl Dealer<'_> {
    pub(super) fn is_in_puzzle(&self) -> bool {
        self.current
            .as_ref()
            .is_some_and(|it| it.puzzle().is_some())
    }

    pub(super) fn deal_puzzle(&mut self, number: u32) {
        let helped = self.saves.progress().is_puzzle_helped(number);
        if let Some(puzzle) = Puzzle::numbered(number) {
            self.put_on_table(Current::of_puzzle(puzzle, helped), Leaving::Keep);
        }
    }

    pub(super) fn deal_next_puzzle(&mut self) {
        let on_table = (self.current.as_ref()).and_then(|it| Some(it.puzzle()?.0.number));
        let number = next_puzzle(&self.saves.progress().puzzles(), on_table);
        self.deal_puzzle(number);
    }
}
