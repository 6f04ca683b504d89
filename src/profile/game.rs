//! A game in progress, and the form in which it is stored.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::format::hex_id;
use crate::rules::{Board, Deal, Difficulty, History, Move, Refusal};

/// Leaves room to add to a clock that a file has set.
const LONGEST_GAME: Duration = Duration::from_secs(u32::MAX as u64);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    /// Chosen at random. Saving changes it if another window has taken the game another way.
    pub(crate) id: u64,
    /// `None` for a board from a file.
    pub(crate) deal: Option<Deal>,
    pub(crate) difficulty: Option<Difficulty>,
    /// The day whose daily deal this is.
    pub(crate) daily: Option<NaiveDate>,
    pub(crate) history: History,
    pub(crate) elapsed: Duration,
    pub(crate) help: Help,
}

/// The most help that the player has had in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Help {
    #[default]
    None,
    /// A win is marked as helped.
    Hints,
    /// The game cannot count as won.
    Demonstration,
}

/// From, to and cards, with columns counted from 1.
type SavedMove = [u8; 3];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedGame {
    #[serde(with = "hex_id")]
    pub(super) id: u64,
    deal: Option<Deal>,
    difficulty: Option<Difficulty>,
    pub(super) daily: Option<NaiveDate>,
    start: Board,
    /// Undone turns included.
    turns: Vec<Vec<SavedMove>>,
    turns_made: usize,
    elapsed: Duration,
    help: Help,
    /// The game has its result already: the player won, and then undid.
    pub(super) counted: bool,
}

/// Why a saved game does not replay.
#[derive(Debug, thiserror::Error)]
pub(super) enum ReplayError {
    #[error("turn {turn} is not legal: {refusal}")]
    Illegal { turn: usize, refusal: Refusal },
    #[error("it has made more turns than it lists")]
    PastTheEnd,
}

impl SavedGame {
    pub(super) fn new(game: &Game) -> Self {
        let history = &game.history;
        let save = |step: &Move| [step.from + 1, step.to + 1, step.cards].map(|n| n as u8);
        let turns = history.turns().iter().chain(history.undone_turns());
        Self {
            id: game.id,
            deal: game.deal,
            difficulty: game.difficulty,
            daily: game.daily,
            start: history.boards()[0].clone(),
            turns: turns.map(|turn| turn.iter().map(save).collect()).collect(),
            turns_made: history.turns().len(),
            elapsed: game.elapsed,
            help: game.help,
            counted: false,
        }
    }

    pub(super) fn replay(&self) -> Result<Game, ReplayError> {
        let load = |step: &SavedMove| {
            let [from, to, cards] = step.map(usize::from);
            // Column 0 becomes one that the rules refuse.
            Move::new(from.wrapping_sub(1), to.wrapping_sub(1), cards)
        };
        let mut history = History::new(self.start.clone());
        for (turn, moves) in (1..).zip(&self.turns) {
            let moves: Vec<Move> = moves.iter().map(load).collect();
            let played = history.play(&moves);
            played.map_err(|refusal| ReplayError::Illegal { turn, refusal })?;
        }
        if !history.seek(self.turns_made) {
            return Err(ReplayError::PastTheEnd);
        }
        Ok(Game {
            id: self.id,
            deal: self.deal,
            difficulty: self.difficulty,
            daily: self.daily,
            history,
            elapsed: self.elapsed.min(LONGEST_GAME),
            help: self.help,
        })
    }

    /// Whether a move was made, even if it was undone.
    pub(super) fn is_played(&self) -> bool {
        !self.turns.is_empty()
    }

    /// Whether this game has every turn of `other`, so that replacing `other` loses none.
    pub(super) fn contains(&self, other: &Self) -> bool {
        self.start == other.start && self.turns.starts_with(&other.turns)
    }

    /// Changes with every move, undo and redo, but not with the clock. Never stored.
    pub(super) fn fingerprint(&self) -> u64 {
        hash(&(&self.start, &self.turns, self.turns_made))
    }

    /// Makes this a game of its own.
    pub(super) fn take_fresh_id(&mut self, stamp: u64) {
        self.id = hash(&(self.id, self.fingerprint(), stamp));
    }
}

fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
