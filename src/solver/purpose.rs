//! What the first move of a line is for, where the next few moves show it.

use serde::{Deserialize, Serialize};

use super::position::{Step, id};
use crate::rules::{Board, COLUMNS, Card, Move, Suit};

/// How many moves a player can be asked to see ahead.
const HORIZON: usize = 4;

/// What a line achieves that it would not without its first move. `moves` counts that move too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Purpose {
    SendsSuitHome {
        suit: Suit,
        moves: usize,
    },
    /// Columns count from 0.
    FreesColumn {
        column: usize,
        moves: usize,
    },
    /// The move puts a card on the next of its suit.
    JoinsRun,
    /// The move uncovers this card, and one of the next few moves it or puts a card on it.
    Uncovers(Card),
}

/// The most important purpose that the line shows for its first move.
pub(crate) fn purpose(start: &Board, line: &[Move]) -> Option<Purpose> {
    let (mut board, mut without_first) = (start.clone(), start.clone());
    let mut steps = Vec::new();
    let mut frees_column = None;
    for (moves, &played) in (1..=HORIZON).zip(line) {
        let step = Step::new(&board, played)?;
        board.play(played).ok()?;
        if let Some(same) = step.on(&without_first).filter(|_| moves > 1) {
            // A move that is refused here depends on the line's first move.
            _ = without_first.play(same);
        }
        steps.push(step);
        let goes_home = |&suit: &Suit| board.is_finished(suit) && !without_first.is_finished(suit);
        if let Some(suit) = Suit::ALL.into_iter().find(goes_home) {
            return Some(Purpose::SendsSuitHome { suit, moves });
        }
        let is_freed = |&column: &usize| {
            let first = start.column(column).first();
            board.column(column).is_empty()
                && first.is_some()
                && without_first.column(column).first() == first
        };
        let freed = (0..COLUMNS).find(is_freed);
        frees_column = frees_column.or(freed.map(|column| Purpose::FreesColumn { column, moves }));
    }
    let (first, later) = steps.split_first()?;
    let uncovered = start.column(line[0].from).iter().rev().nth(line[0].cards);
    // A card also moves with the run that it ends, which the run's head is put on or leaves.
    let is_used = |card: &&Card| {
        let run = start.column(line[0].from).iter().rev().skip(line[0].cards);
        let heads = run
            .zip(id(**card)..)
            .take_while(|(head, next)| id(**head) == *next && head.suit == card.suit);
        let mut heads = heads.map(|(_, head)| head);
        later.iter().any(|step| step.onto == id(**card))
            || heads.any(|head| later.iter().any(|step| step.card == head))
    };
    (frees_column.or(first.joins().then_some(Purpose::JoinsRun)))
        .or(uncovered.filter(is_used).copied().map(Purpose::Uncovers))
}
