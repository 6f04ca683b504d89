//! Many positions at once.
//!
//! A position is its stage, which is its misfits and finished suits, and a [`Matching`] for each
//! rank. A card that is on no parent, and is neither a misfit nor finished, is first in a column.
//! A region is a stage and a *set* of matchings for each rank. It holds every position that takes
//! one matching from each set and fits in ten columns.
//!
//! Nothing here may leave out a position that real moves reach. Holding more is harmless.

use super::matching::{Matching, Matchings, NO_PARENT, SUITS};
use crate::rules::COLUMNS;
use crate::solver::position::{
    Cards, DECK, FLOOR, Id, ONE_SUIT, Position, RANKS, Stage, each, parents, rank,
};

pub(super) const KING: usize = RANKS as usize - 1;
/// More columns than there are.
const IMPOSSIBLE: i32 = 99;

#[derive(Clone, Debug)]
pub(in crate::solver) struct Region {
    misfits: Cards,
    finished: Cards,
    blocked: Cards,
    ranks: [Matchings; RANKS as usize],
}

fn card(suit: usize, rank: usize) -> Id {
    (suit * RANKS as usize + rank) as Id
}

pub(super) fn has(cards: Cards, suit: usize, rank: usize) -> bool {
    cards >> card(suit, rank) & 1 == 1
}

/// Cards that cannot move or take a card: the finished ones, and those with a misfit on them.
pub(super) fn blocked((misfits, finished): Stage, start: &Position) -> Cards {
    let covered = each(misfits).map(|misfit| 1 << start.under(misfit));
    finished | covered.sum::<Cards>()
}

/// The matchings of a rank in which no card lies on a `blocked` one.
pub(super) fn open(blocked: Cards, rank: usize) -> Matchings {
    let parents = (0..SUITS).filter(|&suit| has(blocked, suit, rank + 1));
    parents.fold(Matchings::at_least(0), |open, suit| {
        open & Matchings::vacant(suit)
    })
}

impl Region {
    /// The region of one position.
    pub(in crate::solver) fn new(position: &Position) -> Self {
        let finished = position.finished();
        let parent_suit = |card: Id| match position.under(card) {
            under if under < FLOOR && (parents(card) & !finished) >> under & 1 == 1 => {
                usize::from(under / RANKS)
            }
            _ => NO_PARENT,
        };
        let matching = |rank| Matching::new(std::array::from_fn(|s| parent_suit(card(s, rank))));
        let ranks = std::array::from_fn(|rank| [matching(rank)].into_iter().collect());
        Self::of_sets(position.stage(), ranks, position)
    }

    /// `start` tells what each misfit lies on.
    pub(super) fn of_sets(
        stage @ (misfits, finished): Stage,
        ranks: [Matchings; RANKS as usize],
        start: &Position,
    ) -> Self {
        Self {
            misfits,
            finished,
            blocked: blocked(stage, start),
            ranks,
        }
    }

    pub(in crate::solver) fn stage(&self) -> Stage {
        (self.misfits, self.finished)
    }

    pub(super) fn sets(&self) -> &[Matchings; RANKS as usize] {
        &self.ranks
    }

    /// A measure of progress, which every exit raises.
    pub(in crate::solver) fn progress(&self) -> u32 {
        self.misfits.count_zeros() + self.finished.count_ones() / u32::from(RANKS)
    }

    pub(in crate::solver) fn is_won(&self) -> bool {
        self.finished.count_ones() as usize == DECK
    }

    /// Whether this holds every position of another region of the same stage.
    #[cfg(test)]
    pub(in crate::solver) fn holds(&self, other: &Self) -> bool {
        let mut ranks = self.ranks.iter().zip(&other.ranks);
        ranks.all(|(ours, theirs)| ours.holds(*theirs))
    }

    /// Grows to hold another region of the same stage, and with it some positions of neither.
    pub(in crate::solver) fn absorb(&mut self, other: &Self) {
        for (ours, theirs) in self.ranks.iter_mut().zip(other.ranks) {
            *ours = *ours | theirs;
        }
    }

    /// The most empty columns that a position here has, which is with every matching at its
    /// largest: a matching that is smaller by one takes a column more. Negative if there is none.
    fn spare_columns(&self) -> i32 {
        let largest = |set: &Matchings| set.largest().unwrap_or(-IMPOSSIBLE);
        let held = (self.misfits | self.finished).count_ones() as i32;
        COLUMNS as i32 - DECK as i32 + held + self.ranks.iter().map(largest).sum::<i32>()
    }

    /// Where a card of this rank may go, if the matching leaves the place free.
    fn places(&self, rank: usize) -> impl Iterator<Item = usize> + use<> {
        let blocked = self.blocked;
        let open = move |&suit: &usize| rank < KING && !has(blocked, suit, rank + 1);
        (0..SUITS).filter(open).chain([NO_PARENT])
    }

    /// Grows the region until no move that keeps the stage leads out of it.
    ///
    /// Such a move changes the matching of one rank. Of the other ranks it asks only that the card
    /// heads a run, which the lower ranks decide, and that there are columns enough. So the move is
    /// allowed if the columns suffice with the lower ranks arranged in the cheapest way that frees
    /// the card, and the higher ranks at their largest: no real position has more room than that.
    pub(in crate::solver) fn spread(&mut self) {
        let mut spare = self.spare_columns();
        let mut spare_before = None;
        while spare_before.replace(spare) != Some(spare) {
            // For each suit, the fewest spare columns that freeing its card of this rank takes.
            let mut to_free = [0; SUITS];
            for rank in 0..KING {
                for suit in (0..SUITS).filter(|&suit| has(self.blocked, suit, rank)) {
                    to_free[suit] = IMPOSSIBLE;
                }
                let largest_before = self.ranks[rank].largest().unwrap_or(0);
                self.spread_rank(rank, to_free.map(|cost| largest_before - (spare - cost)));
                let set = self.ranks[rank];
                let largest = set.largest().unwrap_or(0);
                spare += largest - largest_before;
                let cost = |those| (set & those).largest().map_or(IMPOSSIBLE, |n| largest - n);
                for (suit, to_free) in to_free.iter_mut().enumerate() {
                    let as_longer_run = *to_free + cost(Matchings::in_suit(suit));
                    *to_free = cost(Matchings::vacant(suit)).min(as_longer_run);
                }
            }
        }
    }

    /// A suit's card moves between matchings that are both at least its `least_size`.
    fn spread_rank(&mut self, rank: usize, least_size: [i32; SUITS]) {
        let open = open(self.blocked, rank);
        let allowed = std::array::from_fn(|suit| {
            if has(self.misfits, suit, rank) {
                Matchings::default()
            } else {
                open & Matchings::at_least(least_size[suit])
            }
        });
        self.ranks[rank] = self.ranks[rank].shuffled(allowed);
    }

    /// The regions just after each way of changing the stage: a misfit moves, with a run of any
    /// length on it, or a suit is finished. `start` tells what each misfit lies on.
    pub(in crate::solver) fn exits(&self, start: &Position) -> Vec<Self> {
        let mut exits = Vec::new();
        for misfit in each(self.misfits & !self.blocked) {
            let (suit, rank) = (usize::from(misfit / RANKS), usize::from(rank(misfit)));
            self.runs(suit, rank, |lifted, _| {
                for place in self.places(rank) {
                    let mut exit = lifted.clone();
                    exit.relink(suit, rank, place);
                    exit.release(misfit, start);
                    exits.extend(exit.trimmed());
                }
            });
        }
        for suit in (0..SUITS).filter(|&suit| !has(self.blocked, suit, KING)) {
            self.runs(suit, KING, |whole, lowest| {
                if lowest == 0 {
                    exits.extend(whole.clone().trimmed().map(|exit| exit.finish(suit, start)));
                }
            });
        }
        exits
    }

    /// Visits, for each run that a card can head, the part of the region in which it does so, and
    /// the run's lowest rank.
    fn runs(&self, suit: usize, head: usize, mut visit: impl FnMut(&Self, usize)) {
        let mut part = self.clone();
        for lowest in (0..=head).rev() {
            if has(self.blocked, suit, lowest) {
                return;
            }
            let Some(below) = lowest.checked_sub(1) else {
                return visit(&part, lowest);
            };
            part.ranks[below] = self.ranks[below] & Matchings::vacant(suit);
            if !part.ranks[below].is_empty() {
                visit(&part, lowest);
            }
            part.ranks[below] = self.ranks[below] & Matchings::in_suit(suit);
            if part.ranks[below].is_empty() {
                return;
            }
        }
    }

    fn relink(&mut self, suit: usize, rank: usize, place: usize) {
        let matchings = self.ranks[rank].iter();
        self.ranks[rank] = matchings.filter_map(|m| m.moved(suit, place)).collect();
    }

    fn release(&mut self, misfit: Id, start: &Position) {
        self.misfits &= !(1 << misfit);
        self.blocked &= !(1 << start.under(misfit));
    }

    fn finish(mut self, suit: usize, start: &Position) -> Self {
        if has(self.misfits, suit, KING) {
            self.release(card(suit, KING), start);
        }
        (0..KING).for_each(|rank| self.relink(suit, rank, NO_PARENT));
        self.finished |= ONE_SUIT << card(suit, 0);
        self.blocked |= self.finished;
        self
    }

    /// Drops the matchings that never fit in ten columns. Gives `None` if no position is left.
    fn trimmed(mut self) -> Option<Self> {
        let spare = self.spare_columns();
        if spare < 0 {
            return None;
        }
        for set in &mut self.ranks {
            *set = *set & Matchings::at_least(set.largest()? - spare);
        }
        Some(self)
    }
}
