//! The picture catching up with the game: tweens take each card to its place.

mod carry;
mod celebration;
mod confetti;
mod flights;
mod glide;
mod hop;

use bevy::prelude::*;
use bevy_tweening::TweeningPlugin;

use crate::game::app::*;

pub use self::{
    carry::{Carried, Carry},
    celebration::{Celebration, PerfectWin, SkipCelebration},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TweeningPlugin)
        .init_resource::<Carried>()
        .init_resource::<Celebration>()
        .init_resource::<PerfectWin>()
        .init_resource::<celebration::Elapsed>()
        .add_observer(celebration::skip)
        .add_systems(
            Update,
            (
                celebration::follow_the_game.in_set(Frame::React),
                // A later system's tween replaces an earlier one's.
                (
                    carry::release_cards,
                    glide::glide_to_places,
                    glide::deal,
                    flights::play_out_turn,
                    flights::fly_to_foundations,
                    flights::fly_back,
                    celebration::dance,
                    confetti::burst,
                    confetti::sweep,
                    glide::shake_refused,
                    carry::carry_held_cards,
                )
                    .chain()
                    .in_set(Frame::Animate),
            ),
        );
}
