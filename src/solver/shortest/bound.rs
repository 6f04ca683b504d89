//! The fewest parks that win the [easier game](super::digging), found by trying each cover of a
//! cycle.
//!
//! Taking one cover off saves one park or none. So a digging is first asked about without its
//! newest loose card, which often settles it, and which the position before has mostly worked out.
//! What is left with no loose cards, the *core*, depends only on which misfits remain. So a whole
//! game has few cores, and each is worked out once.

use super::{
    digging::{Digging, DiggingBoard},
    table::TranspositionTable,
};
use crate::solver::position::{Id, each};

const CORE_BYTES: usize = 4 << 20;
/// The size of the cache of diggings. It fits the processor's cache, and a digging seldom recurs
/// much later.
const RECENT: usize = 1 << 18;

pub(super) struct Bound {
    cores: TranspositionTable,
    /// Keys of diggings. The two low bytes, which the index repeats, give way to the least and the
    /// most that the digging's fewest parks may be.
    recent: Vec<u64>,
    /// For each card, how late in the line that is being searched it was last parked.
    /// This changes only the work.
    parked_at: [u8; 64],
    diggings: u64,
}

impl Bound {
    pub(super) fn new() -> Self {
        Self {
            cores: TranspositionTable::new(CORE_BYTES),
            recent: vec![0; RECENT],
            parked_at: [0; 64],
            diggings: 0,
        }
    }

    /// How many diggings were searched since the last call.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.diggings)
    }

    /// Notes how late a card was parked, and gives what was noted before.
    pub(super) fn note_park(&mut self, card: Id, when: u8) -> u8 {
        std::mem::replace(&mut self.parked_at[card as usize], when)
    }

    /// Whether this many parks win, not counting those of the doomed covers.
    pub(super) fn is_within(
        &mut self,
        layout: &DiggingBoard,
        digging: &Digging,
        parks: u8,
    ) -> bool {
        if digging.is_won() || parks == 0 {
            return digging.is_won();
        }
        let key = digging.key();
        let slot = key as usize % RECENT;
        let [mut at_least, mut at_most, ..] = self.recent[slot].to_le_bytes();
        if (self.recent[slot] ^ key) >> 16 != 0 {
            (at_least, at_most) = (0, u8::MAX);
        }
        if (at_least..at_most).contains(&parks) {
            let (least, most) = self.range(layout, digging, parks);
            (at_least, at_most) = (at_least.max(least), at_most.min(most));
            self.recent[slot] = key & !0xffff | u64::from(u16::from_le_bytes([at_least, at_most]));
        }
        parks >= at_most
    }

    /// The least and the most that the fewest parks may be, near enough to tell whether these win.
    fn range(&mut self, layout: &DiggingBoard, digging: &Digging, parks: u8) -> (u8, u8) {
        let loose = each(digging.waiting() & layout.loose());
        let Some(newest) = loose.max_by_key(|&card| self.parked_at[card as usize % 64]) else {
            let fewest = self.fewest(layout, digging);
            return (fewest, fewest);
        };
        self.diggings += 1;
        let easier = layout.without(*digging, 1 << newest);
        if !self.is_within(layout, &easier, parks) {
            return (parks + 1, u8::MAX);
        }
        if self.is_within(layout, &easier, parks - 1) {
            return (0, parks);
        }
        // The easier digging takes just this many, so this one takes as many or one more.
        let mut others = each(layout.cycle(digging) & !(1 << newest));
        if others
            .any(|card| self.is_within(layout, &layout.without(*digging, 1 << card), parks - 1))
        {
            (parks, parks)
        } else {
            (parks + 1, parks + 1)
        }
    }

    fn fewest(&mut self, layout: &DiggingBoard, core: &Digging) -> u8 {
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
