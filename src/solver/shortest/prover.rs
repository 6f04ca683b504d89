//! Whether a position can be won in a given number of moves: a depth-first search over parks.
//!
//! A win takes one *join* for each card that is not yet on the next of its suit. Any other move is
//! a *park*. It adds one move, or two if it splits a run, which must be joined again. So only the
//! *extra* moves, beyond the joins left, are counted, and joins are made [as parks need
//! them](super::joins).

use super::{
    bound::Bound,
    digging::{Digging, DiggingBoard},
    joins::{Joins, play_joins},
    table::TranspositionTable,
};
use crate::solver::{
    budget::{Memory, Meter},
    position::{ALL_CARDS, Cards, Position, Step, each},
};

const TABLE_BYTES: usize = 128 << 20;

/// The search. Its bounds hold for every position, so one prover serves a whole game.
pub(in crate::solver) struct Prover {
    bound: Bound,
    /// For each position that was searched, the fewest extra moves that are not ruled out.
    at_least: TranspositionTable,
    /// A win that was found, last park first, each with the joins before it.
    parks: Vec<(Cards, Step)>,
    /// The turns that are yet to be tried, of each position on the search's path.
    turns: Vec<ParkTurn>,
}

/// A park, and the joins before it.
struct ParkTurn {
    joins: Cards,
    park: Step,
    /// The key of the position after the turn. If the turn also sends a suit home, the key matches
    /// no position, and the lookup misses.
    key: u64,
    /// What the turn costs, in extra moves.
    cost: u8,
    most_spare: u8,
    is_ruled_out: bool,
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
            at_least: TranspositionTable::new(memory.room(TABLE_BYTES)),
            parks: Vec::new(),
            turns: Vec::new(),
        }
    }

    /// A number of moves that no win is shorter than, without a search.
    pub(in crate::solver) fn at_least(&mut self, position: &Position) -> usize {
        let layout = DiggingBoard::new(position);
        let digging = layout.start();
        let too_few = (0..).take_while(|&parks| !self.bound.is_within(&layout, &digging, parks));
        let parks = too_few.count() + layout.doomed().count_ones() as usize;
        let searched = self.at_least.get(position.key()).unwrap_or(0);
        position.joins_left() as usize + parks.max(searched.into())
    }

    /// Looks for a win in at most this many moves.
    pub(in crate::solver) fn win_within(
        &mut self,
        start: &Position,
        moves: usize,
        meter: &mut Meter,
    ) -> Finding {
        let Some(extra) = moves.checked_sub(start.joins_left() as usize) else {
            return Finding::NoWin;
        };
        // The table must have room for one more.
        let Some(extra) = u8::try_from(extra).ok().filter(|&extra| extra < u8::MAX) else {
            return Finding::Unfinished;
        };
        self.turns.clear();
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

    /// Whether a win takes at most `extra` extra moves, which exceed the bound by at most
    /// `most_spare`.
    fn wins(
        &mut self,
        position: &Position,
        extra: u8,
        most_spare: u8,
        meter: &mut Meter,
    ) -> Option<bool> {
        meter.spend(1 + self.bound.take_work())?;
        if self.at_least.get(position.key()) > Some(extra) {
            return Some(false);
        }
        let layout = DiggingBoard::new(position);
        let digging = layout.start();
        let parks = extra.checked_sub(layout.doomed().count_ones() as u8);
        let Some(parks) = parks.filter(|&parks| self.bound.is_within(&layout, &digging, parks))
        else {
            self.at_least.set(position.key(), extra + 1);
            return Some(false);
        };
        if digging.waiting() | layout.doomed() == 0 {
            return Some(true);
        }
        let can_spare = |&spare: &u8| self.bound.is_within(&layout, &digging, parks - spare);
        let spare = (1..=parks.min(most_spare)).take_while(can_spare).count() as u8;

        let first = self.turns.len();
        self.list_turns(&layout, &digging, parks, spare);
        meter.spend((self.turns.len() - first) as u64 / 2)?;
        // Most turns are ruled out already, and looking them up together hides memory latency.
        for turn in &mut self.turns[first..] {
            turn.is_ruled_out = self.at_least.get(turn.key) > Some(extra - turn.cost);
        }
        while self.turns.len() > first {
            let turn = self.turns.pop()?;
            if turn.is_ruled_out {
                continue;
            }
            let mut next = *position;
            next.join(turn.joins);
            // The joins may have sent the card home.
            if next.movable() >> turn.park.card & 1 == 0 {
                continue;
            }
            next.play(turn.park);
            let extra = extra - turn.cost;
            let noted = self.bound.note_park(turn.park.card, u8::MAX - extra);
            let wins = self.wins(&next, extra, turn.most_spare, meter);
            self.bound.note_park(turn.park.card, noted);
            if wins? {
                self.parks.push((turn.joins, turn.park));
                return Some(true);
            }
        }
        self.at_least.set(position.key(), extra + 1);
        Some(false)
    }

    /// Lists the turns that a position can afford, with the most promising last.
    fn list_turns(&mut self, layout: &DiggingBoard, digging: &Digging, parks: u8, spare: u8) {
        // Only the park of a doomed or a waiting cover can lower the bound. Any other takes a move
        // to spare, and a split takes two.
        let position = layout.position();
        let joins = Joins::new(position);
        let useful = (layout.doomed() | digging.waiting()) & joins.clear();
        let affordable = match spare {
            0 => 0,
            1 => !position.joined(),
            _ => ALL_CARDS,
        };
        for card in each(affordable & joins.clear() & !useful).chain(each(useful)) {
            let mut lowers_bound = None;
            joins.parks_of(card, |joins, park| {
                let splits = (position.joined() | joins) >> card & 1 == 1;
                let cost = 1 + u8::from(splits);
                let may_lower_bound = !splits
                    && useful >> card & 1 == 1
                    && (spare > 0
                        || layout.doomed() >> card & 1 == 1
                        || *lowers_bound.get_or_insert_with(|| {
                            let without = layout.without(*digging, 1 << card);
                            self.bound.is_within(layout, &without, parks - 1)
                        }));
                let Some(most_spare) = (spare + u8::from(may_lower_bound)).checked_sub(cost) else {
                    return;
                };
                self.turns.push(ParkTurn {
                    joins,
                    park,
                    key: position.key_after_turn(joins, park),
                    cost,
                    most_spare,
                    is_ruled_out: false,
                });
            });
        }
    }
}
