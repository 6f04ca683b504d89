//! What a review has to say of the position on the table.

use super::judging::{GameReview, Judgement};
use crate::{
    game::features::prelude::*,
    rules::Move,
    solver::{self, Choice, Reason},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comment {
    /// On the move that the game made from here.
    Move {
        step: Move,
        judgement: Judgement,
        reason: Option<Reason>,
    },
    /// The player has made another move in its place.
    Try(Tried),
    /// The player has gone on from that.
    Exploring,
    /// The game's moves end here.
    End {
        judged: bool,
        slips: usize,
        unproven: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tried {
    Awaited,
    Best,
    /// The try wins, where the game's move lost.
    Saves,
    /// The try wins, but not in the fewest moves.
    Longer,
    /// The try wins, in a number of moves that is not proven.
    Wins,
    Loses,
    Unproven,
}

impl Tried {
    fn of(choice: Option<&Choice>, instead_of: Option<&Judgement>) -> Self {
        match choice.map_or((None, None), |choice| (choice.is_best, choice.wins)) {
            (Some(true), _) => Self::Best,
            (_, Some(true)) if instead_of == Some(&Judgement::Losing) => Self::Saves,
            (Some(false), Some(true)) => Self::Longer,
            (None, Some(true)) => Self::Wins,
            (_, Some(false)) => Self::Loses,
            (_, None) => Self::Unproven,
        }
    }
}

pub(super) fn comment_on(current: &Current, review: &GameReview) -> Comment {
    let at = current.own_turns();
    let board = &current.history.boards()[at];
    let choices = review.choices.get(board);
    let judgement = review.judgements.get(at);
    match (&current.history.turns()[at..], judgement) {
        ([], Some(&judgement)) => {
            let step = review.moves[at];
            // Only the other moves' worth shows whether a fact is what made this one bad.
            let checked = choices.zip(review.best_line(at));
            let reason = (checked.filter(|_| judgement.is_slip()))
                .and_then(|(choices, better)| solver::reason(board, step, better, choices));
            Comment::Move {
                step,
                judgement,
                reason,
            }
        }
        ([], None) => Comment::End {
            judged: review.count(Judgement::Awaited) == 0,
            slips: review.slips().count(),
            unproven: review.count(Judgement::Unproven),
        },
        ([turn], _) => Comment::Try(choices.map_or(Tried::Awaited, |choices| {
            Tried::of(choices.iter().find(|it| it.step == turn[0]), judgement)
        })),
        _ => Comment::Exploring,
    }
}
