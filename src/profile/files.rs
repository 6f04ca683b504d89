//! Storage that cannot fail: what cannot be written waits in memory, and trouble becomes notices.

use std::{
    collections::{BTreeSet, VecDeque},
    io,
};

use super::{
    Storage, StorageNotice,
    format::{Fault, StampedName, checksum},
};

pub(super) struct Files {
    storage: Box<dyn Storage>,
    /// Oldest first, and written in that order.
    unwritten: VecDeque<(String, Vec<u8>)>,
    /// Removed only when nothing is unwritten, as what replaces them may be waiting.
    unwanted: BTreeSet<String>,
    /// Newer or unreadable: never listed, replaced or removed.
    untouchable: BTreeSet<String>,
    notices: Vec<StorageNotice>,
    has_failed: bool,
}

/// Why [`Files::load`] gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Miss {
    /// Another window has replaced the file since it was listed.
    Gone,
    /// The caller, who knows whether there is a good copy, tells the player.
    Damaged,
    Newer,
}

impl Files {
    pub(super) fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            unwritten: VecDeque::new(),
            unwanted: BTreeSet::new(),
            untouchable: BTreeSet::new(),
            notices: Vec::new(),
            has_failed: false,
        }
    }

    pub(super) fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    pub(super) fn list(&mut self) -> Vec<String> {
        let mut names = self.storage.list().unwrap_or_else(|error| {
            self.report_failure(&error);
            Vec::new()
        });
        names.extend(self.unwritten.iter().map(|(name, _)| name.clone()));
        names.retain(|name| !self.unwanted.contains(name) && !self.untouchable.contains(name));
        names
    }

    /// The stamped files, oldest first.
    pub(super) fn stamped(&mut self) -> Vec<StampedName> {
        let files = self.list();
        let mut names: Vec<_> = files
            .iter()
            .filter_map(|file| StampedName::parse(file))
            .collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Reads and decodes a file. A damaged one is set aside, and a newer one is left alone.
    pub(super) fn load<T>(
        &mut self,
        name: &str,
        decode: impl FnOnce(&[u8]) -> Result<T, Fault>,
    ) -> Result<T, Miss> {
        let Ok(contents) = self.read(name) else {
            self.untouchable.insert(name.to_owned());
            return Err(Miss::Damaged);
        };
        let contents = contents.ok_or(Miss::Gone)?;
        decode(&contents).map_err(|fault| match fault {
            Fault::Damaged => {
                let aside = format!("{name}.{:08x}.damaged", checksum(&contents));
                self.write(&aside, contents);
                // A file with a fixed name is replaced instead, so that it is never missing.
                if StampedName::parse(name).is_some() {
                    self.remove(name);
                }
                Miss::Damaged
            }
            Fault::Newer => {
                self.untouchable.insert(name.to_owned());
                let file = name.to_owned();
                self.notices.push(StorageNotice::Newer { file });
                Miss::Newer
            }
        })
    }

    pub(super) fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match self.unwritten.iter().find(|(waiting, _)| waiting == name) {
            Some((_, contents)) => Ok(Some(contents.clone())),
            None => self.storage.read(name),
        }
    }

    pub(super) fn write(&mut self, name: &str, contents: Vec<u8>) {
        if !self.untouchable.contains(name) {
            self.unwanted.remove(name);
            self.unwritten.retain(|(waiting, _)| waiting != name);
            self.unwritten.push_back((name.to_owned(), contents));
            self.catch_up();
        }
    }

    /// Writes a new file or says why not, for a caller that can back out.
    pub(super) fn try_write(&mut self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.unwanted.remove(name);
        self.storage.try_write(name, contents)
    }

    pub(super) fn remove(&mut self, name: &str) {
        let waiting = self
            .unwritten
            .iter()
            .position(|(waiting, _)| waiting == name);
        if let Some(place) = waiting {
            self.unwritten.remove(place);
        } else if !self.untouchable.contains(name) {
            self.unwanted.insert(name.to_owned());
            self.tidy();
        }
    }

    /// Tries again to write what is waiting.
    pub(super) fn catch_up(&mut self) {
        while let Some((name, contents)) = self.unwritten.front() {
            if let Err(error) = self.storage.write(name, contents) {
                return self.report_failure(&error);
            }
            self.unwritten.pop_front();
        }
        self.tidy();
    }

    fn tidy(&mut self) {
        if self.unwritten.is_empty() {
            self.unwanted
                .retain(|name| self.storage.remove(name).is_err());
        }
    }

    pub(super) fn untouchable(&self) -> impl Iterator<Item = &str> {
        self.untouchable.iter().map(String::as_str)
    }

    pub(super) fn report_damage(&mut self, file: String, recovered: bool) {
        self.notices
            .push(StorageNotice::Damaged { file, recovered });
    }

    fn report_failure(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.has_failed, true) {
            let (trouble, detail) = (error.into(), error.to_string());
            self.notices
                .push(StorageNotice::CannotSave { trouble, detail });
        }
    }

    pub(super) fn take_notices(&mut self) -> Vec<StorageNotice> {
        if let Some(error) = self.storage.take_failure() {
            self.report_failure(&error);
        }
        std::mem::take(&mut self.notices)
    }
}

impl Drop for Files {
    fn drop(&mut self) {
        self.catch_up();
    }
}
