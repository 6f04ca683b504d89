//! Held cards follow the pointer, and glide home when let go.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::{glide::glide, hop::Animator};
use crate::game::{play::*, table::*};

/// Above cards in flight.
const HELD_HEIGHT: f32 = AIRBORNE + 100.0;
const HELD_SCALE: f32 = 1.035;

#[derive(Resource, Default)]
pub struct Carried(pub Option<Carry>);

/// The last `cards` cards of a column, with the highest at `centre`.
#[derive(Clone, Copy)]
pub struct Carry {
    pub from: usize,
    pub cards: usize,
    pub centre: Vec2,
}

#[derive(Component)]
pub(super) struct Held;

/// Before the other systems, so that cards dropped on a new column are theirs to move.
pub(super) fn release_cards(
    carried: Res<Carried>,
    layout: Res<Layout>,
    cards: Query<(Entity, &Place, &Transform), With<Held>>,
    mut last_lift: Local<Option<(usize, usize)>>,
    mut animator: Animator,
) {
    let lift = carried.0.map(|carry| (carry.from, carry.cards));
    if std::mem::replace(&mut *last_lift, lift) == lift {
        return;
    }
    for (card, &place, &from) in &cards {
        animator.commands.entity(card).remove::<Held>();
        animator.send(card, from, &[glide(from, place, &layout)]);
    }
}

pub(super) fn carry_held_cards(
    carried: Res<Carried>,
    spreads: Res<Spreads>,
    mut cards: Query<(Entity, &Column, &Place, &mut Transform)>,
    mut commands: Commands,
) {
    let Some(carry) = carried.0 else {
        return;
    };
    let centres = &spreads[carry.from].centres;
    let first = centres.len() - carry.cards;
    for (card, column, place, mut transform) in &mut cards {
        if column.index == carry.from && column.depth >= first {
            let centre = carry.centre + (place.centre - centres[first]) * HELD_SCALE;
            *transform = Transform::from_translation(world(centre, HELD_HEIGHT + place.height))
                .with_scale(vec3(HELD_SCALE, HELD_SCALE, 1.0));
            commands.entity(card).insert(Held).remove::<TweenAnim>();
        }
    }
}
