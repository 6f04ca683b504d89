//! Exporting, importing, and undoing an import.

use std::io;

use super::{
    Import, ImportError, Profile, Summary,
    export::Export,
    finished,
    format::{self, StampedName, Subject},
    settings_file, shelf,
};

pub(super) const BACKUPS_KEPT: usize = 3;

impl Profile {
    /// The settings, the statistics and every game, as UTF-8 JSON.
    pub(crate) fn export(&mut self) -> Vec<u8> {
        let games = shelf::unfinished(&mut self.files, &mut self.results, usize::MAX);
        let games = games.into_iter().map(|stored| stored.saved).collect();
        let finished = self.all_finished();
        Export::new(
            self.settings.clone(),
            self.results.ledger().clone(),
            games,
            finished,
        )
        .encode()
    }

    /// What an import would replace.
    pub(crate) fn summary(&mut self) -> Summary {
        Summary {
            unfinished: shelf::unfinished(&mut self.files, &mut self.results, usize::MAX).len(),
            played: self.statistics().all().played,
        }
    }

    /// Replaces everything, having first stored an export of what was here.
    pub(crate) fn import(&mut self, import: Import) -> Result<(), ImportError> {
        let stamp = after(&self.backups());
        self.replace_with(import.0, Subject::BeforeImport, stamp)?;
        for name in self.backups().iter().rev().skip(BACKUPS_KEPT) {
            self.files.remove(&name.file());
        }
        Ok(())
    }

    /// Whether there is a latest import that has not been undone. This reads no file.
    pub(crate) fn can_undo_import(&mut self) -> bool {
        self.backup_to_restore().is_some()
    }

    /// What [`Self::undo_import`] would bring back.
    pub(crate) fn summary_before_import(&mut self) -> Result<Summary, ImportError> {
        Ok(self.read_backup()?.1.summary())
    }

    /// Brings back what the latest import replaced. What was played since is stored as a backup.
    pub(crate) fn undo_import(&mut self) -> Result<(), ImportError> {
        let (name, backup) = self.read_backup()?;
        self.replace_with(backup.0, Subject::BeforeUndo, name.stamp)?;
        // Last, so that an undo which a kill cuts short is offered again.
        self.files.remove(&name.file());
        Ok(())
    }

    /// The file that holds what the latest import replaced.
    pub(crate) fn latest_backup(&mut self) -> Option<String> {
        self.backup_to_restore().as_ref().map(StampedName::file)
    }

    /// Oldest first.
    fn backups(&mut self) -> Vec<StampedName> {
        let mut names = self.files.stamped();
        names.retain(|name| matches!(name.subject, Subject::BeforeImport | Subject::BeforeUndo));
        names
    }

    fn backup_to_restore(&mut self) -> Option<StampedName> {
        let backups = self.backups();
        let latest = backups.last()?.stamp;
        let mut backups = backups.into_iter();
        backups.rfind(|name| name.stamp == latest && name.subject == Subject::BeforeImport)
    }

    fn read_backup(&mut self) -> Result<(StampedName, Import), ImportError> {
        let name = self.backup_to_restore().ok_or(ImportError::NothingToUndo)?;
        let damaged = |detail| ImportError::Damaged { detail };
        let read = self.files.read(&name.file());
        let bytes = read.map_err(|error| damaged(error.to_string()))?;
        let bytes = bytes.ok_or(ImportError::NothingToUndo)?;
        if format::checksum(&bytes) != name.checksum {
            return Err(damaged("its checksum is wrong".into()));
        }
        Ok((name, Import::read(&bytes)?))
    }

    fn replace_with(
        &mut self,
        export: Export,
        backup: Subject,
        backup_stamp: u64,
    ) -> io::Result<()> {
        let mut old_games = self.files.stamped();
        old_games.retain(|name| name.subject.game().is_some());
        let mut new_files = vec![(backup, backup_stamp, self.export())];
        let mut stamp = after(&old_games).max(self.last_stamp);
        for game in export.finished.iter().rev() {
            for _ in 0..finished::COPIES {
                stamp += 1;
                new_files.push((Subject::Finished(game.id), stamp, format::encode(game)));
            }
        }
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
        self.kept.clear();
        shelf::remove(&mut self.files, &old_games);
        Ok(())
    }
}

/// A stamp later than all of these.
fn after(names: &[StampedName]) -> u64 {
    names.iter().max().map_or(1, |name| name.stamp + 1)
}
