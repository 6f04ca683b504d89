//! Telling which positions are dead ends, by following regions one at a time.
//!
//! The [refuter](super::Refuter) merges the regions of a stage, which is quick, but can make a way
//! to a win out of two that lead nowhere. Here nothing is merged, and each question starts from a
//! single position. So the same induction proves more losses, at a higher cost.

use std::collections::{HashMap, HashSet};

use super::{POSITIONS_PER_REGION, matching::Matchings, region::Region};
use crate::solver::{
    budget::{Memory, Meter},
    position::{Position, RANKS, Stage},
};

/// These three limits keep memory under 80 MB. Reaching one clears the store.
const MAX_REGIONS: usize = 400_000;
const MAX_STAGES: usize = 100_000;
const MAX_SETS: usize = 100_000;

/// A region, as an index for each of its sets of matchings. The sets are large and often repeat.
type RegionKey = [u32; RANKS as usize];

#[derive(Default)]
struct RegionStore {
    sets: Vec<Matchings>,
    numbers: HashMap<Matchings, u32>,
    /// Regions from which no won region can be reached. None holds another.
    lost: HashMap<Stage, Vec<RegionKey>>,
    /// Regions from which a won region can be reached.
    hopeful: HashSet<(Stage, RegionKey)>,
    regions: usize,
}

pub(in crate::solver) struct DeadEnds {
    start: Position,
    memory: Memory,
    known: RegionStore,
}

impl DeadEnds {
    pub(in crate::solver) fn new(start: &Position, memory: Memory) -> Self {
        Self {
            start: *start,
            memory,
            known: RegionStore::default(),
        }
    }

    /// Whether a position that follows from the start is proven lost, unless the meter runs out.
    pub(in crate::solver) fn hold(
        &mut self,
        position: &Position,
        meter: &mut Meter,
    ) -> Option<bool> {
        self.is_lost(Region::new(position), meter)
    }

    pub(super) fn is_lost(&mut self, mut region: Region, meter: &mut Meter) -> Option<bool> {
        if region.is_won() {
            return Some(false);
        }
        if self.known.is_lost(&region) {
            return Some(true);
        }
        meter.spend(POSITIONS_PER_REGION)?;
        if self.known.is_full(self.memory) {
            self.known = RegionStore::default();
        }
        region.spread();
        if self.known.is_hopeful(&region) {
            return Some(false);
        }
        // Every exit leads to a later stage, so this goes no deeper than there are cards.
        for exit in region.exits(&self.start).into_iter().rev() {
            if !self.is_lost(exit, meter)? {
                self.known.add_hopeful(&region);
                return Some(false);
            }
        }
        self.known.add_lost(&region);
        Some(true)
    }
}

impl RegionStore {
    fn is_full(&self, memory: Memory) -> bool {
        self.regions >= memory.room(MAX_REGIONS)
            || self.lost.len() >= memory.room(MAX_STAGES)
            || self.sets.len() >= memory.room(MAX_SETS)
    }

    fn is_lost(&self, region: &Region) -> bool {
        let holds = |lost: &RegionKey| {
            let mut ranks = lost.iter().zip(region.sets());
            ranks.all(|(&number, set)| self.sets[number as usize].holds(*set))
        };
        (self.lost.get(&region.stage())).is_some_and(|lost| lost.iter().any(holds))
    }

    fn is_hopeful(&mut self, region: &Region) -> bool {
        let numbered = self.numbered(region);
        self.hopeful.contains(&(region.stage(), numbered))
    }

    fn add_hopeful(&mut self, region: &Region) {
        let numbered = self.numbered(region);
        self.hopeful.insert((region.stage(), numbered));
        // An entry in a hash set takes more memory than one in a list.
        self.regions += 2;
    }

    fn add_lost(&mut self, region: &Region) {
        let numbered = self.numbered(region);
        let lost = self.lost.entry(region.stage()).or_default();
        self.regions -= lost.len();
        lost.retain(|other| {
            let mut ranks = region.sets().iter().zip(other);
            !ranks.all(|(set, &number)| set.holds(self.sets[number as usize]))
        });
        lost.push(numbered);
        self.regions += lost.len();
    }

    fn numbered(&mut self, region: &Region) -> RegionKey {
        region.sets().map(|set| {
            *self.numbers.entry(set).or_insert_with(|| {
                self.sets.push(set);
                self.sets.len() as u32 - 1
            })
        })
    }
}
