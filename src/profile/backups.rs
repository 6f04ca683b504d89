//! Backups: exports of what an import, a reset or a restore replaced.

use chrono::{DateTime, Utc};

use super::{
    Import, ImportError, Profile, Summary,
    export::Export,
    format::{self, FileKind, StampedName},
    game::SavedGame,
    ledger::Ledger,
};

/// The newest backups always stay. An older backup goes only if it holds nothing of its own.
pub(super) const LATEST_KEPT: usize = 3;

/// Version 2 counted its backups from 1. A stamp this high is a time.
const FIRST_DATED: u64 = 1 << 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BackupCause {
    Import,
    Restore,
    Reset,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Backup {
    pub(crate) file: String,
    pub(crate) cause: BackupCause,
    /// For a backup of version 2, the time of its latest result.
    pub(crate) made: Option<DateTime<Utc>>,
    /// `None` if it cannot be read.
    pub(crate) summary: Option<Summary>,
}

impl Profile {
    pub(crate) fn has_backups(&mut self) -> bool {
        !self.backup_names().is_empty()
    }

    /// The latest first. This replays no game.
    pub(crate) fn backups(&mut self) -> Vec<Backup> {
        let names = self.backup_names();
        let describe = |(name, cause): (StampedName, BackupCause)| {
            let export = self.peek(&name);
            let made = match name.stamp {
                FIRST_DATED.. => DateTime::from_timestamp_millis(name.stamp as i64),
                _ => (export.as_ref()).and_then(|it| Some(it.statistics.recent().next()?.ended)),
            };
            let (file, summary) = (name.file(), export.as_ref().map(Export::summary));
            Backup {
                file,
                cause,
                made,
                summary,
            }
        };
        names.into_iter().map(describe).collect()
    }

    /// A backup is an export, and this is its file.
    pub(crate) fn read_backup(&self, file: &str) -> Result<Vec<u8>, ImportError> {
        let damaged = |detail| ImportError::Damaged { detail };
        let read = self
            .files
            .read(file)
            .map_err(|it| damaged(it.to_string()))?;
        let (name, bytes) = (StampedName::parse(file).zip(read)).ok_or(ImportError::BackupGone)?;
        match format::checksum(&bytes) == name.checksum {
            true => Ok(bytes),
            false => Err(damaged("its checksum is wrong".into())),
        }
    }

    /// Brings a backup back, and gives the backup of what that replaced.
    pub(crate) fn restore(
        &mut self,
        file: &str,
        now: DateTime<Utc>,
    ) -> Result<String, ImportError> {
        let Import(export) = Import::read(&self.read_backup(file)?)?;
        let replaced = self.replace_with(export, BackupCause::Restore, now)?;
        // Last, so that a restore which a kill cuts short can be made again.
        self.remove_backup(file);
        Ok(replaced)
    }

    pub(crate) fn remove_backup(&mut self, file: &str) {
        self.files.remove(file);
    }

    /// The latest first.
    pub(super) fn backup_names(&mut self) -> Vec<(StampedName, BackupCause)> {
        let names = self.files.stamped().into_iter().rev();
        let with_cause = |name: StampedName| match name.subject {
            FileKind::Backup(cause) => Some((name, cause)),
            FileKind::Game(_) | FileKind::Finished(_) | FileKind::Statistics => None,
        };
        names.filter_map(with_cause).collect()
    }

    pub(super) fn remove_spare_backups(&mut self) {
        let nothing = Export::new(self.settings.clone(), Ledger::default(), vec![], vec![]);
        let mut held = vec![games_and_results(nothing)];
        for (age, (name, _)) in self.backup_names().into_iter().enumerate() {
            match self.peek(&name).map(games_and_results) {
                Some(own) if age >= LATEST_KEPT && held.contains(&own) => {
                    self.files.remove(&name.file())
                }
                own => held.extend(own),
            }
        }
    }

    fn peek(&self, name: &StampedName) -> Option<Export> {
        format::decode(name, &self.files.read(&name.file()).ok()??).ok()
    }
}

/// What would be lost with a backup, in a form that is the same after an import.
fn games_and_results(mut export: Export) -> (Ledger, Vec<SavedGame>) {
    export.statistics.supersede(&Ledger::default());
    let games = export.games.into_iter().chain(export.finished);
    (
        export.statistics,
        games.filter(SavedGame::is_begun).collect(),
    )
}
