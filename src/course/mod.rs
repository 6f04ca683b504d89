//! The course's lessons: each is a position, a goal, and the mistake that it warns of.

mod cards;
mod goal;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Deserialize;

use crate::rules::{Board, Move};
pub(crate) use cards::Cards;
pub(crate) use goal::Goal;

/// In the order that they are taken.
pub(crate) static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/lessons.json")).expect("the lessons are valid")
});

/// An entry of `assets/lessons.json`. A move is `[from, to, cards]`, with columns from 0.
///
/// Its messages are `course-NAME-title`, `-task`, `-done`, `-mistake`, and one for each step.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    /// Saved progress refers to it, so it never changes.
    pub name: String,
    pub board: Board,
    pub goal: Goal,
    /// A shortest way to the goal, whose length is the limit on moves. A win has neither.
    pub answer: Option<Vec<Move>>,
    /// What the task points at, until the first move.
    #[serde(default)]
    pub marks: Cards,
    /// Prompts that come before the task.
    #[serde(default)]
    pub steps: Vec<Step>,
    pub mistake: Option<Mistake>,
}

/// A prompt to move some cards. It shows until its goal is met, by whatever moves.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    pub name: String,
    cards: Cards,
    goal: Goal,
}

/// The tempting first move.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mistake {
    #[serde(rename = "move")]
    step: Move,
    /// The card that its message speaks of, and perhaps a card that it can no longer move onto.
    pub marks: Cards,
}

impl Lesson {
    /// The id of one of the lesson's messages.
    pub(crate) fn message(&self, part: &str) -> String {
        format!("course-{}-{part}", self.name)
    }

    pub(crate) fn step_at(&self, board: &Board) -> Option<&Step> {
        self.steps.iter().find(|step| !step.goal.is_reached(board))
    }

    /// The lesson's mistake, if this is the position that it leads to.
    pub(crate) fn mistake_at(&self, board: &Board) -> Option<&Mistake> {
        self.mistake.as_ref().filter(|mistake| {
            let mut after = self.board.clone();
            after.play(mistake.step).is_ok() && after == *board
        })
    }
}

impl Step {
    /// A move of a whole run that one of the step's cards heads: onto a card, if one takes it.
    pub(crate) fn suggestion(&self, board: &Board) -> Option<Move> {
        let is_named = |step: &Move| {
            self.cards
                .places(board)
                .any(|it| it == (step.from, step.cards))
        };
        (board.legal_moves())
            .filter(|step| step.cards == board.run_len(step.from) && is_named(step))
            .min_by_key(|step| board.column(step.to).is_empty())
    }
}
