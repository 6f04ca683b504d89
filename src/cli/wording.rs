//! The wording of moves, numbers and verdicts in `solve` and `review`.

use std::ops::RangeInclusive;

use crate::{
    rules::{Board, Card, Move, Suit},
    solver::Verdict,
};

/// A verdict as JSON names it.
pub(super) fn verdict_name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Winnable(_) => "winnable",
        Verdict::Unwinnable => "unwinnable",
        Verdict::Undecided => "undecided",
    }
}

/// The move with its columns counted from 1.
pub(super) fn from_one(step: Move) -> Move {
    Move::new(step.from + 1, step.to + 1, step.cards)
}

/// `3`, or `3 to 5` where the number is not proven.
pub(super) fn span(numbers: &RangeInclusive<usize>) -> String {
    match (numbers.start(), numbers.end()) {
        (least, most) if least == most => most.to_string(),
        (least, most) => format!("{least} to {most}"),
    }
}

/// `3 moves`, and `1 move`.
pub(super) fn count(number: u64, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// Makes a legal move, and tells what moved where.
pub(super) fn play_and_describe(board: &mut Board, step: Move) -> String {
    let source = board.column(step.from);
    let cards = match &source[source.len() - step.cards..] {
        [highest, .., lowest] => format!("{highest}-{lowest}"),
        single => single.iter().map(Card::to_string).collect(),
    };
    let (from, to) = (step.from + 1, step.to + 1);
    let mut text = match board.column(step.to).last() {
        Some(parent) => format!("{cards:<5} from column {from:>2} onto {parent} in column {to}"),
        None => format!("{cards:<5} from column {from:>2} to empty column {to}"),
    };
    let was_finished = Suit::ALL.map(|suit| board.is_finished(suit));
    board.play(step).expect("the move was checked");
    for (suit, was_finished) in Suit::ALL.into_iter().zip(was_finished) {
        if board.is_finished(suit) && !was_finished {
            let name = ["clubs", "diamonds", "hearts", "spades"][suit as usize];
            text += &format!(", finishing {name}");
        }
    }
    text
}
