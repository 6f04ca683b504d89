//! Reaching a verdict: a quick pass that decides nearly every position, then a thorough pass.

use super::{
    budget::{Memory, Meter},
    position::Position,
    refute::{DeadEnds, Refutation, Refuter, Sweep},
    score::{FOR_ANY_WIN, varied_weights},
    search::{Search, SearchResult},
};

/// The quick pass's budget. It must stay above `find_deal`'s, whose answers may never change.
const QUICK_POSITIONS: u64 = 150_000;
/// Enough to decide most deals before the refuter is started.
const POSITIONS_PER_TURN: u64 = 2_000;
/// About half the time of the search's turn. More slows hard wins, and less slows hard losses.
const REGIONS_PER_TURN: u64 = 100;
/// The length of the thorough pass's shortest tries.
const POSITIONS_PER_TRY: u64 = 10_000;
/// A sweep's budget for each try so far: about a quarter of what the tries took.
const SWEEPING_PER_TRY: u64 = 100_000;

pub(super) fn decide(start: &Position, memory: Memory, meter: &mut Meter) -> SearchResult {
    match quickly(start, memory, meter) {
        SearchResult::Unfinished => thoroughly(start, memory, meter),
        decided => decided,
    }
}

/// The search for a win and the proof of a loss take turns.
fn quickly(start: &Position, memory: Memory, meter: &mut Meter) -> SearchResult {
    let end = meter.spent() + QUICK_POSITIONS;
    let mut refuter = Some(Refuter::new(start, memory));
    let mut search = Search::new(start, &FOR_ANY_WIN, memory);
    while !meter.is_out() && meter.spent() < end && (!search.is_over() || refuter.is_some()) {
        match search.run(POSITIONS_PER_TURN, None, meter) {
            SearchResult::Unfinished => {}
            decided => return decided,
        }
        match refuter.as_mut().map(|r| r.run(REGIONS_PER_TURN, meter)) {
            Some(Refutation::Proven) => return SearchResult::Lost,
            Some(Refutation::Failed) => refuter = None,
            Some(Refutation::Unfinished) | None => {}
        }
    }
    SearchResult::Unfinished
}

/// Searches that stay out of dead ends, each with other weights, for as long as the meter lasts.
/// Each time that their number doubles, a sweep looks for a loss that is too large for them.
pub(super) fn thoroughly(start: &Position, memory: Memory, meter: &mut Meter) -> SearchResult {
    let mut dead_ends = DeadEnds::new(start, memory);
    for attempt in 1_u64.. {
        // Lengths go 1, 4, 1, 16, 1, 4, 1, 64…: short tries find wins, and a loss needs a long one.
        let length = POSITIONS_PER_TRY << (2 * attempt.trailing_zeros()).min(16);
        let mut search = Search::new(start, &varied_weights(attempt), memory);
        match search.run(length, Some(&mut dead_ends), meter) {
            SearchResult::Unfinished if !meter.is_out() => {}
            outcome => return outcome,
        }
        // Free the search's memory, as the sweep needs it.
        drop(search);
        let sweep = |meter: &mut Meter| Sweep::new(start, memory)?.is_lost(&mut dead_ends, meter);
        if attempt.is_power_of_two() && meter.lend(SWEEPING_PER_TRY * attempt, sweep) == Some(true)
        {
            return SearchResult::Lost;
        }
    }
    SearchResult::Unfinished
}
