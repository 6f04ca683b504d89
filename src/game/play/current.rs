//! The game on the table.

use bevy::prelude::*;

use super::{
    mode::Mode,
    turn::{MoveError, plan_turn},
};
use crate::{
    profile::{Game, Help},
    rules::{Board, Move},
};

/// The game on the table. Any layer may read it, and only this one changes it.
#[derive(Resource, Clone, Debug, PartialEq, Deref)]
pub(crate) struct Current {
    #[deref]
    pub(super) game: Game,
    pub(super) mode: Mode,
    /// Help here would also serve another game in progress, which has had none.
    pub(super) overlaps_unaided_game: bool,
}

impl Current {
    pub fn new(game: Game, mode: Mode) -> Self {
        Self {
            game,
            mode,
            overlaps_unaided_game: false,
        }
    }

    pub fn board(&self) -> &Board {
        self.history.board()
    }

    #[cfg(test)]
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// This game, or the one that it is a sandbox of.
    pub fn own_game(&self) -> &Self {
        self.original().unwrap_or(self)
    }

    /// Whether giving this game up would give it a result.
    pub fn is_at_stake(&self) -> bool {
        self.own_game().allows().result && self.own_game().history.is_played()
    }

    /// Whether help now would mark a game that has had none: this one, or another of its cards.
    pub fn help_would_mark(&self) -> bool {
        let game = self.own_game();
        game.overlaps_unaided_game || game.allows().result && game.help == Help::None
    }

    pub fn overlaps_unaided_game(&self) -> bool {
        self.own_game().overlaps_unaided_game
    }

    pub fn can_undo(&self) -> bool {
        !self.history.turns().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone_turns().is_empty()
    }

    /// The turn that would make `step`, which may take a mixed sequence if `relay` is set.
    pub fn plan(&self, step: Move, relay: bool) -> Result<Vec<Move>, MoveError> {
        if self.is_exercise_over() {
            return Err(MoveError::ExerciseOver);
        }
        plan_turn(self.board(), step, relay && self.allows().free_play)
    }
}
