//! Where files are kept: a folder, or the browser's storage.

use std::{io, sync::Arc};

use super::WriteQueue;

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

    /// Removes a file, if it is there.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Empties the queue as far as it can: now or, for a slow storage, in the background.
    fn catch_up(&self, queue: &Arc<WriteQueue>) {
        // The queue keeps the error.
        _ = queue.apply_to(self);
    }
}

/// Whether a file of this name always has the same contents.
pub(crate) fn is_written_once(name: &str) -> bool {
    super::format::StampedName::parse(name).is_some()
}
