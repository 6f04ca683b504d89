//! What can still happen in a lost game, found by visiting every position that can be reached.
//!
//! Positions are known by their 64-bit keys, so two that collide could hide a move.

use std::collections::VecDeque;

use super::{
    budget::Meter,
    key_set::KeySet,
    position::{Cards, Position, id},
};
use crate::rules::{Board, Card};

/// These two limits keep the search under 64 MB, and within a second.
const MAX_POSITIONS: u64 = 1_900_000;
const MAX_WAITING: usize = 1 << 18;

/// What holds in at least one of the positions that can be reached.
#[derive(Default)]
pub(crate) struct Reach {
    moved: Cards,
    lifted: Cards,
    exposed: Cards,
    /// The most columns that are empty at once.
    pub empty_columns: usize,
}

impl Reach {
    /// Whether the card can ever move, by itself, in a run or to a foundation.
    pub(crate) fn moves(&self, card: Card) -> bool {
        self.moved >> id(card) & 1 == 1
    }

    /// Whether the card can ever be picked up, with or without a place to go.
    pub(crate) fn lifts(&self, card: Card) -> bool {
        self.lifted >> id(card) & 1 == 1
    }

    /// Whether the card can ever be the last of its column.
    pub(crate) fn frees(&self, card: Card) -> bool {
        self.exposed >> id(card) & 1 == 1
    }
}

/// Gives `None` if the board can be won, if it leads to too many positions, or if stopped.
pub(crate) fn reach(board: &Board, stop: &dyn Fn() -> bool) -> Option<Reach> {
    let start = Position::new(board);
    let mut meter = Meter::new(MAX_POSITIONS, stop);
    let mut seen = KeySet::from_iter([start.key()]);
    let mut waiting = VecDeque::from([start]);
    let mut reach = Reach::default();
    while let Some(position) = waiting.pop_front() {
        let movable = position.movable();
        reach.lifted |= movable;
        reach.exposed |= position.exposed();
        reach.moved |= position.finished() & !start.finished();
        reach.empty_columns = reach.empty_columns.max(position.empty_columns().into());
        if position.empty_columns() > 0 {
            // The steps leave out moving a whole column to an empty one.
            reach.moved |= movable;
        }
        let mut is_within_limits = true;
        position.steps_of(movable, |step| {
            let from_head = (2 << step.card) - 1;
            let top: Cards = 1 << (position.exposed() & from_head).ilog2();
            reach.moved |= from_head & !(top - 1);
            let mut next = position;
            next.play(step);
            if seen.insert(next.key()) {
                is_within_limits &= meter.spend(1).is_some() && waiting.len() < MAX_WAITING;
                waiting.extend(is_within_limits.then_some(next));
            }
        });
        if position.is_won() || !is_within_limits {
            return None;
        }
    }
    Some(reach)
}
