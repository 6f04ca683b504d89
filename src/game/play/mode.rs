//! What kind of game is on the table, and all that follows from that.

use bevy::prelude::*;
use chrono::Utc;

use super::{commands::Mover, current::Current, exercise::ExerciseRef};
use crate::profile::{GameResult, Help, Leaving, Profile};

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    /// A game that gets a result, once: when it is won or given up.
    Attempt,
    /// An attempt that has its result, so moves are only looking. Old results are not kept whole.
    Finished(Option<GameResult>),
    /// Someone else's moves, to look at.
    Shared,
    Exercise(ExerciseRef),
    /// The table shows a copy of this game, a move to a turn. What is tried there is not kept.
    Sandbox(Box<Current>),
    /// An import has replaced the data that this game belonged to.
    Replaced,
}

/// What a [`Mode`] allows.
#[derive(Clone, Copy, Default)]
pub struct Allowed {
    /// The game can be won or lost, so it has a clock and a grade.
    pub result: bool,
    /// The game is played from its start to a win: it has a par, and can be copied to a sandbox.
    pub whole_game: bool,
    /// Moves are not judged one by one: mixed suits can be dragged, and Finish is offered.
    pub free_play: bool,
    /// Help marks and the grade are recorded.
    pub notes: bool,
    /// The game comes to the table only to be looked through.
    pub only_looking: bool,
    /// Restart deals the cards again as a new attempt.
    pub new_attempt: bool,
}

impl Mode {
    pub fn allows(&self) -> Allowed {
        let game = Allowed {
            whole_game: true,
            free_play: true,
            ..default()
        };
        match self {
            Self::Attempt => Allowed {
                result: true,
                notes: true,
                ..game
            },
            Self::Finished(_) => Allowed {
                only_looking: true,
                new_attempt: true,
                ..game
            },
            Self::Shared => Allowed {
                only_looking: true,
                ..game
            },
            Self::Exercise(exercise) => {
                let has_goal = exercise.answer().is_some();
                Allowed {
                    free_play: !has_goal,
                    notes: !exercise.is_coached(),
                    ..default()
                }
            }
            Self::Sandbox(_) | Self::Replaced => Allowed::default(),
        }
    }
}

impl Current {
    pub fn allows(&self) -> Allowed {
        self.mode.allows()
    }

    /// The game that a sandbox is a copy of.
    pub fn original(&self) -> Option<&Self> {
        let Mode::Sandbox(original) = &self.mode else {
            return None;
        };
        Some(original)
    }

    pub(super) fn own_game_mut(&mut self) -> &mut Self {
        match self.mode {
            Mode::Sandbox(ref mut original) => original,
            _ => self,
        }
    }

    pub fn is_shared(&self) -> bool {
        self.mode == Mode::Shared
    }

    pub(super) fn is_replaced(&self) -> bool {
        self.mode == Mode::Replaced
    }

    pub fn exercise(&self) -> Option<&ExerciseRef> {
        let Mode::Exercise(exercise) = &self.mode else {
            return None;
        };
        Some(exercise)
    }

    pub fn result(&self) -> Option<GameResult> {
        let Mode::Finished(result) = self.mode else {
            return None;
        };
        result
    }

    /// Saves what the mode keeps. What counts is the rule in `profile/counting.rs`.
    pub fn store(&mut self, profile: &mut Profile, leaving: Leaving) {
        let goal = self.goal();
        match &mut self.mode {
            // Only completion wins a game.
            Mode::Attempt if self.game.history.board().is_won() => {}
            Mode::Attempt | Mode::Finished(_) => {
                // The profile makes the same result, the first time that it sees the game won.
                let now = self.result().map_or_else(Utc::now, |it| it.ended);
                profile.leave(&mut self.game, leaving, now);
                self.take_result(profile);
            }
            Mode::Exercise(exercise) => exercise.store(&mut self.game, goal, profile),
            Mode::Sandbox(original) => original.store(profile, leaving),
            Mode::Shared | Mode::Replaced => {}
        }
    }

    /// The last suit has gone home. Says whether that is a win, and not a look at one.
    pub(super) fn win(&mut self, by: Mover, profile: &mut Profile) -> bool {
        match self.mode {
            Mode::Attempt => {
                profile.refresh(&mut self.game);
                if self.take_result(profile) {
                    return false;
                }
                // A player who takes over before the last move wins, with help.
                if by == Mover::Demonstration {
                    self.game.help = Help::Demonstration;
                }
                self.mode = Mode::Finished(self.game.conclude(Leaving::Keep, Utc::now()));
                true
            }
            Mode::Exercise(_) => by != Mover::Redo && self.goal().is_none(),
            Mode::Finished(_) | Mode::Shared | Mode::Sandbox(_) | Mode::Replaced => false,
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
