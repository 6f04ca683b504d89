//! Export and import: the whole profile as one file.

use std::{collections::BTreeSet, io};

use chrono::Datelike;
use serde::{Deserialize, Serialize};

use super::{
    MAX_FILE_BYTES, Profile, Settings,
    format::{self, StampedName, Subject, VERSION},
    game::SavedGame,
    ledger::Ledger,
    settings_file, shelf, typed_json,
};

const FORMAT: &str = "simple-simon-export";
const MAX_GAMES: usize = 5000;
pub(super) const BACKUPS_KEPT: usize = 3;

#[derive(Serialize, Deserialize)]
struct Export {
    format: String,
    settings: Settings,
    statistics: Ledger,
    /// Most recently saved first.
    games: Vec<SavedGame>,
}

/// Why an import changed nothing. Details are in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ImportError {
    #[error("the file is over the limit of 4 MiB or 5,000 unfinished games")]
    TooLarge,
    #[error("this is not a file exported from Simple Simon")]
    NotAnExport,
    #[error("the file is from a newer version of Simple Simon; update this one first")]
    Newer,
    #[error("the file is damaged: {detail}")]
    Damaged { detail: String },
    #[error("the imported data cannot be saved: {cause}")]
    CannotSave { cause: String },
}

impl Profile {
    /// The settings, the statistics and every unfinished game, as UTF-8 JSON.
    pub(crate) fn export(&mut self) -> Vec<u8> {
        let games = shelf::unfinished(&mut self.files, &mut self.results, usize::MAX);
        format::encode(&Export {
            format: FORMAT.into(),
            settings: self.settings.clone(),
            statistics: self.results.ledger().clone(),
            games: games.into_iter().map(|shelved| shelved.saved).collect(),
        })
    }

    /// Replaces everything with an export, having first stored an export of what was here.
    pub(crate) fn import(&mut self, bytes: &[u8]) -> Result<(), ImportError> {
        let export = Export::read(bytes)?;
        self.replace_with(export)
            .map_err(|error| ImportError::CannotSave {
                cause: error.to_string(),
            })
    }

    /// The file that holds what the latest import replaced.
    pub(crate) fn latest_backup(&mut self) -> Option<String> {
        self.backups().last().map(StampedName::file)
    }

    fn backups(&mut self) -> Vec<StampedName> {
        let mut names = self.files.stamped();
        names.retain(|name| name.subject == Subject::BeforeImport);
        names
    }

    fn replace_with(&mut self, export: Export) -> io::Result<()> {
        let old_games = shelf::by_game(self.files.stamped()).concat();
        let old_backups = self.backups();
        let after = |names: &[StampedName]| names.iter().max().map_or(1, |name| name.stamp + 1);
        let mut new_files = vec![(Subject::BeforeImport, after(&old_backups), self.export())];
        let mut stamp = after(&old_games).max(self.last_stamp);
        for game in export.games.iter().rev() {
            stamp += 1;
            new_files.push((Subject::Game(game.id), stamp, format::encode(game)));
        }

        let mut written = Vec::new();
        let stored = new_files
            .iter()
            .try_for_each(|(subject, stamp, contents)| {
                let name = StampedName::new(*subject, *stamp, contents);
                self.files.try_write(&name.file(), contents)?;
                written.push(name);
                Ok(())
            })
            .and_then(|()| self.results.replace(&mut self.files, export.statistics));
        if stored.is_err() {
            shelf::remove(&mut self.files, &written);
            return stored;
        }

        self.settings = export.settings.clamped();
        settings_file::replace(&mut self.files, &self.settings);
        self.seen.clear();
        shelf::remove(&mut self.files, &old_games);
        for name in old_backups.iter().rev().skip(BACKUPS_KEPT - 1) {
            self.files.remove(&name.file());
        }
        Ok(())
    }
}

impl Export {
    fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        #[derive(Deserialize)]
        struct Header {
            format: String,
            version: u64,
        }
        let damaged = |detail: String| ImportError::Damaged { detail };
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ImportError::TooLarge);
        }
        let json = typed_json::tidy(bytes);
        if !json.contains(FORMAT) {
            return Err(ImportError::NotAnExport);
        }
        let header: Header =
            serde_json::from_str(&json).map_err(|error| damaged(error.to_string()))?;
        if header.format != FORMAT {
            return Err(ImportError::NotAnExport);
        }
        if header.version > VERSION {
            return Err(ImportError::Newer);
        }
        let export: Self =
            serde_json::from_str(&json).map_err(|error| damaged(error.to_string()))?;
        if export.games.len() > MAX_GAMES {
            return Err(ImportError::TooLarge);
        }
        export.validate().map_err(damaged)?;
        Ok(export)
    }

    fn validate(&self) -> Result<(), String> {
        self.statistics.validate()?;
        let dailies = self.games.iter().filter_map(|game| game.daily);
        let mut dates = dailies.chain(self.statistics.dates());
        if let Some(date) = dates.find(|date| !(1..=9999).contains(&date.year())) {
            return Err(format!("the date {date} is out of range"));
        }
        let mut ids = BTreeSet::new();
        for (number, saved) in (1..).zip(&self.games) {
            let game = saved
                .replay()
                .map_err(|error| format!("game {number}: {error}"))?;
            if !ids.insert(saved.id) {
                return Err(format!("game {number} has the id of an earlier one"));
            }
            if !saved.counted && self.statistics.contains(saved.id) {
                return Err(format!(
                    "game {number} has a result, yet is listed as unfinished"
                ));
            }
            if game.history.board().is_won() {
                return Err(format!("game {number} is won, yet is listed as unfinished"));
            }
        }
        Ok(())
    }
}
