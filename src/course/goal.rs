//! What a lesson asks for, and the search for a way to it.

use std::collections::{HashSet, VecDeque};

use serde::Deserialize;

use super::Cards;
use crate::rules::{Board, Card, Move};

/// A card that has gone home counts as free, and as stacked.
#[derive(Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Goal {
    Win,
    /// A column is empty.
    Column,
    /// No move is left.
    Stuck,
    /// One of these cards is at the free end of its column.
    Free(Cards),
    /// Each of these cards lies on the one before.
    Stack(Cards),
}

impl Goal {
    pub(crate) fn is_reached(&self, board: &Board) -> bool {
        let is_home = |card: &Card| board.is_finished(card.suit);
        let mut columns = board.columns().iter();
        match self {
            Self::Win => board.is_won(),
            Self::Column => columns.any(Vec::is_empty),
            Self::Stuck => board.legal_moves().next().is_none(),
            Self::Free(cards) => {
                cards.0.iter().any(is_home) || cards.places(board).any(|(_, depth)| depth == 1)
            }
            Self::Stack(Cards(cards)) => {
                cards.iter().all(is_home)
                    || columns.any(|column| column.windows(cards.len()).any(|it| it == cards))
            }
        }
    }

    /// A shortest way of at most `within` moves. The search is plain breadth first, which serves
    /// for the few moves that a lesson allows.
    pub(crate) fn shortest_way(&self, start: &Board, within: usize) -> Option<Vec<Move>> {
        let mut seen = HashSet::from([start.clone()]);
        let mut queue = VecDeque::from([(start.clone(), Vec::new())]);
        while let Some((board, way)) = queue.pop_front() {
            if self.is_reached(&board) {
                return Some(way);
            } else if way.len() == within {
                continue;
            }
            for step in board.legal_moves() {
                let mut next = board.clone();
                if next.play(step).is_ok() && seen.insert(next.clone()) {
                    queue.push_back((next, [&way[..], &[step]].concat()));
                }
            }
        }
        None
    }
}
