//! The game on the table. Other layers ask by [`PlayCommand`], and learn by message.

mod branches;
mod cards;
mod clock;
mod commands;
mod completion;
mod current;
mod lesson;
mod puzzle;
mod referee;
mod review;
mod turn;

pub(super) use crate::profile::Leaving;
use bevy::prelude::*;
pub(super) use branches::{BranchCommand, BranchNews};
pub(super) use cards::{Column, OnFoundation, Rank, Suit, card_of};
pub(super) use clock::{ClockStopped, Paused};
pub(super) use commands::{
    Change, CommandQueue, GameLeft, GameNoted, GameWon, MoveRefused, Mover, NothingTo, PlayCommand,
    PositionChanged, PuzzleSolved,
};
pub(super) use completion::RunCompleted;
pub(super) use current::{Current, Mode};
pub(super) use lesson::LessonStep;
pub(super) use puzzle::PuzzleState;
pub(super) use turn::{Objection, main_move};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        commands::plugin,
        clock::plugin,
        cards::plugin,
        completion::plugin,
    ));
}
