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
use crate::solver::position::{Cards, Id, each};

const CORE_BYTES: usize = 8 << 20;
/// Few enough to stay in the processor's cache. A question seldom comes again much later.
const RECENT_BITS: u32 = 16;

/// A digging, and its core.
#[derive(Clone, Copy)]
pub(super) struct Estimate<'a> {
    layout: &'a Layout<'a>,
    whole: Digging,
    core: Digging,
}

impl<'a> Estimate<'a> {
    #[inline]
    pub(super) fn new(layout: &'a Layout<'a>) -> Self {
        let whole = layout.start();
        Self {
            layout,
            whole,
            core: layout.without(whole, layout.loose()),
        }
    }

    pub(super) fn waiting(&self) -> Cards {
        self.whole.waiting()
    }

    #[inline]
    pub(super) fn without(&self, cards: Cards) -> Self {
        Self {
            layout: self.layout,
            whole: self.layout.without(self.whole, cards),
            core: self.layout.without(self.core, cards),
        }
    }
}

pub(super) struct Bound {
    cores: Table,
    /// Questions by their keys, each with its answer as the lowest bit.
    recent: Vec<u64>,
    diggings: u64,
}

impl Bound {
    pub(super) fn new() -> Self {
        Self {
            cores: Table::new(CORE_BYTES),
            recent: vec![0; 1 << RECENT_BITS],
            diggings: 0,
        }
    }

    /// How many diggings were searched since this was last asked.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.diggings)
    }

    /// Whether this many parks win, not counting those of the doomed covers.
    pub(super) fn is_within(&mut self, estimate: &Estimate, parks: u32) -> bool {
        let Estimate {
            layout,
            whole,
            core,
        } = estimate;
        if whole.is_won() {
            return true;
        }
        if parks == 0 || self.fewest(layout, core) > parks {
            return false;
        }
        if whole.covers() == core.covers() {
            return true;
        }
        let key = whole.key() ^ u64::from(parks) << (64 - RECENT_BITS);
        let slot = (key >> (64 - RECENT_BITS)) as usize;
        if self.recent[slot] ^ key <= 1 {
            return self.recent[slot] & 1 == 1;
        }
        self.diggings += 1;
        let is_within = each(layout.cycle(whole))
            .any(|card| self.is_within(&estimate.without(1 << card), parks - 1));
        self.recent[slot] = key & !1 | u64::from(is_within);
        is_within
    }

    fn fewest(&mut self, layout: &Layout, core: &Digging) -> u32 {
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
