//! Turns with more to show than one glide: relays of single moves, and finished suits.

use bevy::prelude::*;

use super::hop::{Animator, GLIDE, Hop};
use crate::{
    game::{play::*, table::*},
    rules::{Board, Move},
};

/// The time between two cards leaving for a foundation, and how long each flies.
const STAGGER: f32 = 0.055;
const FLIGHT: f32 = 0.5;
/// From the move that finishes a suit until its King has landed.
pub(super) const WHOLE_FLIGHT: f32 = GLIDE + STAGGER * 12.0 + FLIGHT;
/// A long relay hurries, to take no longer than this.
const LONGEST_RELAY: f32 = 2.5;

/// Each card's hops from column to column in a turn, and when the last of them ends.
fn itineraries(
    before: &Board,
    turn: &[Move],
    layout: &Layout,
    reserved: Reserved,
) -> (Vec<Vec<Hop>>, f32) {
    let mut hops = vec![Vec::new(); 52];
    let beat = GLIDE.min(LONGEST_RELAY / turn.len() as f32);
    let mut board = before.clone();
    for (count, &step) in turn.iter().enumerate() {
        // The rules take a finished run away at once, but it must be seen to land first.
        let source = board.column(step.from);
        let landed = [board.column(step.to), &source[source.len() - step.cards..]].concat();
        let spread = layout.spread(step.to, &landed, reserved);
        for (depth, card) in landed.iter().enumerate() {
            hops[card.index()].push(Hop {
                start: beat * count as f32,
                seconds: beat,
                airborne: depth + step.cards >= landed.len(),
                ..Hop::glide(Place::in_column(spread.centres[depth], depth).transform())
            });
        }
        if board.play(step).is_err() {
            break;
        }
    }
    (hops, beat * turn.len() as f32)
}

/// A mixed sequence goes one legal move at a time.
pub(super) fn play_out_turn(
    mut changes: MessageReader<PositionChanged>,
    layout: Res<Layout>,
    reserved: Res<Reserved>,
    cards: Query<(Entity, &Rank, &Suit, &Place, &Transform), Without<OnFoundation>>,
    mut animator: Animator,
) {
    let Some(PositionChanged(Change::Moved { before, turn, .. })) = changes.read().last() else {
        return;
    };
    if turn.len() == 1 {
        return;
    }
    let (mut hops, _) = itineraries(before, turn, &layout, *reserved);
    for (card, rank, suit, place, &from) in &cards {
        let hops = &mut hops[card_of(rank, suit).index()];
        if let Some(last) = hops.last_mut() {
            last.to = place.transform();
            animator.send(card, from, hops);
        }
    }
}

/// The run comes together, then leaves card by card, Ace first, along an arc.
pub(super) fn fly_to_foundations(
    mut changes: MessageReader<PositionChanged>,
    layout: Res<Layout>,
    reserved: Res<Reserved>,
    cards: Query<(Entity, &Rank, &Suit, &Place, &Transform), Added<OnFoundation>>,
    mut animator: Animator,
) {
    let (mut hops, landed) = match changes.read().last().filter(|_| !cards.is_empty()) {
        Some(PositionChanged(Change::Moved { before, turn, .. })) => {
            itineraries(before, turn, &layout, *reserved)
        }
        Some(PositionChanged(Change::Jumped { .. })) => (vec![Vec::new(); 52], 0.0),
        Some(PositionChanged(Change::Dealt)) | None => return,
    };
    for (card, rank, suit, place, &from) in &cards {
        let hops = &mut hops[card_of(rank, suit).index()];
        let start = landed + STAGGER * f32::from(rank.0.number() - 1);
        let last = hops.last().map_or(from, |hop| hop.to);
        hops.push(flight(last, place.transform(), start, &layout));
        animator.send(card, from, hops);
    }
}

/// A suit that is undone leaves its foundation from the top, and in more of a hurry.
pub(super) fn fly_back(
    mut changes: MessageReader<PositionChanged>,
    layout: Res<Layout>,
    cards: Query<(Entity, &Rank, &Place, &Transform), Added<Column>>,
    mut animator: Animator,
) {
    let Some(PositionChanged(Change::Jumped { .. })) = changes.read().last() else {
        return;
    };
    for (card, rank, place, &from) in &cards {
        let start = STAGGER * 0.4 * f32::from(13 - rank.0.number());
        let hop = Hop {
            seconds: FLIGHT * 0.7,
            ..flight(from, place.transform(), start, &layout)
        };
        animator.send(card, from, &[hop]);
    }
}

fn flight(from: Transform, to: Transform, start: f32, layout: &Layout) -> Hop {
    let way = (to.translation - from.translation).xy();
    // The arc bows downwards, where the table has room.
    let side = way.perp() * if way.x > 0.0 { -1.0 } else { 1.0 };
    Hop {
        start,
        seconds: FLIGHT,
        ease: EaseFunction::SineInOut,
        bow: side * 0.2 + Vec2::NEG_Y * layout.card.y * 0.25,
        tilt: way.x.signum() * -0.3,
        ..Hop::glide(to)
    }
}
