//! What a review has to say of the position on the table.

use super::{
    judging::{GameReview, Judgement},
    tour::Tour,
};
use crate::{
    coach::{DeadEnd, Moment},
    game::features::prelude::*,
    solver::Choice,
};

pub enum Comment<'a> {
    Story,
    DeadEnd(&'a DeadEnd),
    /// The table has gone on from the dead end.
    Nowhere(&'a DeadEnd),
    /// On the move that the game made from here.
    Move(Judgement, Option<&'a Moment>),
    /// The better line is played, and this many of its moves are made.
    Answer(&'a Moment, usize),
    /// The player has made another move in place of the game's.
    Try(Tried),
    /// The player has gone on from that try.
    Exploring,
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
    fn of(choice: Option<&Choice>, instead_of: Option<Judgement>) -> Self {
        match choice.map_or((None, None), |choice| (choice.is_best, choice.wins)) {
            (Some(true), _) => Self::Best,
            (_, Some(true)) if instead_of == Some(Judgement::Losing) => Self::Saves,
            (Some(false), Some(true)) => Self::Longer,
            (None, Some(true)) => Self::Wins,
            (_, Some(false)) => Self::Loses,
            (_, None) => Self::Unproven,
        }
    }
}

pub(super) fn comment_on<'a>(
    current: &Current,
    review: &'a GameReview,
    tour: &Tour,
) -> Comment<'a> {
    let at = current.own_turns();
    let (tries, moment) = (&current.history.turns()[at..], review.moment_at(at));
    let judgement = (at < review.moves.len()).then(|| review.judgement(at));
    let dead_end = review.dead_end().filter(|(since, _)| at >= *since);
    if let Some((moment, made)) = moment.zip(tour.answered) {
        return Comment::Answer(moment, made);
    }
    match (tries, dead_end, judgement) {
        ([], ..) if tour.story_at == Some(at) => Comment::Story,
        ([], Some((since, dead_end)), _) if at == since => Comment::DeadEnd(dead_end),
        (_, Some((_, dead_end)), _) => Comment::Nowhere(dead_end),
        ([], None, Some(judgement)) => Comment::Move(judgement, moment),
        ([], None, None) => Comment::Story,
        ([turn], None, _) => {
            let choices = review.choices.get(&current.history.boards()[at]);
            let choice = choices.map(|all| all.iter().find(|it| it.step == turn[0]));
            Comment::Try(choice.map_or(Tried::Awaited, |it| Tried::of(it, judgement)))
        }
        (_, None, _) => Comment::Exploring,
    }
}
