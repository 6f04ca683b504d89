//! A tap sends cards to the best place, and another tap to the next best.

use std::{cmp::Reverse, time::Duration};

use bevy::prelude::*;

use super::{Lift, selection::Player};
use crate::{
    game::play::*,
    profile::Tap,
    rules::{COLUMNS, Move},
};

const DOUBLE_TAP: Duration = Duration::from_millis(250);
/// People click a button twice more slowly than they tap cards.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);
const SAME_SPOT: f32 = 12.0;

/// Where and when a button was last clicked. The second half of a double click there is not meant
/// for whatever the first uncovered.
#[derive(Resource, Default)]
pub struct LastClick(pub Option<(Vec2, Duration)>);

impl LastClick {
    pub fn is_doubled(&self, point: Vec2, now: Duration) -> bool {
        (self.0)
            .is_some_and(|(at, when)| now - when < DOUBLE_CLICK && point.distance(at) < SAME_SPOT)
    }
}

#[derive(Resource, Default)]
pub(super) struct LastTap(Option<Tapped>);

struct Tapped {
    step: Move,
    /// Every place that the cards had, best first.
    places: Vec<usize>,
    point: Vec2,
    when: Duration,
    /// Whether the move has been made; the change after that ends the round of places.
    made: bool,
}

impl LastTap {
    /// The second half of a double click would otherwise move the card that the first uncovered.
    pub(super) fn is_double_click(&self, point: Vec2, now: Duration) -> bool {
        self.0
            .as_ref()
            .is_some_and(|tap| now - tap.when < DOUBLE_TAP && point.distance(tap.point) < SAME_SPOT)
    }

    /// The next place for cards that the last tap moved, if these are they.
    fn next_place(&self, lift: Lift) -> Option<(Move, Vec<usize>)> {
        let Tapped { step, places, .. } = self.0.as_ref()?;
        let same_cards = lift.from == step.to && lift.cards <= step.cards;
        let at = places.iter().position(|&place| place == step.to)?;
        let to = places[(at + 1) % places.len()];
        (same_cards && to != step.to).then(|| (Move { to, ..*step }, places.clone()))
    }
}

/// Same suit, then any suit, then one empty column.
fn places(player: &Player, lift: Lift) -> Vec<usize> {
    let board = player.current.board();
    let source = board.column(lift.from);
    let head = source[source.len() - lift.cards];
    let rightwards = (1..COLUMNS).map(|offset| (lift.from + offset) % COLUMNS);
    let (empty, mut places): (Vec<usize>, Vec<usize>) = rightwards
        .filter(|&to| player.allows(lift, to))
        .partition(|&to| board.column(to).is_empty());
    places.sort_by_key(|&to| {
        let in_suit = board
            .column(to)
            .last()
            .is_some_and(|&onto| head.continues(onto));
        Reverse(in_suit.then(|| board.run_len(to)))
    });
    // A whole column gains nothing by moving to an empty one.
    places.extend(empty.first().filter(|_| lift.cards < source.len()));
    places
}

pub(super) fn tap(
    lift: Lift,
    point: Vec2,
    when: Duration,
    last: &mut LastTap,
    player: &mut Player,
) {
    if player.preferences.tap == Tap::PickTarget {
        player.selection.0 = Some(lift).filter(|&lift| player.selection.0 != Some(lift));
        return;
    }
    player.selection.0 = None;
    let again = last
        .next_place(lift)
        .map(|next| (next, Mover::SecondThought));
    // Tapping the end of a run that only fits as a whole means the whole run.
    let first = || {
        let longest = player.current.board().run_len(lift.from).max(lift.cards);
        (lift.cards..=longest).find_map(|cards| {
            let lift = Lift { cards, ..lift };
            let places = places(player, lift);
            Some(((lift.to(*places.first()?), places), Mover::Player))
        })
    };
    let Some(((step, places), by)) = again.or_else(first) else {
        let why = match player.current.is_exercise_over() {
            true => MoveError::ExerciseOver,
            false => MoveError::NoPlace,
        };
        return player.refuse(lift, why);
    };
    player.request_as(step, by);
    last.0 = Some(Tapped {
        step,
        places,
        point,
        when,
        made: false,
    });
}

pub(super) fn remember_outcome(
    mut changes: MessageReader<PositionChanged>,
    mut completions: MessageReader<RunCompleted>,
    mut last: ResMut<LastTap>,
) {
    for PositionChanged(change) in changes.read() {
        match &mut last.0 {
            Some(tap) if !tap.made && matches!(change, Change::Moved { .. }) => tap.made = true,
            _ => last.0 = None,
        }
    }
    // A finished suit has left the table, so another tap is for the cards that it uncovered.
    if completions.read().count() > 0
        && let Some(tap) = &mut last.0
    {
        tap.places.clear();
    }
}
