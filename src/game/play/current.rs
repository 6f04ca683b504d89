//! The game on the table, and what follows from its mode.

use bevy::prelude::*;
use chrono::Utc;

use super::{Leaving, LessonStep, Objection, PuzzleState, lesson, turn};
use crate::{
    profile::{Game, Help, Profile, Record},
    puzzles::Puzzle,
    rules::{Board, Move},
};

/// Anyone may read it. Only the command queue changes the position or the mode.
#[derive(Resource, Clone, Debug, PartialEq, Deref)]
pub(crate) struct Current {
    #[deref]
    pub(super) game: Game,
    pub(super) mode: Mode,
    /// Help here would also serve another game in progress, which has had none.
    pub(super) overlaps_unaided_game: bool,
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

impl Current {
    pub fn new(game: Game, mode: Mode) -> Self {
        Self {
            game,
            mode,
            overlaps_unaided_game: false,
        }
    }

    pub fn lesson() -> Self {
        Self::new(Game::new(0, lesson::board()), Mode::Lesson)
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

    /// Whether help now would mark a game that has had none: this one, or another of its cards.
    pub fn help_would_mark(&self) -> bool {
        let game = self.reviewed().unwrap_or(self);
        game.overlaps_unaided_game || game.mode == Mode::Attempt && game.help == Help::None
    }

    pub fn overlaps_unaided_game(&self) -> bool {
        self.reviewed().unwrap_or(self).overlaps_unaided_game
    }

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

    /// Saves what the mode keeps, and takes in what the profile then knows of it.
    pub fn store(&mut self, profile: &mut Profile, leaving: Leaving) {
        match &mut self.mode {
            Mode::Attempt | Mode::Finished(_) => {
                // The profile makes the same record, the first time that it sees the game won.
                let now = self.result().map_or_else(Utc::now, |it| it.ended);
                profile.leave(&mut self.game, leaving, now);
                self.take_result(profile);
            }
            Mode::Review(reviewed) => reviewed.store(profile, leaving),
            Mode::Puzzle(puzzle) => {
                let number = puzzle.number;
                if profile.progress().is_puzzle_helped(number) {
                    self.game.help = Help::Hints;
                }
                if let Some(feat) = self.feat() {
                    profile.add_puzzle(number, feat);
                }
            }
            Mode::Lesson | Mode::Shared | Mode::Replaced => {}
        }
    }

    /// Whether the game has its result, which another window may have given it.
    pub(super) fn take_result(&mut self, profile: &mut Profile) -> bool {
        let has_result = profile.has_result(&self.game);
        if has_result {
            self.mode = Mode::Finished(profile.result(self.id).or(self.result()));
        }
        has_result
    }
}
