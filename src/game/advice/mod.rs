//! What the solver knows of the position and the game, and how that is passed on.

mod demo;
mod hint;
mod knowledge;
mod par;
mod remark;
mod review;
mod winning_line;

use bevy::prelude::*;
pub(super) use demo::{Demo, DemoControl};
pub(super) use hint::{Advice, HintRequest};
pub(super) use knowledge::{Knowledge, Prospect};
pub(super) use par::Par;
pub(super) use remark::{Remark, Tried};
pub(super) use review::{GameReview, GoToSlip, Judgement};

use super::frame::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<HintRequest>()
        .add_message::<DemoControl>()
        .add_message::<GoToSlip>()
        .init_resource::<Knowledge>()
        .init_resource::<Par>()
        .init_resource::<par::ParSearch>()
        .init_resource::<Advice>()
        .init_resource::<Demo>()
        .init_resource::<Remark>()
        .add_systems(
            Update,
            (
                (
                    hint::take_requests,
                    review::go_to_slips,
                    demo::take_controls,
                    demo::play_on,
                )
                    .chain()
                    .in_set(Frame::Advise),
                (
                    knowledge::survey_new_position,
                    knowledge::hold_indicator_back,
                    knowledge::learn,
                    review::begin_or_end,
                    par::learn,
                    par::ask,
                    review::learn,
                    review::study_position,
                    remark::remark,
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
