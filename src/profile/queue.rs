//! The one queue of changes on their way to storage.

use std::{
    collections::{BTreeSet, VecDeque},
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::Storage;
use crate::file_error::FileErrorKind;

/// A profile adds to it, and its storage empties it, perhaps from another thread.
#[derive(Default)]
pub(crate) struct WriteQueue(Mutex<Changes>);

#[derive(Default)]
pub(super) struct Changes {
    /// Oldest first, and written in that order.
    pub(super) unwritten: VecDeque<(String, Arc<[u8]>)>,
    /// Removed only when nothing is unwritten, as their replacements may be waiting.
    pub(super) unwanted: BTreeSet<String>,
    /// Why the first unwritten file could not be written.
    pub(super) error: Option<SaveError>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub(crate) struct SaveError {
    pub(crate) cause: FileErrorKind,
    /// The system's own wording, for the command line.
    pub(crate) detail: String,
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        let (cause, detail) = ((&error).into(), error.to_string());
        Self { cause, detail }
    }
}

impl WriteQueue {
    pub(super) fn changes(&self) -> MutexGuard<'_, Changes> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Carries out the changes, up to the first write that fails. A change stays in the queue
    /// until it is done, and the queue is not locked while storage works.
    pub(crate) fn apply_to(&self, storage: &(impl Storage + ?Sized)) -> Result<(), SaveError> {
        let next = || self.changes().unwritten.front().cloned();
        while let Some((name, contents)) = next() {
            let written = storage.write(&name, &contents).map_err(SaveError::from);
            let mut changes = self.changes();
            changes.error = written.clone().err();
            written?;
            (changes.unwritten).pop_front_if(|(_, first)| Arc::ptr_eq(first, &contents));
        }
        for name in self.removable() {
            if storage.remove(&name).is_ok() {
                self.changes().unwanted.remove(&name);
            }
        }
        Ok(())
    }

    fn removable(&self) -> BTreeSet<String> {
        let mut changes = self.changes();
        if !changes.unwritten.is_empty() {
            return BTreeSet::new();
        }
        changes.error = None;
        changes.unwanted.clone()
    }
}
