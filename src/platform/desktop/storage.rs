//! The player's data as files in a folder.
//!
//! A write survives a kill as soon as it returns, without waiting for the disk. A thread then
//! flushes it, and only after that removes what it replaced, so a power cut leaves a good copy.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::profile::{MAX_FILE_BYTES, Storage};

const PARTIAL_PREFIX: &str = ".simple-simon-partial-";

/// A save is several calls, and a flush among them would hold up the rest, and so the frame.
const SAVE_ENDS_WITHIN: Duration = Duration::from_millis(10);

/// A partial file this old belongs to no running write.
const STALE: Duration = Duration::from_secs(3600);

pub(crate) struct FolderStorage {
    folder: Arc<Folder>,
    /// `None` if no thread could be started; callers then wait for the disk themselves.
    flusher: Option<(mpsc::SyncSender<()>, JoinHandle<()>)>,
}

struct Folder {
    path: PathBuf,
    backlog: Mutex<Backlog>,
}

#[derive(Default)]
struct Backlog {
    unflushed: BTreeSet<String>,
    unwanted: BTreeSet<String>,
}

impl FolderStorage {
    /// The folder is created by the first write.
    pub(crate) fn new(path: PathBuf) -> Self {
        let backlog = Mutex::default();
        let folder = Arc::new(Folder { path, backlog });
        let (wake, woken) = mpsc::sync_channel(1);
        let flushed = Arc::clone(&folder);
        let thread = thread::Builder::new().name("saves".into()).spawn(move || {
            flushed.remove_stale_partials();
            for () in woken {
                thread::sleep(SAVE_ENDS_WITHIN);
                flushed.flush();
            }
        });
        let flusher = thread.ok().map(|thread| (wake, thread));
        Self { folder, flusher }
    }

    fn flush_soon(&self) {
        match &self.flusher {
            // A full channel means that the thread will wake anyway.
            Some((wake, _)) => _ = wake.try_send(()),
            None => self.folder.flush(),
        }
    }
}

impl Storage for FolderStorage {
    fn list(&self) -> io::Result<Vec<String>> {
        // Taken first: a file that the thread removes meanwhile must not be listed.
        let unwanted = self.folder.backlog().unwanted.clone();
        let mut names = Vec::new();
        let entries = unless_missing(fs::read_dir(&self.folder.path))?;
        for entry in entries.into_iter().flatten() {
            names.extend(entry?.file_name().into_string());
        }
        names.retain(|name| !unwanted.contains(name));
        Ok(names)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(read_capped(&self.folder.path.join(name)))
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        static WRITES: AtomicU64 = AtomicU64::new(0);
        let number = WRITES.fetch_add(1, Ordering::Relaxed);
        let folder = &self.folder.path;
        let partial = folder.join(format!("{PARTIAL_PREFIX}{}-{number}", std::process::id()));
        self.folder.backlog().unwanted.remove(name);
        fs::write(&partial, contents)
            .or_else(|_| fs::create_dir_all(folder).and_then(|()| fs::write(&partial, contents)))
            .and_then(|()| fs::rename(&partial, folder.join(name)))
            .inspect_err(|_| _ = fs::remove_file(&partial))?;
        self.folder.backlog().unflushed.insert(name.to_owned());
        self.flush_soon();
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let mut backlog = self.folder.backlog();
        backlog.unflushed.remove(name);
        backlog.unwanted.insert(name.to_owned());
        drop(backlog);
        self.flush_soon();
        Ok(())
    }
}

impl Drop for FolderStorage {
    fn drop(&mut self) {
        if let Some((wake, thread)) = self.flusher.take() {
            drop(wake);
            _ = thread.join();
        }
    }
}

impl Folder {
    fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn flush(&self) {
        let mut backlog = self.backlog();
        let unflushed = std::mem::take(&mut backlog.unflushed);
        let unwanted = backlog.unwanted.clone();
        drop(backlog);

        let sync = |name: &str| {
            // Windows flushes only a file that is open for writing.
            let file = File::options().write(true).open(self.path.join(name));
            unless_missing(file.and_then(|file| file.sync_all()))
        };
        let failed: Vec<_> = unflushed
            .iter()
            .filter(|name| sync(name).is_err())
            .collect();
        if !failed.is_empty() {
            return self.backlog().unflushed.extend(failed.into_iter().cloned());
        }
        // Not every system can flush a folder.
        _ = File::open(&self.path).and_then(|folder| folder.sync_all());
        for name in unwanted {
            let still_unwanted = self.backlog().unwanted.contains(&name);
            if still_unwanted && unless_missing(fs::remove_file(self.path.join(&name))).is_ok() {
                self.backlog().unwanted.remove(&name);
            }
        }
    }

    /// A kill in the middle of a write leaves its partial file behind.
    fn remove_stale_partials(&self) {
        for entry in fs::read_dir(&self.path).into_iter().flatten().flatten() {
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            let is_partial = entry
                .file_name()
                .to_string_lossy()
                .starts_with(PARTIAL_PREFIX);
            if is_partial && age().is_some_and(|age| age > STALE) {
                _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn read_capped(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(ErrorKind::InvalidInput.into());
    }
    let mut contents = Vec::new();
    File::open(path)?
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut contents)?;
    if contents.len() > MAX_FILE_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(contents)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
