//! Checking a search's proof of a loss by comparing whole positions, and not their keys.

use std::collections::HashSet;

use crate::solver::{budget::Meter, position::Position, refute::DeadEnds};

/// Whether no move leads out of these positions but into a dead end, unless the meter runs out.
pub(in crate::solver) fn is_closed<'a>(
    positions: impl Iterator<Item = &'a Position> + Clone,
    mut dead_ends: Option<&mut DeadEnds>,
    meter: &mut Meter,
) -> Option<bool> {
    let known: HashSet<&Position> = positions.clone().collect();
    let mut closed = true;
    for position in positions {
        meter.spend(1)?;
        position.steps_of(position.movable(), |step| {
            let mut next = *position;
            next.play(step);
            closed &= known.contains(&next)
                || (dead_ends.as_mut()).is_some_and(|ends| ends.hold(&next, meter) == Some(true));
        });
    }
    Some(closed)
}
