//! Proving a position lost without visiting its positions one by one.
//!
//! Only two kinds of move cannot be taken straight back: moving a misfit, and finishing a suit.
//! The others multiply into millions of positions that differ in nothing that matters. This search
//! steps only by the first two kinds, between [regions](region) that hold all of those positions.
//!
//! By induction on the moves, every position that can be reached is in a region that is visited:
//! a move either keeps the stage, and stays in the spread region, or lands in one of its exits.
//! So if no region is won, no position is. A region may also hold positions that cannot be
//! reached, so a won region proves nothing.

mod matching;
mod region;

use std::collections::HashMap;

use super::{
    budget::Meter,
    position::{Cards, Position},
};
pub(super) use region::Region;

/// A region takes about as long as this many positions of the search.
const POSITIONS_PER_REGION: u64 = 6;
/// This keeps a refuter under 90 MB.
const MOST_REGIONS: usize = 150_000;

/// Whether it is certain that no series of moves changes the stage.
pub(super) fn is_stuck(position: &Position) -> bool {
    let mut region = Region::new(position);
    region.spread();
    region.exits(position).is_empty()
}

pub(super) enum Refutation {
    Proven,
    /// A won region was reached, or memory is used up: more work will not help.
    Failed,
    Unfinished,
}

pub(super) struct Refuter {
    start: Position,
    waiting: Vec<Region>,
    visited: HashMap<(Cards, Cards), Vec<Region>>,
    kept: usize,
}

impl Refuter {
    pub(super) fn new(start: &Position) -> Self {
        Self {
            start: *start,
            waiting: vec![Region::new(start)],
            visited: HashMap::new(),
            kept: 0,
        }
    }

    /// Goes on for up to this many regions.
    pub(super) fn run(&mut self, regions: u64, meter: &mut Meter) -> Refutation {
        for _ in 0..regions {
            if meter.spend(POSITIONS_PER_REGION).is_none() {
                break;
            }
            let Some(mut region) = self.next_region() else {
                return Refutation::Proven;
            };
            if region.is_won() || self.kept >= MOST_REGIONS {
                return Refutation::Failed;
            }
            region.spread();
            self.waiting.extend(region.exits(&self.start));
            self.keep(region);
        }
        Refutation::Unfinished
    }

    /// A region within a visited one leads nowhere that the larger one does not.
    fn next_region(&mut self) -> Option<Region> {
        std::iter::from_fn(|| self.waiting.pop()).find(|region| {
            let same_stage = self.visited.get(&region.stage());
            !same_stage.is_some_and(|known| known.iter().any(|known| known.holds(region)))
        })
    }

    fn keep(&mut self, region: Region) {
        let known = self.visited.entry(region.stage()).or_default();
        self.kept -= known.len();
        known.retain(|known| !region.holds(known));
        known.reserve_exact(1);
        known.push(region);
        known.shrink_to_fit();
        self.kept += known.len();
    }
}
