//! The player's data as files in a folder. A write has reached the disk when it returns.

use std::{
    fs::{self, DirEntry, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use atomic_write_file::AtomicWriteFile;

use crate::capped_read::read_capped;
use crate::profile::{MAX_FILE_BYTES, Storage, is_written_once};

/// A partial file this old belongs to no running write.
const STALE: Duration = Duration::from_secs(3600);

pub(crate) struct FolderStorage(PathBuf);

impl FolderStorage {
    /// The folder is created by the first write.
    pub(crate) fn new(path: PathBuf) -> Self {
        let entries = fs::read_dir(&path).into_iter().flatten().flatten();
        for partial in entries.filter(is_stale_partial) {
            _ = fs::remove_file(partial.path());
        }
        Self(path)
    }
}

/// A kill in the middle of a write leaves `.NAME.RANDOM` behind.
fn is_stale_partial(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let target = || Some(name.to_str()?.strip_prefix('.')?.rsplit_once('.')?.0);
    let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    target().is_some_and(is_written_once) && age().is_some_and(|age| age > STALE)
}

impl Storage for FolderStorage {
    fn list(&self) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in unless_missing(fs::read_dir(&self.0))?.into_iter().flatten() {
            names.extend(entry?.file_name().into_string());
        }
        Ok(names)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(read_file(&self.0.join(name)))
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let mut file = AtomicWriteFile::open(self.0.join(name))?;
        file.write_all(contents)?;
        file.commit()
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.0.join(name))).map(drop)
    }
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(ErrorKind::InvalidInput.into());
    }
    read_capped(File::open(path)?, MAX_FILE_BYTES as u64)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
