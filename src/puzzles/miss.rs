//! Where an attempt at a puzzle went out of reach, and what stood in the way.

use serde::{Deserialize, Serialize};

use super::{Goal, Puzzle};
use crate::{
    rules::{Card, Move},
    solver::{Obstacle, obstacle},
    words::{Words, say},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Miss {
    /// How many moves were made before the one that put the goal out of reach.
    pub at: usize,
    /// The card that moved, and then the card that it got in the way of, if any.
    pub cards: Vec<Card>,
    /// How the move blocked a way to the goal. With `None`, it only came no closer.
    pub obstacle: Option<Obstacle>,
    /// How many moves were left after it.
    pub left: usize,
}

impl Puzzle {
    /// Gives `None` if the goal is still within reach after these moves, or one is not legal.
    pub(crate) fn miss(&self, moves: &[Move]) -> Option<Miss> {
        let (mut board, mut way) = (self.board.clone(), self.moves.clone());
        for (at, &played) in moves.iter().enumerate() {
            let (before, left) = (board.clone(), way.len().checked_sub(1)?);
            board.play(played).ok()?;
            if let Some(shorter) = self.way_on(&board, left) {
                way = shorter;
                continue;
            }
            let fills =
                self.goal == Goal::Column && self.goal.tally(&board) < self.goal.tally(&before);
            let blocks = obstacle(&before, played, &way).map(|(_, obstacle)| obstacle);
            // A way that moves those cards anyway would empty the filled column again.
            let is_on_the_way = way.iter().any(|step| step.from == played.from);
            let obstacle = blocks.or((fills && !is_on_the_way).then_some(Obstacle::FilledColumn));
            let mut cards = vec![before.head(played.from, played.cards)?];
            cards.extend(obstacle.and(before.column(played.to).last()));
            return Some(Miss {
                at,
                cards,
                obstacle,
                left,
            });
        }
        None
    }
}

impl Miss {
    pub(crate) fn text(&self, words: &Words) -> String {
        let card = words.card(self.cards[0]);
        match self.obstacle {
            Some(Obstacle::Covered(onto)) => {
                say!(words, "coach-covered", card, other = words.card(onto))
            }
            Some(Obstacle::Locked(onto)) => {
                say!(words, "coach-locked", card, other = words.card(onto))
            }
            Some(Obstacle::FilledColumn) => say!(words, "coach-miss-column", card),
            None => say!(words, "coach-miss-no-closer", card, left = self.left),
        }
    }
}
