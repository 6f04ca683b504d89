//! The statistics files. A window merges all that it finds, writes the sum under a new name, and
//! only then removes those that it merged, so no result is ever in no file.

use std::{collections::BTreeSet, io};

use super::{
    Record,
    files::{Files, Miss},
    format::{self, StampedName, Subject},
    ledger::Ledger,
};

/// Each ledger is written twice, so that one damaged file costs nothing.
const COPIES: usize = 2;

/// How often to list again when other windows keep replacing what was listed.
pub(super) const LOOKS: usize = 4;

#[derive(Default)]
pub(super) struct Results {
    ledger: Ledger,
    merged: BTreeSet<StampedName>,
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
                .filter(|name| name.subject == Subject::Statistics)
            {
                match self.merge(files, name) {
                    Err(Miss::Gone) => complete = false,
                    Err(Miss::Damaged) => damaged.push(name.file()),
                    Ok(()) | Err(Miss::Newer) => {}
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

    fn merge(&mut self, files: &mut Files, name: &StampedName) -> Result<(), Miss> {
        if !self.merged.contains(name) {
            let ledger = files.load(&name.file(), |bytes| format::decode(name, bytes))?;
            self.ledger.merge(ledger);
            self.merged.insert(name.clone());
        }
        Ok(())
    }

    pub(super) fn add(&mut self, files: &mut Files, record: Record) {
        self.ledger.add(record);
        // Totals cannot be merged with other totals, so wait while some are out of reach.
        if out_of_reach(files).next().is_none() {
            self.ledger.fold();
        }
        self.write(files);
    }

    /// Replaces every result. If that cannot be stored, nothing changes.
    pub(super) fn replace(&mut self, files: &mut Files, mut ledger: Ledger) -> io::Result<()> {
        ledger.supersede(&self.ledger);
        ledger.fold();
        let contents = format::encode(&ledger);
        let name = StampedName::new(Subject::Statistics, self.next_stamp(files), &contents);
        files.try_write(&name.file(), &contents)?;
        self.ledger = ledger;
        self.merged.insert(name);
        self.write(files);
        Ok(())
    }

    fn write(&mut self, files: &mut Files) {
        let contents = format::encode(&self.ledger);
        let replaced = self.merged.clone();
        for _ in 0..COPIES {
            let name = StampedName::new(Subject::Statistics, self.next_stamp(files), &contents);
            files.write(&name.file(), contents.clone());
            self.merged.insert(name);
        }
        for name in replaced {
            files.remove(&name.file());
            self.merged.remove(&name);
        }
    }

    fn next_stamp(&self, files: &Files) -> u64 {
        let taken = out_of_reach(files).chain(self.merged.last().cloned());
        // Any other stamp is as good as the next, as every file is merged.
        taken.max().map_or(1, |name| name.stamp.wrapping_add(1))
    }
}

fn out_of_reach(files: &Files) -> impl Iterator<Item = StampedName> {
    let names = files.untouchable().filter_map(StampedName::parse);
    names.filter(|name| name.subject == Subject::Statistics)
}
