//! An exact search for a shortest way to a goal: depth first, allowing one more move each time.

use std::collections::HashMap;

use super::{
    Goal,
    position::{PositionKey, PuzzlePosition},
};
use crate::rules::{Board, Move};

pub(super) struct GoalSearch {
    goal: Goal,
    /// The suits home, or the empty columns, that reach the goal.
    wanted: usize,
    /// For each position that was tried, a number of moves that is too few.
    too_few: HashMap<PositionKey, usize>,
    /// Whether the move limit left some position untried.
    cut_short: bool,
}

impl GoalSearch {
    pub(super) fn new(goal: Goal, start: &Board) -> Self {
        Self {
            goal,
            wanted: goal.tally(start) + 1,
            too_few: HashMap::new(),
            cut_short: false,
        }
    }

    /// A lower bound on the moves to the goal, which is 0 only at the goal.
    pub(super) fn at_least(&self, position: &PuzzlePosition) -> usize {
        match self.goal {
            Goal::Suit => position.least_for_suits(self.wanted),
            Goal::Column => position.least_for_columns(self.wanted),
        }
    }

    /// Gives a shortest way if there is one of at most `within` moves.
    pub(super) fn shortest(
        mut self,
        position: &PuzzlePosition,
        within: usize,
    ) -> Option<Vec<Move>> {
        for moves in self.at_least(position)..=within {
            if let Some(way) = self.way(position, moves) {
                return Some(way);
            } else if self.is_exhausted() {
                break;
            }
        }
        None
    }

    /// A way of at most `moves` moves, given that none is shorter.
    pub(super) fn way(&mut self, position: &PuzzlePosition, moves: usize) -> Option<Vec<Move>> {
        self.cut_short = false;
        let mut way = self.way_backwards(position, moves)?;
        way.reverse();
        Some(way)
    }

    /// After [`Self::way`] has found none, tells whether more moves would not help either.
    pub(super) fn is_exhausted(&self) -> bool {
        !self.cut_short
    }

    #[cfg(test)]
    pub(super) fn positions_tried(&self) -> usize {
        self.too_few.len()
    }

    fn way_backwards(&mut self, position: &PuzzlePosition, moves: usize) -> Option<Vec<Move>> {
        let at_least = self.at_least(position);
        if at_least == 0 {
            return Some(Vec::new());
        }
        let links = position.links();
        if at_least > moves {
            self.cut_short = self.cut_short || !self.too_few.contains_key(links);
            return None;
        }
        let too_few = self.too_few.entry(*links).or_default();
        if *too_few >= moves {
            return None;
        }
        // Record the failure in advance, so that the search cannot loop.
        let known = std::mem::replace(too_few, moves);
        for step in position.steps() {
            if let Some(mut way) = self.way_backwards(&position.after(step), moves - 1) {
                self.too_few.insert(*links, known);
                way.push(position.as_move(step));
                return Some(way);
            }
        }
        None
    }
}
