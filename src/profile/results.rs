//! The statistics files. A window merges all that it finds, writes the sum under a new name, and
//! only then removes those that it merged, so no result is ever in no file.

use std::collections::BTreeSet;

use super::{
    GameResult, Progress, SaveError,
    files::{Files, LoadError},
    format::{self, FileKind, FormatError, StampedName},
    ledger::Ledger,
};

/// Each ledger is written twice, so that one damaged file costs nothing.
const COPIES: usize = 2;

/// A result stays whole until there are this many later ones: by then every window has seen it.
pub(super) const KEPT_WHOLE: usize = 100;

/// Totals cannot be merged with other totals, so none are added while a file is out of reach,
/// until the size limit comes near.
const KEPT_WHILE_OUT_OF_REACH: usize = 10_000;

/// How often to list again when other windows keep replacing what was listed.
pub(super) const LOOKS: usize = 4;

#[derive(Default)]
pub(super) struct Results {
    ledger: Ledger,
    merged: BTreeSet<StampedName>,
    /// The highest that any statistics file has had, so that no name is used twice.
    last_stamp: u64,
}

impl Results {
    pub(super) fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Takes in other windows' results, and gives every stamped name, oldest first.
    pub(super) fn refresh(&mut self, files: &mut Files) -> Vec<StampedName> {
        let mut names = Vec::new();
        let mut damaged = Vec::new();
        for _ in 0..LOOKS {
            names = files.stamped();
            let mut complete = true;
            for name in names
                .iter()
                .filter(|name| name.subject == FileKind::Statistics)
            {
                match self.merge(files, name) {
                    Err(LoadError::Gone) => complete = false,
                    Err(LoadError::Damaged) => damaged.push(name.file()),
                    Ok(()) | Err(LoadError::Newer) => {}
                }
            }
            if complete {
                break;
            }
        }
        self.merged.retain(|name| names.binary_search(name).is_ok());
        let recovered = self.ledger != Ledger::default();
        if recovered && !damaged.is_empty() {
            self.write(files);
        }
        for file in damaged {
            files.report_damage(file, recovered);
        }
        names
    }

    fn merge(&mut self, files: &mut Files, name: &StampedName) -> Result<(), LoadError> {
        self.last_stamp = self.last_stamp.max(name.stamp);
        if !self.merged.contains(name) {
            let ledger = files.load(&name.file(), |bytes| {
                let ledger: Ledger = format::decode(name, bytes)?;
                ledger
                    .has_room()
                    .then_some(ledger)
                    .ok_or(FormatError::Damaged)
            })?;
            self.ledger.merge(ledger);
            self.merged.insert(name.clone());
        }
        Ok(())
    }

    pub(super) fn add(&mut self, files: &mut Files, record: GameResult) {
        self.ledger.add(record);
        let out_of_reach = files
            .untouchable()
            .filter_map(StampedName::parse)
            .any(|name| name.subject == FileKind::Statistics);
        self.ledger.fold(match out_of_reach {
            true => KEPT_WHILE_OUT_OF_REACH,
            false => KEPT_WHOLE,
        });
        self.write(files);
    }

    /// Stores the ledger, if `change` says that it changed the progress.
    pub(super) fn improve(
        &mut self,
        files: &mut Files,
        change: impl FnOnce(&mut Progress) -> bool,
    ) {
        self.refresh(files);
        if change(&mut self.ledger.progress) {
            self.write(files);
        }
    }

    /// Replaces every result. If that cannot be stored, nothing changes.
    pub(super) fn replace(
        &mut self,
        files: &mut Files,
        mut ledger: Ledger,
    ) -> Result<(), SaveError> {
        ledger.supersede(&self.ledger);
        ledger.fold(KEPT_WHOLE);
        let contents = format::encode(&ledger);
        let name = self.next_name(&contents);
        files.write(&name.file(), contents);
        if let Some(error) = files.error() {
            files.remove(&name.file());
            return Err(error);
        }
        self.ledger = ledger;
        self.merged.insert(name);
        self.write(files);
        Ok(())
    }

    fn write(&mut self, files: &mut Files) {
        let contents = format::encode(&self.ledger);
        let replaced = std::mem::take(&mut self.merged);
        for _ in 0..COPIES {
            let name = self.next_name(&contents);
            files.write(&name.file(), contents.clone());
            self.merged.insert(name);
        }
        for name in replaced.difference(&self.merged) {
            files.remove(&name.file());
        }
    }

    fn next_name(&mut self, contents: &[u8]) -> StampedName {
        self.last_stamp += 1;
        StampedName::new(FileKind::Statistics, self.last_stamp, contents)
    }
}
