//! Putting a copy of a game on the table to be reviewed, and going back to the game.

use super::{Current, Mode};
use crate::profile::Game;

impl Current {
    /// The game that is under review.
    pub fn reviewed(&self) -> Option<&Self> {
        match &self.mode {
            Mode::Review(reviewed) => Some(reviewed),
            _ => None,
        }
    }

    pub fn can_be_reviewed(&self) -> bool {
        matches!(self.mode, Mode::Attempt | Mode::Finished(_) | Mode::Shared)
            && self.history.is_played()
    }

    /// How many of the turns made are the game's own, and not tried in a review.
    pub fn own_turns(&self) -> usize {
        let made = self.history.turns();
        self.reviewed().map_or(made.len(), |reviewed| {
            let pairs = made.iter().zip(reviewed.history.all_moves());
            pairs.take_while(|(turn, own)| turn[0] == *own).count()
        })
    }

    /// How many turns the game's own line has, undone ones included.
    pub fn line_length(&self) -> usize {
        match self.reviewed() {
            Some(reviewed) => reviewed.history.all_moves().count(),
            None => self.history.turns().len() + self.history.undone_turns().len(),
        }
    }

    pub(super) fn begin_review(&mut self) {
        let history = self.history.move_by_move();
        let copy = Game {
            history,
            ..self.game
        };
        *self = Self::new(copy, Mode::Review(self.clone().into()));
    }

    /// Takes back all that was tried, so that Redo follows the game again.
    pub(super) fn drop_tries(&mut self) {
        let Some(reviewed) = self.reviewed() else {
            return;
        };
        if !self.history.all_moves().eq(reviewed.history.all_moves()) {
            let own = self.own_turns();
            self.game.history = reviewed.history.move_by_move();
            self.game.history.seek(own);
        }
    }

    /// Brings the game back as it was left or, with `play_on`, at the position on the table.
    /// Gives how many old branches that cost.
    pub(super) fn end_review(&mut self, play_on: bool) -> Option<usize> {
        let mut game = self.reviewed()?.clone();
        let mut dropped = 0;
        if play_on {
            let (own, history) = (self.own_turns(), &mut game.game.history);
            let mut moves = 0;
            let turns = history.turns().iter().chain(history.undone_turns());
            let whole = turns.take_while(|turn| {
                moves += turn.len();
                moves <= own
            });
            history.seek(whole.count());
            let mut tried = &self.history.turns()[history.move_count()..];
            // Only a move that is made in the game itself can win it.
            if self.board().is_won() && game.mode == Mode::Attempt {
                tried.split_off_last();
            }
            for turn in tried {
                dropped += history.play(turn).ok()?;
            }
        }
        *self = game;
        Some(dropped)
    }
}
