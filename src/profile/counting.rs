//! The rule for what counts. `docs/saves.md` has it as a table.
//!
//! Only an attempt at a deal or a position is put to it, and only until it has its result.

use chrono::{DateTime, Utc};

use super::{Game, GameResult, Help};
use crate::solver;

/// What the player does with a game that leaves the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Leaving {
    /// Quits, or turns to something else.
    Keep,
    /// Asks for a new game in its place.
    GiveUp,
}

impl Game {
    /// The result that leaving gives, if any. Where only gathering is left, its moves are made.
    pub(crate) fn conclude(
        &mut self,
        leaving: Leaving,
        ended: DateTime<Utc>,
    ) -> Option<GameResult> {
        if !self.history.is_played() {
            return None;
        }
        match leaving {
            Leaving::Keep if !self.history.board().is_won() => return None,
            Leaving::Keep => {}
            Leaving::GiveUp => {
                for step in solver::gathering(self.history.board()).unwrap_or_default() {
                    (self.history.play(&[step])).expect("the solver's moves are legal");
                }
            }
        }
        Some(GameResult {
            id: self.id,
            deal: self.deal,
            difficulty: self.difficulty,
            daily: self.daily,
            won: self.history.board().is_won() && self.help < Help::Demonstration,
            help: self.help,
            moves: self.history.move_count().try_into().unwrap_or(u32::MAX),
            seconds: self.elapsed.as_secs().try_into().unwrap_or(u32::MAX),
            ended,
            // A position can be one move from its end.
            counted: self.deal.is_some(),
        })
    }
}
