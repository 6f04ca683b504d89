//! The stored files as they will be once the queue is written. Errors become notices.

use std::{collections::BTreeSet, io, sync::Arc};

use super::{
    SaveError, Storage, StorageNotice, WriteQueue,
    format::{FormatError, StampedName, checksum},
};

pub(super) struct Files {
    storage: Box<dyn Storage>,
    queue: Arc<WriteQueue>,
    /// Newer or unreadable: never listed, replaced or removed.
    untouchable: BTreeSet<String>,
    notices: Vec<StorageNotice>,
    list_error: Option<SaveError>,
    /// Each spell of failing gets one notice.
    is_failure_told: bool,
}

/// Why [`Files::load`] gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LoadError {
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
            queue: Arc::default(),
            untouchable: BTreeSet::new(),
            notices: Vec::new(),
            list_error: None,
            is_failure_told: false,
        }
    }

    pub(super) fn list(&mut self) -> Vec<String> {
        // The queue is read first, so that a change which is done meanwhile is not missed.
        let changes = self.queue.changes();
        let mut names = Vec::from_iter(changes.unwritten.iter().map(|(name, _)| name.clone()));
        let unwanted = changes.unwanted.clone();
        drop(changes);
        self.list_error = (self.storage.list().map(|stored| names.extend(stored)))
            .err()
            .map(SaveError::from);
        names.retain(|name| !unwanted.contains(name) && !self.untouchable.contains(name));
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
        decode: impl FnOnce(&[u8]) -> Result<T, FormatError>,
    ) -> Result<T, LoadError> {
        let Ok(contents) = self.read(name) else {
            self.untouchable.insert(name.to_owned());
            return Err(LoadError::Damaged);
        };
        let contents = contents.ok_or(LoadError::Gone)?;
        decode(&contents).map_err(|error| match error {
            FormatError::Damaged => {
                let aside = format!("{name}.{:08x}.damaged", checksum(&contents));
                self.write(&aside, contents);
                // A file with a fixed name is replaced instead, so that it is never missing.
                if StampedName::parse(name).is_some() {
                    self.remove(name);
                }
                LoadError::Damaged
            }
            FormatError::Newer => {
                self.untouchable.insert(name.to_owned());
                let file = name.to_owned();
                self.notices.push(StorageNotice::Newer { file });
                LoadError::Newer
            }
        })
    }

    pub(super) fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let changes = self.queue.changes();
        if let Some((_, contents)) = changes.unwritten.iter().find(|it| it.0 == name) {
            return Ok(Some(contents.to_vec()));
        }
        drop(changes);
        self.storage.read(name)
    }

    pub(super) fn write(&mut self, name: &str, contents: Vec<u8>) {
        self.change(name, Some(contents));
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.change(name, None);
    }

    fn change(&mut self, name: &str, contents: Option<Vec<u8>>) {
        if self.untouchable.contains(name) {
            return;
        }
        let mut changes = self.queue.changes();
        changes.unwritten.retain(|(waiting, _)| waiting != name);
        if let Some(contents) = contents {
            changes.unwanted.remove(name);
            (changes.unwritten).push_back((name.to_owned(), contents.into()));
        } else {
            changes.unwanted.insert(name.to_owned());
        }
        drop(changes);
        self.catch_up();
    }

    pub(super) fn catch_up(&self) {
        self.storage.catch_up(&self.queue);
    }

    pub(super) fn is_behind(&self) -> bool {
        !self.queue.changes().unwritten.is_empty()
    }

    pub(super) fn error(&self) -> Option<SaveError> {
        (self.queue.changes().error.clone()).or_else(|| self.list_error.clone())
    }

    pub(super) fn untouchable(&self) -> impl Iterator<Item = &str> {
        self.untouchable.iter().map(String::as_str)
    }

    pub(super) fn report_damage(&mut self, file: String, recovered: bool) {
        self.notices
            .push(StorageNotice::Damaged { file, recovered });
    }

    pub(super) fn take_notices(&mut self) -> Vec<StorageNotice> {
        let error = self.error();
        if !std::mem::replace(&mut self.is_failure_told, error.is_some()) {
            self.notices.extend(error.map(StorageNotice::CannotSave));
        }
        std::mem::take(&mut self.notices)
    }
}

impl Drop for Files {
    fn drop(&mut self) {
        self.catch_up();
    }
}
