//! The game in progress, and everything that changes its position.

mod clock;
mod completion;
mod dealing;
mod lesson;
mod travel;
mod validation;

use bevy::prelude::*;

pub(super) use completion::RunCompleted;
pub(super) use dealing::{Shelved, TakeUpSavedGame};
pub(super) use lesson::{Lesson, LessonStep};
pub(super) use validation::{MoveRefused, MoveRequested, Mover, Objection, plan_turn};

use crate::{
    profile::Game,
    rules::{Board, Move},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PositionChanged>().add_plugins((
        dealing::plugin,
        lesson::plugin,
        travel::plugin,
        validation::plugin,
        completion::plugin,
        clock::plugin,
    ));
}

#[derive(Resource, Deref, DerefMut)]
pub(super) struct Current(pub(super) Game);

impl Current {
    pub(super) fn board(&self) -> &Board {
        self.history.board()
    }
}

#[derive(Message)]
pub(super) struct PositionChanged(pub(super) Change);

pub(super) enum Change {
    /// Another game is on the table.
    Dealt,
    /// A turn was made or redone.
    Moved {
        before: Box<Board>,
        turn: Vec<Move>,
        by: Mover,
    },
    /// One or more turns were undone.
    Rewound,
}

/// Whether any move has been made, even if it was undone.
pub(super) fn has_begun(game: &Game) -> bool {
    !game.history.turns().is_empty() || !game.history.undone_turns().is_empty()
}

/// Puts a game on the table.
fn lay_out(commands: &mut Commands, game: Game) {
    commands.insert_resource(Current(game));
    commands.write_message(PositionChanged(Change::Dealt));
}
