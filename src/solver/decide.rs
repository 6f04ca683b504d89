//! Which searches run, in what order, to reach a verdict.

use super::{
    best_first::{self, Outcome},
    budget::Meter,
    position::Position,
    score::BALANCED,
};

const MOST_POSITIONS: u32 = 1_000_000;

pub(super) fn decide(start: &Position, meter: &mut Meter) -> Outcome {
    let mut limit = 1_000;
    for attempt in 0.. {
        match best_first::search(start, &BALANCED.varied(attempt), limit, meter) {
            Outcome::Unfinished if !meter.is_out() => limit = MOST_POSITIONS.min(limit * 5 / 4),
            outcome => return outcome,
        }
    }
    Outcome::Unfinished
}
