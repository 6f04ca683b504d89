//! A game, and the form in which it is stored.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{
    GameTree,
    format::{Format, hex_id},
    game_tree::{ReplayError, SavedGameTree},
};
use crate::rules::{Board, DealName, Difficulty};

/// Leaves room to add to a clock that a file has set.
const LONGEST_GAME: Duration = Duration::from_secs(u32::MAX as u64);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    /// Chosen at random. Saving changes it if another window has taken the game another way.
    pub(crate) id: u64,
    /// `None` for a board from a file.
    pub(crate) deal: Option<DealName>,
    pub(crate) difficulty: Option<Difficulty>,
    /// The day whose daily deal this is.
    pub(crate) daily: Option<NaiveDate>,
    pub(crate) history: GameTree,
    pub(crate) elapsed: Duration,
    pub(crate) help: Help,
}

impl Game {
    /// A position, which has no deal.
    pub(crate) fn new(id: u64, start: Board) -> Self {
        Self {
            id,
            deal: None,
            difficulty: None,
            daily: None,
            history: GameTree::new(start),
            elapsed: Duration::ZERO,
            help: Help::None,
        }
    }

    pub(crate) fn of_deal(id: u64, deal: DealName) -> Self {
        Self {
            deal: Some(deal),
            ..Self::new(id, deal.board())
        }
    }

    /// A new attempt at the same cards.
    pub(crate) fn again(&self, id: u64) -> Self {
        Self {
            deal: self.deal,
            difficulty: self.difficulty,
            daily: self.daily,
            ..Self::new(id, self.start().clone())
        }
    }

    pub(crate) fn start(&self) -> &Board {
        &self.history.boards()[0]
    }

    /// Whether there is anything to lose with it: a move, or a mark of help.
    pub(crate) fn is_begun(&self) -> bool {
        self.history.is_played() || self.help != Help::None
    }

    /// Whether choosing `wanted` means going on with this game.
    pub(crate) fn is_attempt_at(&self, wanted: &Self) -> bool {
        self.start() == wanted.start()
            && self.deal.is_some() == wanted.deal.is_some()
            && wanted.daily.is_none_or(|day| self.daily == Some(day))
    }

    /// Whether one of the two starts from a position of the other, so that help serves both.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.history.all_boards().contains(other.start())
            || other.history.all_boards().contains(self.start())
    }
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedGame {
    #[serde(with = "hex_id")]
    pub(super) id: u64,
    deal: Option<DealName>,
    difficulty: Option<Difficulty>,
    pub(super) daily: Option<NaiveDate>,
    #[serde(flatten)]
    timeline: SavedGameTree,
    elapsed: Duration,
    pub(super) help: Help,
    /// The game has its result. Version 1 kept a win that was undone among the unfinished games.
    pub(super) counted: bool,
}

impl Format for SavedGame {
    const VERSION: u64 = 2;
}

impl SavedGame {
    pub(super) fn new(game: &Game, counted: bool) -> Self {
        Self {
            id: game.id,
            deal: game.deal,
            difficulty: game.difficulty,
            daily: game.daily,
            timeline: SavedGameTree::new(&game.history),
            elapsed: game.elapsed,
            help: game.help,
            counted,
        }
    }

    /// Plays the game through the rules, and puts this in the form that saving it would give.
    pub(super) fn replay(&mut self) -> Result<Game, ReplayError> {
        let game = Game {
            id: self.id,
            deal: self.deal,
            difficulty: self.difficulty,
            daily: self.daily,
            history: self.timeline.replay()?,
            elapsed: self.elapsed.min(LONGEST_GAME),
            help: self.help,
        };
        *self = Self::new(&game, self.counted);
        Ok(game)
    }

    /// As [`Game::is_begun`].
    pub(super) fn is_begun(&self) -> bool {
        self.timeline.is_played() || self.help != Help::None
    }

    /// Changes with every move, undo, branch and bookmark, but not with the clock. Never stored.
    pub(super) fn fingerprint(&self) -> u64 {
        hash(&self.timeline)
    }

    /// Like [`Self::fingerprint`], but the same all along the present line.
    pub(super) fn fingerprint_of_lines(&self) -> u64 {
        let mut timeline = self.timeline.clone();
        timeline.turns_made = 0;
        hash(&timeline)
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
