//! A sandbox: a copy of a game to try moves on, while the game itself waits.

use super::{current::Current, mode::Mode};

impl Current {
    /// How many of the turns made are the game's own, and not tried in a sandbox.
    pub fn own_turns(&self) -> usize {
        let made = self.history.turns();
        self.original().map_or(made.len(), |original| {
            let pairs = made.iter().zip(original.history.all_moves());
            pairs.take_while(|(turn, own)| turn[0] == *own).count()
        })
    }

    /// How many turns the game's own line has, undone ones included.
    pub fn line_length(&self) -> usize {
        match self.original() {
            Some(original) => original.history.all_moves().count(),
            None => self.history.turns().len() + self.history.undone_turns().len(),
        }
    }

    pub(super) fn enter_sandbox(&mut self) {
        let history = self.history.move_by_move();
        let mut copy = self.game.clone();
        copy.history = history;
        *self = Self::new(copy, Mode::Sandbox(self.clone().into()));
    }

    /// Takes back all that was tried, so that Redo follows the game again.
    pub(super) fn drop_tries(&mut self) {
        let Some(original) = self.original() else {
            return;
        };
        if !self.history.all_moves().eq(original.history.all_moves()) {
            let own = self.own_turns();
            self.game.history = original.history.move_by_move();
            self.game.history.seek(own);
        }
    }

    /// Brings the game back as it was left or, with `play_on`, at the position on the table.
    /// Gives how many old branches that cost.
    pub(super) fn leave_sandbox(&mut self, play_on: bool) -> Option<usize> {
        let mut game = self.original()?.clone();
        let mut dropped = 0;
        if play_on {
            let is_open = game.allows().result;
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
            if self.board().is_won() && is_open {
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
