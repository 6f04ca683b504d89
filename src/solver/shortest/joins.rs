//! Which joins to make before a park.
//!
//! Joins do not hinder each other, and any order of them ends in the same position. So a join that
//! a win makes just before a park can be made just after it, at no greater cost, unless:
//!
//! - the park needs it, to free the card that moves, the card that takes it, or a column; or
//! - it moves the run that the park will cover; or
//! - a join of one of these kinds needs it.
//!
//! Putting off every other join, from each park to the next, turns a shortest win into one of the
//! form that is searched: only such joins, then a park, and so on, and the remaining joins last.

use super::digging::ready;
use crate::solver::position::{
    ALL_CARDS, Cards, FLOOR, Id, KINGS, ONE_SUIT, Position, Step, each, parents,
};

/// All that joins alone can do in a position. A set of joins is the cards that move, and a King
/// in it stands for its suit going home.
pub(super) struct Joins<'a> {
    position: &'a Position,
    /// The cards that can be lifted after some joins.
    clear: Cards,
    possible: Cards,
    /// For each clear card, the joins that it takes to lift it.
    to_lift: [Cards; 64],
    /// For each possible join, the joins that it takes, itself included.
    to_join: [Cards; 64],
}

impl<'a> Joins<'a> {
    #[inline]
    pub(super) fn new(position: &'a Position) -> Self {
        let mut joins = Self {
            position,
            clear: position.movable(),
            possible: 0,
            to_lift: [0; 64],
            to_join: [0; 64],
        };
        let unjoined = ALL_CARDS & !position.joined();
        while let Some(card) = each(ready(joins.clear) & unjoined & !joins.possible).next() {
            let with_lifting = |card: Id| 1 << card | joins.to_lift[card as usize];
            let needed = if KINGS >> card & 1 == 1 {
                let heads = each(ONE_SUIT << (card - 12) & unjoined);
                heads.fold(0, |needed, head| needed | with_lifting(head))
            } else {
                with_lifting(card) | joins.to_lift[card as usize + 1]
            };
            joins.possible |= 1 << card;
            joins.to_join[card as usize] = needed;
            if position.under(card) < FLOOR {
                let run = position.runs_from(1 << position.under(card));
                joins.clear |= run;
                each(run).for_each(|card| joins.to_lift[card as usize] = needed);
            }
        }
        joins
    }

    pub(super) fn clear(&self) -> Cards {
        self.clear
    }

    /// Visits each park of a clear card, with each set of joins that may have to come before it.
    #[inline]
    pub(super) fn parks_of(&self, card: Id, mut visit: impl FnMut(Cards, Step)) {
        let position = self.position;
        let lifting = self.to_lift[card as usize];
        let other_suits = parents(card) & !(2 << card);
        for onto in each(other_suits & self.clear & !(position.joined() << 1)) {
            let mut joins = lifting | self.to_lift[onto as usize];
            while joins >> (onto - 1) & 1 == 0 {
                visit(joins, Step { card, onto });
                let joined = position.joined() | joins & !KINGS;
                let head = onto + (joined >> onto).trailing_ones() as Id;
                if (self.possible & !KINGS) >> head & 1 == 0 {
                    break;
                }
                joins |= self.to_join[head as usize];
            }
        }
        if position.under(card) == FLOOR {
            return;
        }
        let step = Step { card, onto: FLOOR };
        let emptying = self.possible & position.floors();
        if position.empty_columns() > 0 || lifting & emptying != 0 {
            return visit(lifting, step);
        }
        for first in each(emptying) {
            // One empty column is enough, so a join that needs another emptied is put off.
            let joins = self.to_join[first as usize];
            if joins & emptying == 1 << first {
                visit(lifting | joins, step);
            }
        }
    }
}

/// Makes those of the `joins` that can be made, one by one, and adds them to a line.
pub(super) fn play_joins(position: &mut Position, joins: Cards, line: &mut Vec<Step>) {
    let playable = |p: &Position| p.movable() & p.exposed() >> 1 & joins & !KINGS;
    // The highest card of a suit goes first, as a player would build it.
    while let Some(card) = playable(position).checked_ilog2() {
        let step = Step {
            card: card as Id,
            onto: card as Id + 1,
        };
        position.play(step);
        line.push(step);
    }
}
