//! Storage that never makes a frame wait. Reads come from a copy in memory, and one thread writes
//! the profile's queue and takes in what other windows have written.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    path::Path,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use notify::{Event, RecommendedWatcher, RecursiveMode::NonRecursive, Watcher};

use crate::profile::{Storage, WriteQueue, is_written_once};

/// How long a disk that has refused a write is left alone.
const RETRY_AFTER: Duration = Duration::from_secs(2);

pub(crate) struct BackgroundStorage {
    cache: Arc<Cache>,
    jobs: Sender<Job>,
    thread: Option<JoinHandle<()>>,
    _watcher: Option<RecommendedWatcher>,
}

enum Job {
    Write(Arc<WriteQueue>),
    Read,
    Quit,
}

/// Writes go through to the disk, so only the thread makes them.
struct Cache {
    disk: Box<dyn Storage>,
    files: Mutex<BTreeMap<String, Result<Vec<u8>, ErrorKind>>>,
}

impl BackgroundStorage {
    /// `folder` is where `disk` keeps its files, and is watched for other windows' saves.
    pub(crate) fn new(disk: impl Storage + 'static, folder: &Path) -> Self {
        let (disk, files) = (Box::new(disk), Mutex::default());
        let cache = Arc::new(Cache { disk, files });
        let (jobs, inbox) = mpsc::channel();
        // Without a watcher, other windows' saves are read after each of this one's.
        let watcher = watch(folder, jobs.clone()).ok();
        cache.read_disk();
        let shared = cache.clone();
        Self {
            cache,
            jobs,
            thread: Some(thread::spawn(move || shared.work(&inbox))),
            _watcher: watcher,
        }
    }
}

fn watch(folder: &Path, jobs: Sender<Job>) -> notify::Result<RecommendedWatcher> {
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if !event.is_ok_and(|event| event.kind.is_access()) {
            _ = jobs.send(Job::Read);
        }
    })?;
    std::fs::create_dir_all(folder)?;
    watcher.watch(folder, NonRecursive)?;
    Ok(watcher)
}

impl Storage for BackgroundStorage {
    fn list(&self) -> io::Result<Vec<String>> {
        self.cache.list()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.cache.read(name)
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.cache.write(name, contents)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.cache.remove(name)
    }

    fn catch_up(&self, queue: &Arc<WriteQueue>) {
        _ = self.jobs.send(Job::Write(queue.clone()));
    }
}

/// Quitting waits for the writes.
impl Drop for BackgroundStorage {
    fn drop(&mut self) {
        _ = self.jobs.send(Job::Quit);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Cache {
    fn files(&self) -> MutexGuard<'_, BTreeMap<String, Result<Vec<u8>, ErrorKind>>> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The watcher hears a failed write too, so a read never leads to a write: that would spin.
    fn work(&self, inbox: &Receiver<Job>) {
        let mut due: Option<(Arc<WriteQueue>, Instant)> = None;
        let mut is_quitting = false;
        while !is_quitting {
            let wait = (due.as_ref()).map_or(Duration::MAX, |(_, at)| *at - Instant::now());
            for job in inbox.recv_timeout(wait).into_iter().chain(inbox.try_iter()) {
                match job {
                    Job::Write(queue) => due = Some((queue, Instant::now())),
                    Job::Read => {}
                    Job::Quit => is_quitting = true,
                }
            }
            if let Some((queue, _)) = due.take_if(|(_, at)| is_quitting || *at <= Instant::now())
                && queue.apply_to(self).is_err()
            {
                due = Some((queue, Instant::now() + RETRY_AFTER));
            }
            self.read_disk();
        }
    }

    fn read_disk(&self) {
        // A folder that cannot be listed cannot be written either, and that is reported.
        let Ok(mut names) = self.disk.list() else {
            return;
        };
        names.retain(|name| name.ends_with(".json"));
        names.sort_unstable();
        let is_known = |name: &str| is_written_once(name) && self.files().contains_key(name);
        let read = |name: &String| {
            let contents = self.disk.read(name).map_err(|error| error.kind());
            Some((name.clone(), contents.transpose()?))
        };
        let news = Vec::from_iter(names.iter().filter(|it| !is_known(it)).filter_map(read));
        let mut files = self.files();
        files.retain(|name, _| names.binary_search(name).is_ok());
        files.extend(news);
    }
}

impl Storage for Cache {
    fn list(&self) -> io::Result<Vec<String>> {
        Ok(self.files().keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files().get(name).cloned().transpose()?)
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.disk.write(name, contents)?;
        self.files().insert(name.to_owned(), Ok(contents.to_vec()));
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.disk.remove(name)?;
        self.files().remove(name);
        Ok(())
    }
}
