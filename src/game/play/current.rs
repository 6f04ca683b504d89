//! The game on the table, and what follows from its mode.

use std::time::Duration;

use bevy::prelude::*;
use chrono::Utc;

use super::{Leaving, LessonStep, Objection, PuzzleState, lesson, turn};
use crate::{
    profile::{Game, Help, Profile, Record, Timeline},
    puzzles::Puzzle,
    rules::{Board, Move},
};

/// Anyone may read it. Only the command queue changes the position or the mode.
#[derive(Resource, Clone, Debug, PartialEq, Deref)]
pub(crate) struct Current {
    #[deref]
    pub(super) game: Game,
    pub(super) mode: Mode,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    /// A game that counts, once: when it is won or given up.
    Attempt,
    /// An attempt that has its result, so moves are only looking. Old results are not kept whole.
    Finished(Option<Record>),
    Lesson,
    Puzzle(Box<Puzzle>),
    /// Someone else's moves, to look at.
    Shared,
    /// The table shows a copy of this game, a move to a turn. What is tried there is not kept.
    Review(Box<Current>),
    /// An import has replaced the data that this game belonged to.
    Replaced,
}

pub fn fresh_game(id: u64, board: Board) -> Game {
    Game {
        id,
        deal: None,
        difficulty: None,
        daily: None,
        history: Timeline::new(board),
        elapsed: Duration::ZERO,
        help: Help::None,
    }
}

impl Current {
    pub fn new(game: Game, mode: Mode) -> Self {
        Self { game, mode }
    }

    pub fn lesson() -> Self {
        Self::new(fresh_game(0, lesson::board()), Mode::Lesson)
    }

    pub fn board(&self) -> &Board {
        self.history.board()
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// Whether giving this game up would count as a loss.
    pub fn is_at_stake(&self) -> bool {
        match &self.mode {
            Mode::Attempt => self.history.is_played(),
            Mode::Review(reviewed) => reviewed.is_at_stake(),
            Mode::Finished(_) | Mode::Lesson | Mode::Puzzle(_) | Mode::Shared | Mode::Replaced => {
                false
            }
        }
    }

    /// Whether Restart begins a new attempt, as this game cannot be won any more.
    pub fn is_only_to_look_at(&self) -> bool {
        matches!(self.mode, Mode::Finished(_) | Mode::Shared)
    }

    pub fn result(&self) -> Option<Record> {
        match self.mode {
            Mode::Finished(record) => record,
            _ => None,
        }
    }

    pub fn lesson_step(&self) -> Option<LessonStep> {
        (self.mode == Mode::Lesson).then(|| lesson::step(&self.history))
    }

    /// The moves that must come next, as the lesson has them.
    pub fn script(&self) -> impl Iterator<Item = Move> + use<> {
        let script = (self.mode == Mode::Lesson).then(|| lesson::script(&self.history));
        script.into_iter().flatten()
    }

    /// The turn that would make `step`, which may take a mixed sequence if `relay` is set.
    pub fn plan(&self, step: Move, relay: bool) -> Result<Vec<Move>, Objection> {
        if let Some((_, PuzzleState::Solved | PuzzleState::Missed)) = self.puzzle() {
            return Err(Objection::PuzzleOver);
        }
        // There, each move is judged or counted by itself.
        let singly = matches!(self.mode, Mode::Review(_) | Mode::Puzzle(_));
        let turn = turn::plan(self.board(), step, relay && !singly)?;
        if self.mode == Mode::Lesson && !lesson::allows(&self.history, step) {
            return Err(Objection::NotTaught);
        }
        Ok(turn)
    }

    /// The one place that decides what is saved and counted.
    pub fn store(&mut self, profile: &mut Profile, leaving: Leaving) {
        match &mut self.mode {
            Mode::Attempt | Mode::Finished(_) if leaving == Leaving::GiveUp => {
                profile.abandon(&mut self.game, Utc::now())
            }
            // The profile makes the same record, the first time that it sees the game won.
            Mode::Finished(Some(record)) => profile.save(&mut self.game, record.ended),
            Mode::Attempt | Mode::Finished(None) => profile.save(&mut self.game, Utc::now()),
            Mode::Review(reviewed) => reviewed.store(profile, leaving),
            Mode::Puzzle(puzzle) => {
                let number = puzzle.number;
                if let Some(feat) = self.feat(leaving) {
                    profile.add_puzzle(number, feat);
                }
            }
            Mode::Lesson | Mode::Shared | Mode::Replaced => {}
        }
    }
}
