//! A copy of the player's files in memory, so that no frame waits for the disk.
//!
//! A thread writes what has changed, in order, and then reads what other windows have written.
//! Nothing is removed from the disk while a write is waiting, as it may be the replacement.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    io::{self, ErrorKind},
    path::Path,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread::{self, JoinHandle},
};

use notify::{Event, RecommendedWatcher, RecursiveMode::NonRecursive, Watcher};

use crate::profile::{Storage, is_written_once};

pub(crate) struct Mirror {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
    _watcher: Option<RecommendedWatcher>,
}

struct Shared {
    disk: Box<dyn Storage>,
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    files: BTreeMap<String, Result<Vec<u8>, ErrorKind>>,
    unwritten: VecDeque<String>,
    unwanted: BTreeSet<String>,
    /// The thread has been asked for this many rounds, and has done this many.
    asked: u64,
    done: u64,
    /// Why the last round failed, and a failure that the player has yet to hear of.
    failing: Option<ErrorKind>,
    failure: Option<io::Error>,
    closing: bool,
}

impl Mirror {
    pub(crate) fn new(disk: impl Storage + 'static) -> Self {
        let shared = Arc::new(Shared {
            disk: Box::new(disk),
            state: Mutex::default(),
            changed: Condvar::new(),
        });
        let failure = shared.read_disk().err();
        shared.state().failure = failure;
        let own = shared.clone();
        let thread = Some(thread::spawn(move || own.keep_up()));
        Self {
            shared,
            thread,
            _watcher: None,
        }
    }

    /// Takes in other windows' saves as they are made. Without this, it does so after its own.
    pub(crate) fn watching(mut self, folder: &Path) -> Self {
        let shared = self.shared.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                shared.change(|_| {});
            }
        });
        let watch = |mut it: RecommendedWatcher| it.watch(folder, NonRecursive).map(|()| it);
        self._watcher = watcher.and_then(watch).ok();
        self
    }
}

impl Storage for Mirror {
    fn list(&self) -> io::Result<Vec<String>> {
        Ok(self.shared.state().files.keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let file = self.shared.state().files.get(name).cloned();
        Ok(file.transpose()?)
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.shared.change(|state| {
            state.files.insert(name.to_owned(), Ok(contents.to_vec()));
            state.unwanted.remove(name);
            state.unwritten.retain(|waiting| waiting != name);
            state.unwritten.push_back(name.to_owned());
        });
        Ok(())
    }

    fn try_write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        let failing = self.shared.state().failing;
        let Some(kind) = failing else {
            return self.write(name, contents);
        };
        // The player may have made room since, and will then succeed the next time.
        self.shared.change(|_| {});
        Err(kind.into())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.shared.change(|state| {
            state.files.remove(name);
            state.unwritten.retain(|waiting| waiting != name);
            state.unwanted.insert(name.to_owned());
        });
        Ok(())
    }

    fn is_behind(&self) -> bool {
        let state = self.shared.state();
        state.done < state.asked
    }

    fn take_failure(&self) -> Option<io::Error> {
        self.shared.state().failure.take()
    }
}

impl Drop for Mirror {
    fn drop(&mut self) {
        self.shared.change(|state| state.closing = true);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.state();
        change(&mut state);
        state.asked += 1;
        self.changed.notify_all();
    }

    fn keep_up(&self) {
        loop {
            let waited = (self.changed).wait_while(self.state(), |it| it.done == it.asked);
            let state = waited.unwrap_or_else(PoisonError::into_inner);
            let (round, closing) = (state.asked, state.closing);
            drop(state);
            let failure = self.write_disk().and(self.read_disk()).err();
            let mut state = self.state();
            state.done = round;
            state.failing = failure.as_ref().map(io::Error::kind);
            state.failure = failure.or(state.failure.take());
            if closing {
                return;
            }
        }
    }

    /// What cannot be written waits for the next round.
    fn write_disk(&self) -> io::Result<()> {
        loop {
            let mut state = self.state();
            if let Some(name) = state.unwritten.front().cloned() {
                let contents = state.files[&name].clone();
                drop(state);
                self.disk.write(&name, &contents.clone()?)?;
                let mut state = self.state();
                if state.files.get(&name) == Some(&contents) {
                    state.unwritten.retain(|waiting| *waiting != name);
                }
            } else if let Some(name) = state.unwanted.pop_first() {
                drop(state);
                self.disk.remove(&name)?;
            } else {
                return Ok(());
            }
        }
    }

    fn read_disk(&self) -> io::Result<()> {
        let mut names: BTreeSet<String> = self.disk.list()?.into_iter().collect();
        names.retain(|name| name.ends_with(".json"));
        let is_known = |name: &str| is_written_once(name) && self.state().files.contains_key(name);
        let read = |name: &String| {
            let contents = self.disk.read(name).map_err(|error| error.kind());
            Some((name.clone(), contents.transpose()?))
        };
        let news = names.iter().filter(|name| !is_known(name));
        let news: Vec<_> = news.filter_map(read).collect();

        let State {
            files,
            unwritten,
            unwanted,
            ..
        } = &mut *self.state();
        files.retain(|name, _| names.contains(name) || unwritten.contains(name));
        let is_settled = |name: &String| !unwritten.contains(name) && !unwanted.contains(name);
        files.extend(news.into_iter().filter(|(name, _)| is_settled(name)));
        Ok(())
    }
}
