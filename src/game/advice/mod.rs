//! What the solver knows of the position, and how the game passes it on.

mod demo;
mod hint;
mod knowledge;
mod line;

use bevy::prelude::*;
pub(super) use demo::{Demo, DemoControl};
pub(super) use hint::{Advice, HintRequest};
pub(super) use knowledge::{Knowledge, Outlook, Par};

use super::frame::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<HintRequest>()
        .add_message::<DemoControl>()
        .init_resource::<Knowledge>()
        .init_resource::<Par>()
        .init_resource::<Advice>()
        .init_resource::<Demo>()
        .add_systems(
            Update,
            (
                (hint::take_requests, demo::take_controls, demo::play_on)
                    .chain()
                    .in_set(Frame::Advise),
                (
                    knowledge::survey_new_position,
                    knowledge::learn,
                    hint::forget_on_change,
                    demo::follow_the_game,
                    hint::advise,
                    knowledge::ask_for_verdict,
                )
                    .chain()
                    .in_set(Frame::React),
            ),
        );
}
