//! Held cards follow the pointer, and glide home when let go.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::{Tempo, glide::glide, hop::set_off};
use crate::game::{
    input::{Hand, Lift},
    table::{AIRBORNE, Column, Layout, Place, Spreads, world},
};

/// Above cards in flight.
const HELD_HEIGHT: f32 = AIRBORNE + 100.0;
const HELD_SCALE: f32 = 1.035;

#[derive(Component)]
pub(super) struct Held;

/// Before the other systems, so that cards dropped on a new column are theirs to move.
pub(super) fn release_cards(
    hand: Res<Hand>,
    layout: Res<Layout>,
    tempo: Tempo,
    cards: Query<(Entity, &Place, &Transform), With<Held>>,
    mut last_lift: Local<Option<Lift>>,
    mut commands: Commands,
) {
    let lift = hand.0.as_ref().map(|grip| grip.lift);
    if std::mem::replace(&mut *last_lift, lift) == lift {
        return;
    }
    for (card, &place, &from) in &cards {
        commands.entity(card).remove::<Held>();
        set_off(
            commands.entity(card),
            from,
            &[glide(from, place, &layout)],
            tempo.speed(),
        );
    }
}

pub(super) fn carry_held_cards(
    hand: Res<Hand>,
    spreads: Res<Spreads>,
    mut cards: Query<(Entity, &Column, &Place, &mut Transform)>,
    mut commands: Commands,
) {
    let Some(grip) = &hand.0 else {
        return;
    };
    let centres = &spreads[grip.lift.from].centres;
    let first = centres.len() - grip.lift.cards;
    for (card, column, place, mut transform) in &mut cards {
        if column.index == grip.lift.from && column.depth >= first {
            let centre = grip.centre + (place.centre - centres[first]) * HELD_SCALE;
            *transform = Transform::from_translation(world(centre, HELD_HEIGHT + place.height))
                .with_scale(vec3(HELD_SCALE, HELD_SCALE, 1.0));
            commands.entity(card).insert(Held).remove::<TweenAnim>();
        }
    }
}
