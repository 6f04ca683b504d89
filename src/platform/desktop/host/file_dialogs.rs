//! Files that the player chooses or drops, each on a thread so that the game goes on drawing.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::mpsc::Sender,
    thread,
};

use atomic_write_file::AtomicWriteFile;

use super::{ArtJob, Outbox, chooser::Chooser};
use crate::{file_trouble::FileProblem, platform::HostEvent, profile::MAX_FILE_BYTES, sharing};

fn naming(path: &Path) -> impl Fn(io::Error) -> FileProblem {
    move |error| FileProblem {
        file: path.display().to_string(),
        trouble: (&error).into(),
    }
}

/// One byte past the limit is enough for the game to refuse the file.
fn read(path: &Path, limit: usize) -> Result<Vec<u8>, FileProblem> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(naming(path))
}

/// Text is a game, and anything else a deck.
pub(super) fn take_dropped(path: PathBuf, art: &Sender<ArtJob>, outbox: Outbox) {
    let kind = path.extension().unwrap_or_default().to_ascii_lowercase();
    if path.is_file() && matches!(kind.to_str(), Some("" | "txt" | "board" | "url")) {
        thread::spawn(move || outbox.post(HostEvent::GameDropped(read(&path, sharing::MAX_BYTES))));
    } else {
        _ = art.send(ArtJob::Install(path));
    }
}

pub(super) fn choose_deck(chooser: &Chooser, art: Sender<ArtJob>) {
    chooser.open(move |dialog, _| {
        let kinds = [
            "zip", "svg", "svgz", "toml", "png", "jpg", "jpeg", "gif", "webp",
        ];
        if let Some(path) = dialog.add_filter(kinds.join(", "), &kinds).pick_file() {
            _ = art.send(ArtJob::Install(path));
        }
    });
}

pub(super) fn choose_import(chooser: &Chooser) {
    chooser.open(|dialog, outbox| {
        if let Some(path) = dialog.add_filter("JSON", &["json"]).pick_file() {
            outbox.post(HostEvent::ImportChosen(read(&path, MAX_FILE_BYTES)));
        }
    });
}

pub(super) fn offer_export(chooser: &Chooser, name: String, bytes: Vec<u8>) {
    chooser.open(move |dialog, outbox| {
        if let Some(path) = dialog.set_file_name(name).save_file() {
            let written = AtomicWriteFile::open(&path).and_then(|mut file| {
                file.write_all(&bytes)?;
                file.commit()
            });
            outbox.post(HostEvent::Exported(written.map_err(naming(&path))));
        }
    });
}
