//! Every result, in a form of bounded size that any two windows can merge.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{
    GameResult, Help, Progress, Statistics,
    format::{Format, STAMP_LIMIT, stamp_after},
    statistics::{RECENT_GAMES, Totals},
};
use crate::rules::DealName;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Ledger {
    /// Results with this stamp or an earlier one are in `totals`, or were replaced by an import.
    totals_through: u64,
    totals: Totals,
    /// Oldest first, one for each id.
    results: Vec<Entry>,
    /// Version 1 has none, and gets what its results show.
    #[serde(default)]
    pub(super) progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    /// Orders results even when the clock has been set back.
    stamp: u64,
    game: GameResult,
    /// The player reset the records after this result.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    ends_records: bool,
}

impl Entry {
    fn add_to(&self, totals: &mut Totals) {
        totals.add(&self.game);
        if self.ends_records {
            totals.clear_records();
        }
    }
}

impl Format for Ledger {
    const VERSION: u64 = 3;
}

impl Ledger {
    pub(super) fn contains(&self, id: u64) -> bool {
        self.record(id).is_some()
    }

    pub(super) fn record(&self, id: u64) -> Option<GameResult> {
        self.records().find(|record| record.id == id).copied()
    }

    /// The results that keep their moves, newest first.
    pub(super) fn recent(&self) -> impl Iterator<Item = &GameResult> {
        self.records().rev().take(RECENT_GAMES)
    }

    pub(super) fn is_recent(&self, id: u64) -> bool {
        self.recent().any(|record| record.id == id)
    }

    pub(super) fn add(&mut self, game: GameResult) {
        let stamp = stamp_after(self.latest_stamp(), game.ended);
        self.results.push(Entry {
            stamp,
            game,
            ends_records: false,
        });
        self.progress.add(&game);
    }

    fn latest_stamp(&self) -> u64 {
        self.results
            .last()
            .map_or(self.totals_through, |entry| entry.stamp)
    }

    /// Whether results can still be added after this ledger's.
    pub(super) fn has_room(&self) -> bool {
        let stamps = self.results.iter().map(|entry| entry.stamp);
        stamps
            .chain([self.totals_through])
            .all(|stamp| stamp < STAMP_LIMIT)
    }

    /// Merging a ledger twice is the same as merging it once.
    pub(super) fn merge(&mut self, other: Self) {
        if other.totals_through > self.totals_through {
            self.totals_through = other.totals_through;
            self.totals = other.totals;
        }
        self.results.extend(other.results);
        self.results
            .retain(|entry| entry.stamp > self.totals_through);
        // If two windows ended one game in the same instant, a win comes first and stays.
        self.results
            .sort_unstable_by_key(|entry| (entry.game.id, !entry.game.won, entry.stamp));
        self.results.dedup_by_key(|entry| entry.game.id);
        self.results
            .sort_unstable_by_key(|entry| (entry.stamp, entry.game.id));
        self.merge_progress(other.progress);
    }

    fn merge_progress(&mut self, other: Progress) {
        self.progress.merge(other);
        for entry in &self.results {
            self.progress.add(&entry.game);
        }
    }

    /// Moves all but the latest `kept` results into the totals.
    pub(super) fn fold(&mut self, kept: usize) {
        let Some(last) = self.results.iter().rev().nth(kept) else {
            return;
        };
        self.totals_through = last.stamp;
        let old = self
            .results
            .partition_point(|entry| entry.stamp <= self.totals_through);
        for entry in self.results.drain(..old) {
            entry.add_to(&mut self.totals);
        }
    }

    /// Restamps this ledger so that, in a merge, it replaces `old`.
    pub(super) fn supersede(&mut self, old: &Self) {
        let mut stamp = old.latest_stamp() + 1;
        self.totals_through = stamp;
        self.results.sort_by_key(|entry| entry.stamp);
        for entry in &mut self.results {
            stamp += 1;
            entry.stamp = stamp;
        }
        let mut imported = std::mem::take(&mut self.progress);
        imported.era = old.progress.era.saturating_add(1).max(self.totals_through);
        self.merge_progress(imported);
    }

    pub(super) fn statistics(&self) -> Statistics {
        let (mut totals, recent) = (self.totals.clone(), self.recent().copied().collect());
        self.results.iter().for_each(|it| it.add_to(&mut totals));
        Statistics { totals, recent }
    }

    /// Forgets the best times, fewest moves and best streaks, and keeps the results.
    pub(super) fn clear_records(&mut self) {
        match self.results.last_mut() {
            Some(latest) => latest.ends_records = true,
            None => self.totals.clear_records(),
        }
    }

    /// Forgets all but the puzzles and lessons.
    pub(super) fn clear(&mut self) {
        let progress = self.progress.only_exercises();
        *self = Self {
            progress,
            ..Self::default()
        };
    }

    /// The won deals whose par is not known, each with the moves of a win, the latest first.
    pub(super) fn awaiting_par(&self) -> impl Iterator<Item = (DealName, u32)> {
        let wins = self.recent().filter(|record| record.won);
        let wins = wins.filter_map(|record| Some((record.deal?, record.moves)));
        (wins.filter(|&(deal, _)| self.progress.par(deal).is_none()))
            .chain(self.progress.awaiting_par())
    }

    fn records(&self) -> impl DoubleEndedIterator<Item = &GameResult> {
        self.results.iter().map(|entry| &entry.game)
    }

    pub(super) fn dates(&self) -> impl Iterator<Item = NaiveDate> {
        let ended = self.records().map(|record| record.ended.date_naive());
        let dailies = self.records().filter_map(|record| record.daily);
        ended
            .chain(dailies)
            .chain(self.totals.dailies_won.iter().copied())
    }

    /// Checks a ledger that has no checksum to vouch for it.
    pub(super) fn validate(&self) -> Result<(), &'static str> {
        let mut ids = BTreeSet::new();
        if !self.totals.add_up() {
            Err("the totals do not add up")
        } else if !self.records().all(|record| ids.insert(record.id)) {
            Err("two results have the same id")
        } else if self
            .records()
            .any(|record| record.won && record.help == Help::Demonstration)
        {
            Err("a demonstration is marked as won")
        } else {
            Ok(())
        }
    }
}
