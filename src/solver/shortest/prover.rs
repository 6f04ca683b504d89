//! Whether a position can be won in a given number of moves: a depth-first search over parks.
//!
//! A win takes one *join* for each card that is not yet on the next of its suit. Any other move is
//! a *park*. It adds one move, or two if it splits a run, which must be joined again. So only the
//! *extra* moves, beyond the joins left, are counted, and joins are made [as parks need
//! them](super::joins).

use super::{
    bound::{Bound, Estimate},
    digging::Layout,
    joins::{Joins, play_joins},
    table::Table,
};
use crate::solver::{
    budget::{Memory, Meter},
    position::{ALL_CARDS, Cards, Position, Step, each},
};

const TABLE_BYTES: usize = 128 << 20;

/// What it learns holds for every position, so one prover serves a whole game.
pub(in crate::solver) struct Prover {
    bound: Bound,
    /// For each position that was searched, the fewest extra moves that are not ruled out.
    at_least: Table,
    /// A win that was found, last park first, each with the joins before it.
    parks: Vec<(Cards, Step)>,
}

pub(in crate::solver) enum Finding {
    Win(Vec<Step>),
    NoWin,
    Unfinished,
}

impl Prover {
    pub(in crate::solver) fn new(memory: Memory) -> Self {
        Self {
            bound: Bound::new(),
            at_least: Table::new(memory.room(TABLE_BYTES)),
            parks: Vec::new(),
        }
    }

    /// A number of moves that no win is shorter than, without a search.
    pub(in crate::solver) fn at_least(&mut self, position: &Position) -> usize {
        let layout = Layout::new(position);
        let estimate = Estimate::new(&layout);
        let too_few = (0..).take_while(|&parks| !self.bound.is_within(&estimate, parks));
        let parks = too_few.count() as u32 + layout.doomed().count_ones();
        let extra = parks.max(self.at_least.get(position.key()).unwrap_or(0));
        (position.joins_left() + extra) as usize
    }

    /// Looks for a win in at most this many moves.
    pub(in crate::solver) fn win_within(
        &mut self,
        start: &Position,
        moves: usize,
        meter: &mut Meter,
    ) -> Finding {
        let Some(extra) = (moves as u32).checked_sub(start.joins_left()) else {
            return Finding::NoWin;
        };
        match self.wins(start, extra, extra, meter) {
            Some(true) => {
                let (mut position, mut line) = (*start, Vec::new());
                for (joins, park) in self.parks.drain(..).rev() {
                    play_joins(&mut position, joins, &mut line);
                    position.play(park);
                    line.push(park);
                }
                play_joins(&mut position, ALL_CARDS, &mut line);
                Finding::Win(line)
            }
            Some(false) => Finding::NoWin,
            None => Finding::Unfinished,
        }
    }

    /// Whether so many `extra` moves win. They are known to exceed the bound by at most `most_spare`.
    fn wins(
        &mut self,
        position: &Position,
        extra: u32,
        most_spare: u32,
        meter: &mut Meter,
    ) -> Option<bool> {
        meter.spend(1 + self.bound.take_work())?;
        if (self.at_least.get(position.key())).is_some_and(|at_least| at_least > extra) {
            return Some(false);
        }
        let layout = Layout::new(position);
        let Some(parks) = extra.checked_sub(layout.doomed().count_ones()) else {
            return Some(false);
        };
        let estimate = Estimate::new(&layout);
        if !self.bound.is_within(&estimate, parks) {
            return Some(false);
        }
        if estimate.waiting() | layout.doomed() == 0 {
            return Some(true);
        }
        let can_spare = |&spare: &u32| self.bound.is_within(&estimate, parks - spare);
        let spare = (1..=parks.min(most_spare)).take_while(can_spare).count() as u32;

        // Only the park of a doomed or a waiting cover can lower the bound. Any other takes a move
        // to spare, and a split takes two.
        let joins = Joins::new(position);
        let useful = (layout.doomed() | estimate.waiting()) & joins.clear();
        let others =
            [0, !position.joined(), ALL_CARDS][spare.min(2) as usize] & joins.clear() & !useful;
        let mut won = Some(false);
        for card in each(useful).chain(each(others)) {
            let mut lowers_bound = None;
            joins.parks_of(card, |joins, park| {
                let splits = (position.joined() | joins) >> card & 1 == 1;
                if won != Some(false) {
                    return;
                }
                let lowers_bound = *lowers_bound.get_or_insert_with(|| {
                    layout.doomed() >> card & 1 == 1
                        || useful >> card & 1 == 1
                            && self
                                .bound
                                .is_within(&estimate.without(1 << card), parks - spare - 1)
                });
                let cost = 1 + u32::from(splits);
                let Some(most_spare) =
                    (spare + u32::from(lowers_bound && !splits)).checked_sub(cost)
                else {
                    return;
                };
                let mut next = *position;
                next.join(joins);
                // The joins may have sent the card home.
                if next.movable() >> card & 1 == 1 {
                    next.play(park);
                    won = self.wins(&next, extra - cost, most_spare, meter);
                    if won == Some(true) {
                        self.parks.push((joins, park));
                    }
                }
            });
            if won != Some(false) {
                return won;
            }
        }
        self.at_least.set(position.key(), extra + 1);
        Some(false)
    }
}
