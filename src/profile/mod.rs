//! What the player keeps: games, statistics and settings.
//!
//! There are no locks. Games and statistics go in files that are written once under a name of
//! their own, and a file is removed only after its replacement is written. So the process may be
//! killed, or another window may act, between any two operations. `docs/saves.md` has the formats.

mod backups;
mod counting;
mod export;
mod files;
mod finished;
mod format;
mod game;
mod game_tree;
mod ledger;
mod lenient_json;
mod notice;
mod progress;
mod queue;
mod results;
mod saving;
mod settings;
mod settings_file;
mod shelf;
mod statistics;
mod storage;
#[cfg(test)]
mod tests;
mod transfer;
mod trend;
mod windows;

use std::collections::BTreeMap;

pub(crate) use backups::{Backup, BackupCause};
pub(crate) use counting::Leaving;
pub(crate) use export::{Import, ImportError, Summary};
pub(crate) use format::MAX_FILE_BYTES;
pub(crate) use game::{Game, Help};
pub(crate) use game_tree::{Bookmark, Branch, GameTree};
pub(crate) use notice::StorageNotice;
pub(crate) use progress::{Best, KnownPar, Medal, Progress};
pub(crate) use queue::{SaveError, WriteQueue};
pub(crate) use settings::{Settings, TableStyle, Tap};
pub(crate) use settings_file::SettingsError;
pub(crate) use statistics::{GameResult, Statistics, Tally};
pub(crate) use storage::{Storage, is_written_once};
#[cfg(test)]
pub(crate) use tests::memory::MemoryStorage;
pub(crate) use transfer::Reset;
pub(crate) use trend::{Spell, Trend};

use crate::{puzzles::PuzzleResult, rules::DealName};

/// One window's view of the player's data.
pub(crate) struct Profile {
    files: files::Files,
    settings: Settings,
    settings_error: Option<SettingsError>,
    results: results::Results,
    statistics: Statistics,
    seen: BTreeMap<u64, saving::SyncedGame>,
    kept: BTreeMap<u64, finished::SyncedFinished>,
    /// The stamp of this window's latest save.
    last_stamp: u64,
    /// The era of the games that this window has handed out.
    era: u64,
}

impl Profile {
    /// Opens whatever is stored. Trouble shows in [`Self::take_notices`].
    pub(crate) fn open(storage: Box<dyn Storage>) -> Self {
        let mut files = files::Files::new(storage);
        let (settings, settings_error) = settings_file::load(&mut files);
        let mut profile = Self {
            settings,
            settings_error,
            files,
            results: results::Results::default(),
            statistics: Statistics::default(),
            seen: BTreeMap::new(),
            kept: BTreeMap::new(),
            last_stamp: 0,
            era: 0,
        };
        // Damage is found, and told, at the start.
        shelf::unfinished(&mut profile.files, &mut profile.results, saving::SHELF);
        finished::check(&mut profile.files);
        profile.era = profile.results.ledger().progress.era;
        profile
    }

    /// What has gone wrong since the last call. Any other method may add to it.
    pub(crate) fn take_notices(&mut self) -> Vec<StorageNotice> {
        self.files.take_notices()
    }

    /// Whether anything is still waiting to be written.
    pub(crate) fn is_behind(&self) -> bool {
        self.files.is_behind()
    }

    /// Why nothing can be saved just now.
    pub(crate) fn save_error(&self) -> Option<SaveError> {
        self.files.error()
    }

    /// Tries again to write what is waiting.
    pub(crate) fn catch_up(&self) {
        self.files.catch_up();
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Why the settings file was damaged at opening.
    pub(crate) fn settings_error(&self) -> Option<&SettingsError> {
        self.settings_error.as_ref()
    }

    /// Clamps and stores the settings, if they have changed.
    pub(crate) fn set_settings(&mut self, settings: Settings) {
        let settings = settings.clamped();
        if settings != self.settings {
            settings_file::update(&mut self.files, &self.settings, &settings);
            self.settings = settings;
        }
    }

    /// A game's result, while it is among the latest hundred.
    pub(crate) fn result(&mut self, id: u64) -> Option<GameResult> {
        self.results.refresh(&mut self.files);
        self.results.ledger().record(id)
    }

    pub(crate) fn progress(&mut self) -> &Progress {
        self.results.refresh(&mut self.files);
        &self.results.ledger().progress
    }

    /// Keeps the par of a deal that was won, for its medal.
    pub(crate) fn add_par(&mut self, deal: DealName, par: KnownPar) {
        (self.results).improve(&mut self.files, |progress| progress.add_par(deal, par));
    }

    pub(crate) fn add_puzzle(&mut self, number: u32, feat: PuzzleResult) {
        (self.results).improve(&mut self.files, |progress| {
            let is_settled =
                feat >= PuzzleResult::Helped && progress.set_puzzle_helped(number, false);
            progress.add_puzzle(number, feat) || is_settled
        });
    }

    /// The mark lasts until the puzzle is solved.
    pub(crate) fn mark_puzzle_helped(&mut self, number: u32) {
        (self.results).improve(&mut self.files, |it| it.set_puzzle_helped(number, true));
    }

    pub(crate) fn add_lesson(&mut self, name: &str) {
        (self.results).improve(&mut self.files, |progress| progress.add_lesson(name));
    }

    /// The won deals whose par is not known, each with the moves of a win, the latest first.
    pub(crate) fn awaiting_par(&self) -> impl Iterator<Item = (DealName, u32)> {
        self.results.ledger().awaiting_par()
    }

    /// The results of every window, as of now.
    pub(crate) fn statistics(&mut self) -> &Statistics {
        self.results.refresh(&mut self.files);
        self.statistics = self.results.ledger().statistics();
        &self.statistics
    }
}
