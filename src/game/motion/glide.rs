//! Everyday motion: the deal, moves, undo, columns closing up, and a refusal's shake.

use bevy::prelude::*;

use super::{
    carry::Held,
    hop::{Animator, GLIDE, Hop},
};
use crate::game::{play::*, table::*};

pub(super) fn glide_to_places(
    layout: Res<Layout>,
    cards: Query<(Entity, Ref<Place>, &Transform), Without<Held>>,
    mut animator: Animator,
) {
    for (card, place, &from) in &cards {
        // Cards follow a resize at once: the table itself has jumped.
        if layout.is_changed() && !place.is_added() {
            animator.put(card, place.transform());
        } else if place.is_changed() {
            let hop = glide(from, *place, &layout);
            animator.send(card, from, &[hop]);
        }
    }
}

pub(super) fn glide(from: Transform, place: Place, layout: &Layout) -> Hop {
    let to = place.transform();
    let way = (to.translation - from.translation).xy();
    // A longer way takes a little longer, so that the eye can follow.
    let share = (way.length() / layout.area.width()).min(1.0);
    Hop {
        seconds: GLIDE * (0.8 + share * 0.7),
        airborne: way.x.abs() > 1.0 || from.translation.z >= AIRBORNE,
        ..Hop::glide(to)
    }
}

/// Cards come from under the window's edge, row by row, as a dealer lays them.
pub(super) fn deal(
    mut changes: MessageReader<PositionChanged>,
    layout: Res<Layout>,
    cards: Query<(Entity, Ref<Place>, Option<&Column>)>,
    mut animator: Animator,
) {
    let dealt = changes
        .read()
        .last()
        .is_some_and(|change| matches!(change.0, Change::Dealt));
    if !dealt && !cards.iter().any(|(_, place, _)| place.is_added()) {
        return;
    }
    let mut in_order: Vec<_> = cards.iter().collect();
    in_order.sort_by_key(|(_, _, column)| column.map(|column| (column.depth, column.index)));
    let under_window = layout.window.y + layout.card.y * 0.7;
    let hand = layout.table.center().with_y(under_window);
    let from = Transform::from_translation(world(hand, 0.0));
    let mut start = 0.0;
    for (card, place, column) in in_order {
        let hop = Hop {
            start,
            seconds: 0.34,
            tilt: (hand.x - place.centre.x) / layout.area.width() * 0.7,
            ..Hop::glide(place.transform())
        };
        animator.put(card, column.map_or(place.transform(), |_| from));
        if column.is_some() {
            animator.send(card, from, &[hop]);
        }
        start += column.map_or(0.0, |_| 0.013);
    }
}

/// Cards that were refused where they lie shake their heads; dropped ones just glide home.
pub(super) fn shake_refused(
    mut refusals: MessageReader<MoveRefused>,
    layout: Res<Layout>,
    cards: Query<(Entity, &Column, &Place, &Transform)>,
    mut animator: Animator,
) {
    let Some(refused) = refusals.read().last() else {
        return;
    };
    let column = || {
        cards
            .iter()
            .filter(|(_, column, ..)| column.index == refused.from)
    };
    let first = column().count().saturating_sub(refused.cards);
    for (card, _, place, &from) in column().filter(|(_, column, ..)| column.depth >= first) {
        let to = place.transform();
        if from.translation.xy().distance(to.translation.xy()) < layout.card.x * 0.2 {
            let hops = [0.05, -0.04, 0.02].map(|swing| Hop {
                seconds: 0.075,
                ease: EaseFunction::Linear,
                bow: Vec2::X * layout.card.x * swing,
                airborne: false,
                ..Hop::glide(to)
            });
            animator.send(card, from, &hops);
        }
    }
}
