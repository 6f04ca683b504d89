//! Where files are kept: a folder, the browser's storage or memory.

use std::{
    collections::BTreeMap,
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// Named files that other windows may change between any two calls.
///
/// What is written is UTF-8, unless it is a copy of something that was read.
pub(crate) trait Storage: Send + Sync {
    /// Every name, in any order. Names that are not the profile's are ignored.
    fn list(&self) -> io::Result<Vec<String>>;

    /// A file's contents, or `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Creates or replaces a file, wholly or not at all.
    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()>;

    /// Removes a file, if it is there. Other windows may go on seeing it for a while.
    fn remove(&self, name: &str) -> io::Result<()>;
}

/// Storage that ends with the process. Clones share their contents.
#[derive(Clone, Debug, Default)]
pub(crate) struct MemoryStorage(Arc<Mutex<BTreeMap<String, Vec<u8>>>>);

impl MemoryStorage {
    fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn list(&self) -> io::Result<Vec<String>> {
        Ok(self.files().keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files().get(name).cloned())
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.files().insert(name.to_owned(), contents.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files().remove(name);
        Ok(())
    }
}
