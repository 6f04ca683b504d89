//! What a game has to teach: its story, the few moments that mattered, and why it was lost.
//!
//! Every claim rests on a search. Where a budget runs out, the claim is left out.

mod dead_end;
mod moment;
mod outlooks;
mod play;
mod praise;
mod reason;
mod story;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Board, Move},
    solver::Outlook,
    words::Words,
};
pub(crate) use dead_end::{DeadEnd, dead_end};
pub(crate) use moment::{Cost, Moment};
use play::Play;
pub(crate) use praise::Praise;
pub(crate) use reason::Reason;
pub(crate) use story::Story;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub story: Story,
    /// In game order: at most three moves that cost two or more, and the losing move.
    pub moments: Vec<Moment>,
    pub praise: Option<Praise>,
    pub never_winnable: bool,
    /// Of the position after the losing move, or of the start if that was never winnable.
    pub dead_end: Option<DeadEnd>,
}

/// A move of the game, and what is known of the positions around it.
struct Turn<'a> {
    at: usize,
    played: Play,
    before: &'a Outlook,
    after: &'a Outlook,
}

impl<'a> Turn<'a> {
    /// The moves that were made while the game was known to be winnable.
    fn all(start: &Board, moves: &[Move], outlooks: &'a [Outlook]) -> Vec<Self> {
        let turns = Play::along(start, moves).zip(outlooks.windows(2));
        (turns.enumerate())
            .map(|(at, (played, pair))| Self {
                at,
                played,
                before: &pair[0],
                after: &pair[1],
            })
            .take_while(|turn| turn.before.verdict.line().is_some())
            .collect()
    }
}

/// Reports on a game within a small budget. Gives `None` if stopped, or if a move is not legal.
pub(crate) fn report(start: &Board, moves: &[Move], stop: &dyn Fn() -> bool) -> Option<Report> {
    Report::new(start, moves, &outlooks::outlooks(start, moves, stop)?, stop)
}

impl Report {
    /// Reports on a game, given the outlook of its start and of the position after each move.
    pub(crate) fn new(
        start: &Board,
        moves: &[Move],
        outlooks: &[Outlook],
        stop: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let turns = Turn::all(start, moves, outlooks);
        let (story, moments) = (Story::new(outlooks), moment::key_moments(&turns));
        let never_winnable = story == Story::NeverWinnable;
        let dead_end = match moments.last().filter(|moment| moment.cost == Cost::Lost) {
            Some(losing) => {
                let played = &turns[losing.at].played;
                let win = Vec::from_iter(Play::along(&played.board, &losing.line));
                DeadEnd::new(&played.after(), &win, stop)
            }
            None if never_winnable => DeadEnd::new(start, &[], stop),
            None => None,
        };
        let report = Self {
            dead_end,
            praise: Praise::find(&turns, stop),
            story,
            moments,
            never_winnable,
        };
        (!stop()).then_some(report)
    }

    /// A new report, if a longer search has proven a move costlier than any in this one.
    pub(crate) fn amended(
        &self,
        start: &Board,
        moves: &[Move],
        outlooks: &[Outlook],
        stop: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let cost = |at: usize| {
            outlooks[at]
                .cost(&outlooks[at + 1])
                .map_or(0, |it| *it.start())
        };
        let outlooks = outlooks.get(..=moves.len())?;
        let told = self
            .moments
            .iter()
            .map(|it| cost(it.at))
            .fold(1, usize::max);
        let has_missed = (0..moves.len()).any(|at| cost(at) > told);
        has_missed.then(|| Self::new(start, moves, outlooks, stop))?
    }

    /// The game's story in a line or two, with the praise.
    pub(crate) fn story_text(&self, words: &Words) -> String {
        let story = self.story.text(words);
        match &self.praise {
            Some(praise) => format!("{story} {}", praise.text(words)),
            None => story,
        }
    }
}
