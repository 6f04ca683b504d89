//! Proving a loss that regions cannot, by working out just which positions can be reached.
//!
//! The stages are visited in order, as by the [refuter](super::Refuter), and the same induction
//! holds. But each is a [tree](super::forest), which costs more than a region and adds no position,
//! except that a finished suit may also stay on the table. No moves are kept, so this gives no win.

use std::collections::BTreeMap;

use super::{
    DeadEnds,
    forest::{Forest, Tree},
    mover::Mover,
    region::{KING, Region},
};
use crate::solver::{
    budget::{Memory, Meter},
    position::{ALL_CARDS, Position, Stage},
};

/// Memory cap. Garbage collection peaks at double.
const FOREST_BYTES: usize = 64 << 20;

pub(in crate::solver) struct Sweep {
    start: Position,
    forest: Forest,
    /// For each stage, every way into it found so far. Earliest first.
    waiting: BTreeMap<(u32, Stage), Tree>,
}

impl Sweep {
    pub(in crate::solver) fn new(start: &Position, memory: Memory) -> Option<Self> {
        let mut sweep = Self {
            start: *start,
            forest: Forest::new(memory.room(FOREST_BYTES)),
            waiting: BTreeMap::new(),
        };
        let tree = sweep.tree(start)?;
        sweep.reach(start.stage(), tree)?;
        Some(sweep)
    }

    /// Whether the start is lost, unless work or memory runs out.
    pub(in crate::solver) fn is_lost(
        &mut self,
        dead_ends: &mut DeadEnds,
        meter: &mut Meter,
    ) -> Option<bool> {
        while let Some(((_, stage @ (_, finished)), entrances)) = self.waiting.pop_first() {
            if finished == ALL_CARDS {
                return Some(false);
            }
            if !dead_ends.is_lost(self.region(stage, entrances), meter)? {
                self.visit(stage, entrances, meter)?;
                self.forest.thin_out(self.waiting.values_mut())?;
            }
        }
        Some(true)
    }

    /// Lists a stage's exits, and gives its positions.
    fn visit(&mut self, stage: Stage, entrances: Tree, meter: &mut Meter) -> Option<Tree> {
        let mut mover = Mover::new(stage, &self.start, &mut self.forest, meter);
        let positions = mover.spread(entrances)?;
        for (later, exit) in mover.exits(positions)? {
            self.reach(later, exit)?;
        }
        Some(positions)
    }

    fn reach(&mut self, stage @ (misfits, finished): Stage, positions: Tree) -> Option<()> {
        // Every exit raises this, so nothing more can lead into the earliest stage.
        let progress = misfits.count_zeros() + finished.count_ones();
        let known = self.waiting.entry((progress, stage)).or_default();
        *known = self.forest.union(*known, positions)?;
        Some(())
    }

    /// The tree of one position.
    fn tree(&mut self, position: &Position) -> Option<Tree> {
        let region = Region::new(position);
        let mut sets = region.sets()[..KING].iter();
        sets.try_fold(Tree::LEAF, |below, &set| {
            self.forest.tree(vec![(set, below)])
        })
    }

    /// The least region that holds these positions.
    fn region(&self, stage: Stage, positions: Tree) -> Region {
        // Kings lie on no parent, in any position.
        let mut sets = *Region::new(&self.start).sets();
        let outline = self.forest.outline(positions);
        for (set, all) in sets[..KING].iter_mut().rev().zip(outline) {
            *set = all;
        }
        Region::of_sets(stage, sets, &self.start)
    }
}

#[cfg(test)]
impl Sweep {
    /// How many positions can be reached.
    pub(in crate::solver) fn count(mut self, meter: &mut Meter) -> Option<usize> {
        let mut count = 0;
        while let Some(((_, stage), entrances)) = self.waiting.pop_first() {
            let positions = self.visit(stage, entrances, meter)?;
            count += self.forest.count(positions);
            self.forest.keep(self.waiting.values_mut())?;
        }
        Some(count)
    }

    /// Whether the sweep reaches a position, and the region of that stage holds it too.
    pub(in crate::solver) fn comes_to(mut self, end: &Position, meter: &mut Meter) -> Option<bool> {
        while let Some(((_, stage @ (misfits, finished)), entrances)) = self.waiting.pop_first() {
            if end.misfits() & !misfits == 0 && finished & !end.finished() == 0 {
                let positions = self.visit(stage, entrances, meter)?;
                if stage == end.stage() {
                    let tree = self.tree(end)?;
                    let is_in_region = self.region(stage, positions).holds(&Region::new(end));
                    return Some(is_in_region && self.forest.union(positions, tree)? == positions);
                }
            }
        }
        Some(false)
    }
}
