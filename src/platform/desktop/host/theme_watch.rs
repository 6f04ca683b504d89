//! Telling the game when the open theme's files change.

use std::{
    path::PathBuf,
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::Outbox;
use crate::{jobs::LibraryEvent, platform::HostEvent};

/// An editor saves in several steps; the reload waits until they have stopped.
const QUIET: Duration = Duration::from_millis(120);

pub(super) struct ThemeWatch {
    changes: Sender<()>,
    /// Dropping a watcher ends its watch.
    watching: Option<(Vec<PathBuf>, RecommendedWatcher)>,
}

impl ThemeWatch {
    pub(super) fn start(outbox: Outbox) -> Self {
        let (changes, noticed) = mpsc::channel();
        thread::spawn(move || {
            while noticed.recv().is_ok() {
                while noticed.recv_timeout(QUIET).is_ok() {}
                outbox.post(HostEvent::Deck(LibraryEvent::ThemesChanged));
            }
        });
        Self {
            changes,
            watching: None,
        }
    }

    /// Watches a theme's own files, and the folders where a theme can appear to override it.
    pub(super) fn follow(&mut self, theme: Vec<PathBuf>, folders: Vec<PathBuf>) {
        let folders: Vec<PathBuf> = folders
            .iter()
            .flat_map(|folder| folder.canonicalize())
            .collect();
        let all = [theme.clone(), folders.clone()].concat();
        if self
            .watching
            .as_ref()
            .is_some_and(|(paths, _)| *paths == all)
        {
            return;
        }
        let (changes, ours) = (self.changes.clone(), all.clone());
        let notice = move |event: notify::Result<Event>| {
            let matters = |path: &PathBuf| {
                // Editors keep their swap files under hidden names.
                let name = path.file_name().unwrap_or_default().as_encoded_bytes();
                !name.starts_with(b".") && ours.iter().any(|our| path.starts_with(our))
            };
            // Our own reading shows up as access.
            if let Ok(event) = event
                && !event.kind.is_access()
                && event.paths.iter().any(matters)
            {
                _ = changes.send(());
            }
        };
        // With no watch to be had, the game only loses its live reloading.
        let Ok(mut watcher) = notify::recommended_watcher(notice) else {
            return;
        };
        // Editors replace a file by renaming over it, which only its folder sees.
        let parents = theme.iter().filter_map(|path| path.parent());
        for folder in folders.iter().map(PathBuf::as_path).chain(parents) {
            _ = watcher.watch(folder, RecursiveMode::NonRecursive);
        }
        for folder in theme.iter().filter(|path| path.is_dir()) {
            _ = watcher.watch(folder, RecursiveMode::Recursive);
        }
        self.watching = Some((all, watcher));
    }
}
