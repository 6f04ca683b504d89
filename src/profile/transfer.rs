//! Exporting everything, and replacing it: by an import or a reset.

use chrono::{DateTime, Utc};

use super::{
    BackupCause, Import, ImportError, Profile, SaveError, Summary,
    export::Export,
    finished,
    format::{self, FileKind, StampedName},
    settings_file, shelf,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reset {
    /// Every result, with its moves and its medal. Games in progress, puzzles and lessons stay.
    Statistics,
    /// The best times, fewest moves and best streaks.
    Records,
}

impl Profile {
    /// The settings, the statistics and every game, as UTF-8 JSON.
    pub(crate) fn export(&mut self) -> Vec<u8> {
        self.everything().encode()
    }

    /// What an import would replace.
    pub(crate) fn summary(&mut self) -> Summary {
        let games = shelf::unfinished(&mut self.files, &mut self.results, usize::MAX);
        Summary {
            unfinished: games.iter().filter(|it| it.game.is_begun()).count(),
            played: self.statistics().all().played,
        }
    }

    /// Replaces everything, and gives the backup of what was here.
    pub(crate) fn import(
        &mut self,
        import: Import,
        now: DateTime<Utc>,
    ) -> Result<String, ImportError> {
        Ok(self.replace_with(import.0, BackupCause::Import, now)?)
    }

    /// Gives the backup of what was here.
    pub(crate) fn reset(&mut self, what: Reset, now: DateTime<Utc>) -> Result<String, SaveError> {
        let mut export = self.everything();
        match what {
            Reset::Statistics => {
                export.statistics.clear();
                export.finished.clear();
            }
            Reset::Records => export.statistics.clear_records(),
        }
        self.replace_with(export, BackupCause::Reset, now)
    }

    fn everything(&mut self) -> Export {
        let games = shelf::unfinished(&mut self.files, &mut self.results, usize::MAX);
        let games = games.into_iter().map(|stored| stored.saved).collect();
        let (finished, ledger) = (self.all_finished(), self.results.ledger().clone());
        Export::new(self.settings.clone(), ledger, games, finished)
    }

    /// The backup is written first and the statistics last: that one write makes the change.
    pub(super) fn replace_with(
        &mut self,
        export: Export,
        cause: BackupCause,
        now: DateTime<Utc>,
    ) -> Result<String, SaveError> {
        let mut old_games = self.files.stamped();
        self.take_stamp(&old_games, now);
        old_games.retain(|name| name.subject.game().is_some());
        let latest = self
            .backup_names()
            .first()
            .map_or(0, |(name, _)| name.stamp);
        let mut new_files = vec![(
            FileKind::Backup(cause),
            format::stamp_after(latest, now),
            self.export(),
        )];
        let finished = export.finished.iter().rev();
        let finished =
            finished.flat_map(|game| [(FileKind::Finished(game.id), game); finished::COPIES]);
        let unfinished = export
            .games
            .iter()
            .rev()
            .map(|game| (FileKind::Game(game.id), game));
        for (subject, game) in finished.chain(unfinished) {
            self.last_stamp += 1;
            new_files.push((subject, self.last_stamp, format::encode(game)));
        }

        let mut written = Vec::new();
        for (subject, stamp, contents) in new_files {
            let name = StampedName::new(subject, stamp, &contents);
            self.files.write(&name.file(), contents);
            written.push(name);
        }
        if let Err(error) = self.results.replace(&mut self.files, export.statistics) {
            written.reverse();
            shelf::remove(&mut self.files, &written);
            return Err(error);
        }

        self.settings = export.settings.clamped();
        settings_file::replace(&mut self.files, &self.settings);
        self.begin_era();
        shelf::remove(&mut self.files, &old_games);
        self.remove_spare_backups();
        Ok(written[0].file())
    }
}
