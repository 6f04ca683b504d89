//! The fewest parks that win the [easier game](super::digging), found by trying each cover of a
//! cycle.
//!
//! That search has a bound of its own: the same game with the loose cards taken off first. What is
//! left then, the *core*, depends only on which misfits remain. So a whole game has few cores, and
//! each is worked out once.

use super::{
    digging::{Digging, Layout},
    table::Table,
};
use crate::solver::position::{Id, each};

const CORE_BYTES: usize = 4 << 20;
/// Few enough to stay in the processor's cache. A digging seldom comes again much later.
const RECENT: usize = 1 << 18;

pub(super) struct Bound {
    cores: Table,
    /// Keys of diggings. The two low bytes, which the index repeats, give way to the least and the
    /// most that the digging's fewest parks may be.
    recent: Vec<u64>,
    diggings: u64,
}

impl Bound {
    pub(super) fn new() -> Self {
        Self {
            cores: Table::new(CORE_BYTES),
            recent: vec![0; RECENT],
            diggings: 0,
        }
    }

    /// How many diggings were searched since this was last asked.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.diggings)
    }

    /// Whether this many parks win, not counting those of the doomed covers.
    pub(super) fn is_within(&mut self, layout: &Layout, digging: &Digging, parks: u8) -> bool {
        if digging.is_won() || parks == 0 {
            return digging.is_won();
        }
        let key = digging.key();
        let slot = key as usize % RECENT;
        let [mut at_least, mut at_most, ..] = self.recent[slot].to_le_bytes();
        if (self.recent[slot] ^ key) >> 16 != 0 {
            let core = layout.without(*digging, layout.loose());
            at_least = self.fewest(layout, &core);
            let is_core = core.covers() == digging.covers();
            at_most = if is_core { at_least } else { u8::MAX };
        }
        if (at_least..at_most).contains(&parks) {
            self.diggings += 1;
            let mut choices = each(layout.cycle(digging));
            if choices
                .any(|card| self.is_within(layout, &layout.without(*digging, 1 << card), parks - 1))
            {
                at_most = parks;
            } else {
                at_least = parks + 1;
            }
        }
        self.recent[slot] = key & !0xffff | u64::from(u16::from_le_bytes([at_least, at_most]));
        parks >= at_most
    }

    fn fewest(&mut self, layout: &Layout, core: &Digging) -> u8 {
        if core.is_won() {
            return 0;
        }
        if let Some(parks) = self.cores.get(core.key()) {
            return parks;
        }
        self.diggings += 1;
        let after = |card: Id| 1 + self.fewest(layout, &layout.without(*core, 1 << card));
        let mut choices = each(layout.cycle(core)).map(after);
        // A park saves one park or none, so two choices that differ include a best one.
        let first = choices.next().unwrap_or(0);
        let parks = (choices.find(|&other| other != first)).map_or(first, |other| other.min(first));
        self.cores.set(core.key(), parks);
        parks
    }
}
