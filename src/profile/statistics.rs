//! Results, and what they add up to.

use std::collections::BTreeSet;

use chrono::{DateTime, Datelike, NaiveDate, Utc};
use serde::{Deserialize, Serialize};

use super::{Help, format::hex_id};
use crate::rules::{DealName, Difficulty};

/// How many results are listed, and keep their moves.
pub(super) const RECENT_GAMES: usize = 50;

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameResult {
    #[serde(with = "hex_id")]
    pub(crate) id: u64,
    pub(crate) deal: Option<DealName>,
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) daily: Option<NaiveDate>,
    /// False for a demonstration, however it ended.
    pub(crate) won: bool,
    pub(crate) help: Help,
    pub(crate) moves: u32,
    pub(crate) seconds: u32,
    pub(crate) ended: DateTime<Utc>,
    /// Whether it is in the totals. Before version 3 every result was, a position's too.
    #[serde(default = "yes", skip_serializing_if = "Clone::clone")]
    pub(crate) counted: bool,
}

fn yes() -> bool {
    true
}

impl GameResult {
    pub(crate) fn is_unaided_win(&self) -> bool {
        self.won && self.help == Help::None
    }
}

/// The sum of some results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) played: u32,
    /// Wins with help included.
    pub(crate) won: u32,
    pub(crate) won_with_help: u32,
    /// Wins since the last loss.
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
    /// Of the wins without help.
    pub(crate) best_seconds: Option<u32>,
    /// Of the wins without help.
    pub(crate) fewest_moves: Option<u32>,
}

impl Tally {
    fn add(&mut self, record: &GameResult) {
        let count = |total: &mut u32| *total = total.saturating_add(1);
        let lower = |best: &mut Option<u32>, new: u32| *best = Some(best.unwrap_or(new).min(new));
        count(&mut self.played);
        if !record.won {
            self.streak = 0;
            return;
        }
        count(&mut self.won);
        count(&mut self.streak);
        self.best_streak = self.best_streak.max(self.streak);
        if record.help == Help::None {
            lower(&mut self.best_seconds, record.seconds);
            lower(&mut self.fewest_moves, record.moves);
        } else {
            count(&mut self.won_with_help);
        }
    }

    fn is_possible(&self) -> bool {
        self.won <= self.played
            && self.won_with_help <= self.won
            && self.best_streak <= self.won
            && self.streak <= self.best_streak
    }
}

/// All that is kept of results once they are no longer recent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Totals {
    all: Tally,
    easy: Tally,
    medium: Tally,
    hard: Tally,
    ungraded: Tally,
    pub(super) dailies_won: BTreeSet<NaiveDate>,
}

impl Totals {
    /// Results must be added oldest first, for the streaks.
    pub(super) fn add(&mut self, record: &GameResult) {
        if !record.counted {
            return;
        }
        self.all.add(record);
        match record.difficulty {
            Some(Difficulty::Easy) => self.easy.add(record),
            Some(Difficulty::Medium) => self.medium.add(record),
            Some(Difficulty::Hard) => self.hard.add(record),
            None => self.ungraded.add(record),
        }
        self.dailies_won.extend(record.daily.filter(|_| record.won));
    }

    pub(super) fn clear_records(&mut self) {
        let Self {
            all,
            easy,
            medium,
            hard,
            ungraded,
            ..
        } = self;
        for tally in [all, easy, medium, hard, ungraded] {
            (tally.best_seconds, tally.fewest_moves) = (None, None);
            tally.best_streak = tally.streak;
        }
    }

    pub(super) fn add_up(&self) -> bool {
        let parts = [self.easy, self.medium, self.hard, self.ungraded];
        let sums = |count: fn(&Tally) -> u32| {
            parts.iter().map(count).fold(0, u32::saturating_add) == count(&self.all)
        };
        parts.iter().chain([&self.all]).all(Tally::is_possible)
            && sums(|tally| tally.played)
            && sums(|tally| tally.won)
            && sums(|tally| tally.won_with_help)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statistics {
    pub(super) totals: Totals,
    pub(super) recent: Vec<GameResult>,
}

impl Statistics {
    pub(crate) fn all(&self) -> Tally {
        self.totals.all
    }

    /// `None` gives the games that had no grade.
    pub(crate) fn by_difficulty(&self, difficulty: Option<Difficulty>) -> Tally {
        match difficulty {
            Some(Difficulty::Easy) => self.totals.easy,
            Some(Difficulty::Medium) => self.totals.medium,
            Some(Difficulty::Hard) => self.totals.hard,
            None => self.totals.ungraded,
        }
    }

    /// Up to 50 results, newest first.
    pub(crate) fn recent(&self) -> &[GameResult] {
        &self.recent
    }

    pub(crate) fn won_daily(&self, day: NaiveDate) -> bool {
        self.totals.dailies_won.contains(&day)
    }

    /// How many days in a row are won, up to today or, while today's deal waits, yesterday.
    pub(crate) fn daily_streak(&self, today: NaiveDate) -> usize {
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt);
        let days = days.skip((!self.won_daily(today)).into());
        days.take_while(|&day| self.won_daily(day)).count()
    }

    pub(crate) fn best_daily_streak(&self) -> usize {
        let days: Vec<NaiveDate> = self.dailies_won().collect();
        let streaks = days.chunk_by(|day, next| day.succ_opt() == Some(*next));
        streaks.map(<[_]>::len).max().unwrap_or(0)
    }

    /// The first day of each month whose daily deals are all won, earliest first.
    pub(crate) fn trophies(&self) -> Vec<NaiveDate> {
        let is_whole = |first: &NaiveDate| {
            first.day() == 1
                && self.dailies_won_in(*first) == usize::from(first.num_days_in_month())
        };
        self.dailies_won().filter(is_whole).collect()
    }

    /// How many daily deals are won in the month that starts on this day.
    pub(crate) fn dailies_won_in(&self, first: NaiveDate) -> usize {
        let days = first.iter_days().take(first.num_days_in_month().into());
        days.filter(|&day| self.won_daily(day)).count()
    }

    /// The days whose daily deal was won, earliest first.
    pub(crate) fn dailies_won(&self) -> impl Iterator<Item = NaiveDate> {
        self.totals.dailies_won.iter().copied()
    }
}
