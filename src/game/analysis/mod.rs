//! What the solver knows of the position on the table, and of the game.

mod par;
mod position;
mod winning_line;

use bevy::prelude::*;

use crate::game::app::*;

pub use self::{par::*, position::*, winning_line::*};

/// Asks for help with the position. Any screen or banner may, and a feature gives it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum HintRequest {
    Hint,
    /// Makes the hinted move, and finds it first if none is showing.
    Play,
    ShowMe,
}

pub(super) fn plugin(app: &mut App) {
    let systems = (position::survey, par::follow_start, par::ask).chain();
    app.init_resource::<Analysis>()
        .init_resource::<Par>()
        .init_resource::<par::ParSearch>()
        .add_observer(position::learn)
        .add_observer(par::learn)
        .add_systems(Update, systems.in_set(Frame::Analyse));
}
