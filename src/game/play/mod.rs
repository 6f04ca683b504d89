//! The game on the table. Other layers ask by [`PlayCommand`], and learn by message.

mod autosave;
mod branches;
mod cards;
mod clock;
mod commands;
mod completion;
mod current;
mod dealer;
mod dealing;
mod exercise;
mod mode;
mod sandbox;
mod turn;
mod validation;

use bevy::prelude::*;

pub(super) use self::{
    autosave::*, branches::*, cards::*, clock::*, commands::*, completion::*, current::*,
    dealer::*, dealing::*, exercise::*, mode::*, turn::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        commands::plugin,
        validation::plugin,
        cards::plugin,
        completion::plugin,
        clock::plugin,
        dealing::plugin,
        autosave::plugin,
    ));
}
