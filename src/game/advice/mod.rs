//! What the solver knows of the position, and how the game passes it on.

mod demo;
mod hint;
mod knowledge;

use bevy::prelude::*;

pub(super) use demo::{Demo, DemoControl};
pub(super) use hint::Advice;
pub(super) use knowledge::{Knowledge, Outlook, Par};

use super::{Frame, input};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Knowledge>()
        .init_resource::<Par>()
        .init_resource::<Advice>()
        .init_resource::<Demo>()
        .add_systems(
            Update,
            (
                (hint::play_hint, demo::play_next_move)
                    .after(input::Devices)
                    .in_set(Frame::Input),
                (
                    knowledge::survey_new_position,
                    knowledge::learn,
                    hint::follow_actions,
                    demo::follow_actions,
                    hint::advise,
                    knowledge::ask_for_verdict,
                )
                    .chain()
                    .in_set(Frame::React),
            ),
        );
}
