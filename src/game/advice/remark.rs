//! What a review has to say of the position on the table.

use bevy::prelude::*;

use super::{GameReview, Judgement};
use crate::{
    game::play::Current,
    rules::Move,
    solver::{self, Choice, Reason},
};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Remark {
    #[default]
    NoReview,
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
    /// It wins, where the game's move lost.
    Saves,
    /// It wins, but not in the fewest moves.
    Longer,
    /// It wins, in a number of moves that is not proven.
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

fn remark_on(current: &Current, review: &GameReview) -> Remark {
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
            Remark::Move {
                step,
                judgement,
                reason,
            }
        }
        ([], None) => Remark::End {
            judged: review.count(Judgement::Awaited) == 0,
            slips: review.slips().count(),
            unproven: review.count(Judgement::Unproven),
        },
        ([turn], _) => Remark::Try(choices.map_or(Tried::Awaited, |choices| {
            Tried::of(choices.iter().find(|it| it.step == turn[0]), judgement)
        })),
        _ => Remark::Exploring,
    }
}

pub(super) fn remark(
    current: Res<Current>,
    review: Option<Res<GameReview>>,
    mut remark: ResMut<Remark>,
) {
    match review {
        Some(review) if !review.is_changed() && !current.is_changed() => {}
        Some(review) => _ = remark.set_if_neq(remark_on(&current, &review)),
        None => _ = remark.set_if_neq(Remark::NoReview),
    }
}
