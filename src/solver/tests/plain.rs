//! Shortest wins the plain way, and boards that are small enough for it.

use std::collections::HashMap;

use super::*;
use crate::{
    rules::{COLUMNS, Rank, Suit},
    solver::position::Position,
};

const MAX_POSITIONS: usize = 3_000;
const MAX_EXTRA_MOVES: u32 = 10;

/// Tries every move. All it knows is that a move puts at most one card on the next of its suit.
#[derive(Default)]
pub(super) struct Plain {
    too_few: HashMap<Position, u32>,
}

impl Plain {
    /// The moves in a shortest win, unless there is none or it takes too long to find.
    pub(super) fn moves_left(&mut self, position: &Position) -> Option<usize> {
        (0..=position.joins_left() + MAX_EXTRA_MOVES).find_map(|moves| {
            match self.wins(position, moves) {
                Some(false) => None,
                won => Some(won.map(|_| moves as usize)),
            }
        })?
    }

    pub(super) fn wins(&mut self, position: &Position, moves: u32) -> Option<bool> {
        if position.is_won() {
            return Some(true);
        }
        if moves < position.joins_left().max(1) || self.too_few.get(position) >= Some(&moves) {
            return Some(false);
        }
        if self.too_few.len() > MAX_POSITIONS {
            return None;
        }
        let mut won = Some(false);
        position.steps_of(position.movable(), |step| {
            if won == Some(false) {
                let mut next = *position;
                next.play(step);
                won = self.wins(&next, moves - 1);
            }
        });
        if won == Some(false) {
            self.too_few.insert(*position, moves);
        }
        won
    }
}

/// Some suits cut into a few runs and thrown into a few columns, each of which gets one at least.
pub(super) fn small_board(seed: u64) -> Board {
    let mut state = mix(seed);
    let mut random = |below: usize| {
        state = mix(state);
        (state % below as u64) as usize
    };
    // Cuts at the same ranks give false parents. The others may leave a split as the only way on.
    let common = [random(12), random(12), random(12)];
    let suits = 2 + random(3);
    let mut runs: Vec<Vec<Card>> = Vec::new();
    for suit in Suit::ALL.into_iter().cycle().skip(random(4)).take(suits) {
        let cuts = [common[random(3)], common[random(3)], random(12), random(12)];
        let mut run = Vec::new();
        for (place, rank) in Rank::all().rev().enumerate() {
            run.push(Card { rank, suit });
            if place == 12 || cuts.contains(&place) {
                runs.insert(random(runs.len() + 1), std::mem::take(&mut run));
            }
        }
    }
    let mut columns: [Vec<Card>; COLUMNS] = Default::default();
    let used = suits + 1 + random(3);
    for (index, run) in runs.into_iter().enumerate() {
        columns[if index < used { index } else { random(used) }].extend(run);
    }
    Board::from_columns(columns).unwrap()
}
