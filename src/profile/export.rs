//! The file that holds a whole profile, and the checks that it must pass to be imported.

use std::{collections::BTreeSet, fmt::Display};

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{
    MAX_FILE_BYTES, SaveError, Settings,
    format::{self, Format},
    game::SavedGame,
    ledger::Ledger,
    lenient_json,
};
use crate::encoding;

const FORMAT: &str = "simple-simon-export";
const MAX_GAMES: usize = 5000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Export {
    format: String,
    pub(super) settings: Settings,
    pub(super) statistics: Ledger,
    /// Most recently saved first.
    pub(super) games: Vec<SavedGame>,
    /// Latest result first. Version 1 has none.
    #[serde(default)]
    pub(super) finished: Vec<SavedGame>,
}

impl Format for Export {
    const VERSION: u64 = 3;
}

/// An export that has passed every check, and has changed nothing yet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Import(pub(super) Export);

/// How much a profile or an export holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) played: u32,
    pub(crate) unfinished: usize,
}

/// Why an import changed nothing. Each `detail` is in English, for the command line.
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
    #[error("the imported data cannot be saved: {0}")]
    CannotSave(#[from] SaveError),
    #[error("the backup is no longer there")]
    BackupGone,
}

impl Import {
    /// Checks the whole file, and replays every game in it.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        Export::read(bytes).map(Self)
    }

    pub(crate) fn summary(&self) -> Summary {
        self.0.summary()
    }
}

impl Export {
    pub(super) fn new(
        settings: Settings,
        statistics: Ledger,
        games: Vec<SavedGame>,
        finished: Vec<SavedGame>,
    ) -> Self {
        Self {
            format: FORMAT.into(),
            settings,
            statistics,
            games,
            finished,
        }
    }

    pub(super) fn summary(&self) -> Summary {
        Summary {
            played: self.statistics.statistics().all().played,
            unfinished: self.games.iter().filter(|game| game.is_begun()).count(),
        }
    }

    /// A file that is too large to import would be no use, so the oldest finished games give way.
    pub(super) fn encode(mut self) -> Vec<u8> {
        let whole = format::encode(&self);
        // The command line adds a line end.
        let mut excess = (whole.len() + 1).saturating_sub(MAX_FILE_BYTES);
        if excess == 0 {
            return whole;
        }
        while excess > 0
            && let Some(oldest) = self.finished.pop()
        {
            let bytes = serde_json::to_vec(&oldest).map_or(0, |json| json.len());
            excess = excess.saturating_sub(bytes);
        }
        format::encode(&self)
    }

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
        let text = encoding::decode(bytes);
        if !text.contains(FORMAT) {
            return Err(ImportError::NotAnExport);
        }
        let json: serde_json::Value =
            lenient_json::parse(&text).map_err(|error| damaged(error.to_string()))?;
        // The saves' own reader serves here too, as a second one would add to the web's download.
        let json = json.to_string().into_bytes();
        let header: Header = serde_json::from_slice(&json).map_err(misshapen)?;
        if header.format != FORMAT {
            return Err(ImportError::NotAnExport);
        }
        if header.version > Self::VERSION {
            return Err(ImportError::Newer);
        }
        let mut export: Self = serde_json::from_slice(&json).map_err(misshapen)?;
        if export.games.len() > MAX_GAMES {
            return Err(ImportError::TooLarge);
        }
        export.validate().map_err(damaged)?;
        Ok(export)
    }

    fn validate(&mut self) -> Result<(), String> {
        self.statistics.validate()?;
        let dailies = self
            .games
            .iter()
            .chain(&self.finished)
            .filter_map(|game| game.daily);
        let is_odd = |date: &NaiveDate| !(1..=9999).contains(&date.year());
        if let Some(date) = dailies.chain(self.statistics.dates()).find(is_odd) {
            return Err(format!("the date {date} is out of range"));
        }
        let mut ids = BTreeSet::new();
        for (number, saved) in (1..).zip(&mut self.games) {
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
        ids.clear();
        for (number, saved) in (1..).zip(&mut self.finished) {
            let fault = |fault: &dyn Display| format!("finished game {number}: {fault}");
            if !ids.insert(saved.id) || !self.statistics.contains(saved.id) {
                return Err(fault(&"it has no result of its own"));
            }
            saved.replay().map_err(|error| fault(&error))?;
        }
        Ok(())
    }
}

/// Leaves out the error's position, which is in the rewritten text and not in the file.
fn misshapen(error: serde_json::Error) -> ImportError {
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(&*text, |it| it.0);
    ImportError::Damaged {
        detail: cause.to_owned(),
    }
}
