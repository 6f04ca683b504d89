//! Reduced copies of big pictures, kept so that each picture is decoded once.

use std::{
    cmp::Reverse,
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, Once, PoisonError},
};

use super::raster::Raster;

/// The least height of a copy: enough for a card on a 4K screen.
const MIN_HEIGHT: u32 = 512;
/// When a run first adds to the folder, older copies past this many bytes are deleted.
const KEPT_BYTES: u64 = 256 << 20;

/// The height of the copy that a card of this height is drawn from.
pub(super) fn height_for(card_height: u32) -> u32 {
    let height = card_height.checked_next_power_of_two();
    height.unwrap_or(card_height).max(MIN_HEIGHT)
}

pub(crate) struct Reductions {
    folder: Option<PathBuf>,
    /// The copies that could not be written to the folder.
    held: Mutex<HashMap<String, Vec<u8>>>,
    pruning: Once,
}

impl Reductions {
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            held: Mutex::default(),
            pruning: Once::new(),
        }
    }

    /// The copies in memory, for a platform that has its own way to keep them.
    pub(crate) fn held(&self) -> MutexGuard<'_, HashMap<String, Vec<u8>>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn has(&self, key: &str) -> bool {
        let is_on_disk = |folder: &PathBuf| folder.join(key).exists();
        self.held().contains_key(key) || self.folder.as_ref().is_some_and(is_on_disk)
    }

    pub(super) fn get(&self, key: &str) -> Option<Raster> {
        let held = self.held().get(key).cloned();
        let on_disk = || fs::read(self.folder.as_ref()?.join(key)).ok();
        Raster::unpacked(held.or_else(on_disk)?)
    }

    pub(super) fn put(&self, key: String, raster: &Raster) {
        let bytes = raster.packed();
        let is_written = self.folder.as_ref().is_some_and(|folder| {
            self.pruning.call_once(|| prune(folder));
            let written =
                fs::create_dir_all(folder).and_then(|()| fs::write(folder.join(&key), &bytes));
            written.is_ok()
        });
        if !is_written {
            self.held().insert(key, bytes);
        }
    }
}

fn prune(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let described = entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?)));
    let mut copies: Vec<_> = described.collect();
    copies.sort_by_key(|(_, about)| Reverse(about.modified().ok()));
    let mut total = 0;
    for (path, about) in copies {
        total += about.len();
        if total > KEPT_BYTES {
            // A copy that cannot be deleted only wastes space.
            fs::remove_file(path).ok();
        }
    }
}
