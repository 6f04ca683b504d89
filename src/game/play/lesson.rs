//! A short lesson on a real board. Each step holds until its move is made.

use crate::rules::{Board, History, Move};

const BOARD: &str = "
    KS QS JS TS 9S 8S 7S
    :
    6S 5S 4S 8H
    :
    3S 2S AS KH
    :
    QH JH TH 9H
    :
    7H 6H 5H 4H 3H 2H AH
    :";

/// From, to and cards, for each step that has a move of its own.
const SCRIPT: [[usize; 3]; 4] = [[2, 6, 1], [2, 0, 3], [4, 5, 1], [4, 0, 3]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonStep {
    Rank,
    Run,
    EmptyColumn,
    Suit,
    Alone,
    Done,
}

pub(super) fn board() -> Board {
    BOARD.parse().expect("the lesson's board is a position")
}

/// Only a step's own move is accepted, so the turns count the steps.
pub(super) fn step(history: &History) -> LessonStep {
    match history.turns().len() {
        0 => LessonStep::Rank,
        1 => LessonStep::Run,
        2 => LessonStep::EmptyColumn,
        3 => LessonStep::Suit,
        _ if history.board().is_won() => LessonStep::Done,
        _ => LessonStep::Alone,
    }
}

/// The moves that are still to be taught.
pub(super) fn script(history: &History) -> impl Iterator<Item = Move> + use<> {
    let left = SCRIPT.into_iter().skip(history.turns().len());
    left.map(|[from, to, cards]| Move::new(from, to, cards))
}

/// One empty column is as good as another.
pub(super) fn allows(history: &History, step: Move) -> bool {
    let landing = |step: Move| history.board().column(step.to).last();
    script(history).next().is_none_or(|taught| {
        (taught.from, taught.cards, landing(taught)) == (step.from, step.cards, landing(step))
    })
}
