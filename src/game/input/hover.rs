//! Which card the player is pointing at, holding or has selected. A buried one counts too.

use std::time::Duration;

use bevy::{picking::pointer::PointerId, prelude::*};

use super::{Lift, drag::Hand, selection::Selection};
use crate::{
    game::{app::*, play::*},
    rules::Card,
};

/// A mouse on its way across the table points at nothing, and a quick press is a tap.
pub(super) const DWELL: Duration = Duration::from_millis(350);

#[derive(Resource, Default, PartialEq)]
pub struct PointedAt {
    pub card: Option<Card>,
    /// Keys cannot see what they point at, so it is to be spoken.
    pub by_keys: bool,
}

/// Cards that are looked at and not lifted.
#[derive(Resource, Default)]
pub(super) struct Peek {
    /// Under the mouse, since when.
    pub(super) hovered: Option<(Lift, Duration)>,
    pub(super) pressed: Option<BuriedPress>,
    pub(super) keyed: Option<Lift>,
}

/// A press on cards that cannot move. It is refused only if it turns into a drag or a tap.
#[derive(Clone, Copy)]
pub(super) struct BuriedPress {
    pub(super) lift: Lift,
    pub(super) pointer: PointerId,
    pub(super) point: Vec2,
    pub(super) when: Duration,
}

pub(super) fn point(
    current: Res<Current>,
    hand: Res<Hand>,
    selection: Res<Selection>,
    peek: Res<Peek>,
    time: Res<Time<Real>>,
    mut pointed: ResMut<PointedAt>,
    mut wakeups: ResMut<Wakeups>,
) {
    let held = hand.0.as_ref().map(|grip| (grip.lift, grip.pressed_when));
    let pressed = peek.pressed.map(|press| (press.lift, press.when));
    let rested = held.or(pressed).or(peek.hovered).and_then(|(lift, since)| {
        let wait = (since + DWELL).saturating_sub(time.elapsed());
        if !wait.is_zero() {
            wakeups.wake_within(wait);
        }
        wait.is_zero().then_some(lift)
    });
    let lift = peek.keyed.or(rested).or(selection.0);
    pointed.set_if_neq(PointedAt {
        card: lift.and_then(|lift| current.board().head(lift.from, lift.cards)),
        by_keys: peek.keyed.is_some(),
    });
}
