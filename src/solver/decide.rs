//! Reaching a verdict: the search for a win and the proof of a loss take turns.

use super::{
    budget::Meter,
    position::Position,
    refute::{Refutation, Refuter},
    score::{FOR_A_SHORT_WIN, FOR_ANY_WIN},
    search::{Outcome, Search},
};

/// Enough to decide most deals before the refuter is started.
const POSITIONS_PER_TURN: u64 = 2_000;
/// About half the time of the search's turn. More slows hard wins, and less slows hard losses.
const REGIONS_PER_TURN: u64 = 100;

pub(super) fn decide(start: &Position, meter: &mut Meter) -> Outcome {
    let mut refuter = Some(Refuter::new(start));
    // When one search has filled its memory, other weights may lead another way.
    for weights in [FOR_ANY_WIN, FOR_A_SHORT_WIN] {
        let mut search = Search::new(start, &weights);
        while !meter.is_out() && (!search.is_over() || refuter.is_some()) {
            match search.run(POSITIONS_PER_TURN, meter) {
                Outcome::Unfinished => {}
                decided => return decided,
            }
            match refuter.as_mut().map(|r| r.run(REGIONS_PER_TURN, meter)) {
                Some(Refutation::Proven) => return Outcome::Lost,
                Some(Refutation::Failed) => refuter = None,
                Some(Refutation::Unfinished) | None => {}
            }
        }
    }
    Outcome::Unfinished
}
