//! How a move gets in the way of a line that would have worked without it.

use serde::{Deserialize, Serialize};

use super::position::{Position, Step};
use crate::rules::{Board, Card, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Obstacle {
    /// The move covered this card, on which the line puts another.
    Covered(Card),
    /// The move put another suit on this card, which the line moves.
    Locked(Card),
    /// The move filled an empty column, which the line needs for another card.
    FilledColumn,
}

/// The index of the first move of `line` that is no longer legal after `played`, and the cause.
pub(crate) fn obstacle(board: &Board, played: Move, line: &[Move]) -> Option<(usize, Obstacle)> {
    let moved = board.check_lift(played.from, played.cards).ok()?;
    let covered = board.column(played.to).last();
    let (mut without, mut with) = (board.clone(), board.clone());
    with.play(played).ok()?;
    for (index, &next) in line.iter().enumerate() {
        let step = Step::new(&without, next)?;
        let is_made = step.on(&with).is_some_and(|same| with.play(same).is_ok());
        if !is_made && Position::new(&with).under(step.card) != step.onto {
            let mut lifted = without.column(next.from).iter().rev().take(next.cards);
            let obstacle = if without.column(next.to).last() == covered {
                covered.map_or(Obstacle::FilledColumn, |&card| Obstacle::Covered(card))
            } else {
                let is_locked = |card: &&Card| Some(*card) == covered && !moved.continues(**card);
                Obstacle::Locked(*lifted.find(is_locked)?)
            };
            return Some((index, obstacle));
        }
        without.play(next).ok()?;
    }
    None
}
