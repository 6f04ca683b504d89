//! Proving a position lost without visiting its positions one by one.
//!
//! Only two kinds of move cannot be taken straight back: moving a misfit, and finishing a suit.
//! The others multiply into millions of positions that differ in nothing that matters. This search
//! steps only by the first two kinds, between [regions](region) that hold all of those positions.
//!
//! By induction on the moves, every position that can be reached is in a region that is visited:
//! a move either keeps the stage, and stays in the spread region, or lands in one of its exits.
//! The exits that lead into one stage are merged, which only adds positions.
//! So if no region is won, no position is. A region may also hold positions that cannot be
//! reached, so a won region proves nothing.

mod dead_ends;
mod forest;
mod matching;
mod mover;
mod region;
mod sweep;

use std::collections::BTreeMap;

use super::{
    budget::{Memory, Meter},
    position::{Position, Stage},
};
pub(super) use dead_ends::DeadEnds;
pub(super) use region::Region;
pub(super) use sweep::Sweep;

/// A region takes about as long as this many positions of the search.
const POSITIONS_PER_REGION: u64 = 10;
/// This keeps a refuter under 30 MB. A proof seldom needs a tenth as many.
const MAX_REGIONS: usize = 50_000;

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
    memory: Memory,
    /// For each stage, one region that holds every way into it found so far. Earliest first.
    waiting: BTreeMap<(u32, Stage), Box<Region>>,
}

impl Refuter {
    pub(super) fn new(start: &Position, memory: Memory) -> Self {
        let mut refuter = Self {
            start: *start,
            memory,
            waiting: BTreeMap::new(),
        };
        refuter.reach(Region::new(start));
        refuter
    }

    /// Continues the proof for up to this many regions.
    pub(super) fn run(&mut self, regions: u64, meter: &mut Meter) -> Refutation {
        for _ in 0..regions {
            if meter.spend(POSITIONS_PER_REGION).is_none() {
                break;
            }
            // Nothing more can lead into the earliest stage, so each is visited only once.
            let Some((_, mut region)) = self.waiting.pop_first() else {
                return Refutation::Proven;
            };
            if region.is_won() || self.waiting.len() >= self.memory.room(MAX_REGIONS) {
                return Refutation::Failed;
            }
            region.spread();
            for exit in region.exits(&self.start) {
                self.reach(exit);
            }
        }
        Refutation::Unfinished
    }

    fn reach(&mut self, region: Region) {
        (self.waiting.entry((region.progress(), region.stage())))
            .and_modify(|known| known.absorb(&region))
            .or_insert_with(|| Box::new(region));
    }
}
