//! A position with rules of its own, which a feature puts on the table. It gets no result.

use std::{any::Any, fmt, sync::Arc};

use bevy::prelude::*;

use super::{current::Current, mode::Mode};
use crate::{
    jobs::Question,
    profile::{Game, Profile},
    rules::{Board, Move},
};

pub trait Exercise: Any + fmt::Debug + Send + Sync {
    /// Whether the solver judges each move unasked. Help is then no cause for a mark.
    fn is_coached(&self) -> bool {
        false
    }

    /// A way to a goal short of a win. Its length is the limit on moves.
    fn answer(&self) -> Option<&[Move]> {
        None
    }

    fn is_reached(&self, board: &Board) -> bool {
        board.is_won()
    }

    /// Asks the solver for a way to the goal.
    fn question(&self, board: Board, _moves_left: usize) -> Question {
        Question::Solve(board)
    }

    fn mark_helped(&self, _profile: &mut Profile) {}

    fn store(&self, _game: &mut Game, _goal: Option<GoalState>, _profile: &mut Profile) {}
}

#[derive(Clone, Debug, Deref)]
pub struct ExerciseRef(Arc<dyn Exercise>);

impl PartialEq for ExerciseRef {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(self, other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GoalState {
    MovesLeft(usize),
    Reached,
    Missed,
}

#[derive(Message)]
pub struct GoalReached;

impl Current {
    pub fn of_exercise(exercise: impl Exercise, game: Game) -> Self {
        Self::new(game, Mode::Exercise(ExerciseRef(Arc::new(exercise))))
    }

    pub fn exercise_of<E: Exercise>(&self) -> Option<&E> {
        (&*self.exercise()?.0 as &dyn Any).downcast_ref()
    }

    /// `None` where the goal is to win.
    pub fn goal(&self) -> Option<GoalState> {
        let exercise = self.exercise()?;
        Some(
            match exercise
                .answer()?
                .len()
                .saturating_sub(self.history.move_count())
            {
                _ if exercise.is_reached(self.board()) => GoalState::Reached,
                left @ 1.. if self.board().legal_moves().next().is_some() => {
                    GoalState::MovesLeft(left)
                }
                _ => GoalState::Missed,
            },
        )
    }

    pub fn is_exercise_over(&self) -> bool {
        matches!(self.goal(), Some(GoalState::Reached | GoalState::Missed))
    }
}
