//! Files that the player chooses or drops, each on a thread so that the game goes on drawing.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::mpsc::Sender,
    thread,
};

use atomic_write_file::AtomicWriteFile;

use super::{ArtJob, Outbox, chooser::Chooser};
use crate::{
    capped_read::read_prefix,
    file_error::FileError,
    platform::HostEvent,
    profile::MAX_FILE_BYTES,
    sharing,
    theme::{PICTURE_KINDS, Spot},
};

fn naming(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |error| FileError {
        file: path.display().to_string(),
        error_kind: (&error).into(),
    }
}

/// One byte past the limit is enough for the game to refuse the file.
fn read(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let bytes = File::open(path).and_then(|file| read_prefix(file, limit as u64 + 1));
    bytes.map_err(naming(path))
}

fn is_one_of(path: &Path, kinds: &[&str]) -> bool {
    let kind = path.extension().unwrap_or_default();
    kinds.iter().any(|it| kind.eq_ignore_ascii_case(it)) && path.is_file()
}

/// Text is a game, and a folder or a zip a deck. Pictures, with the files among them, are one deck.
pub(super) fn take_dropped(paths: Vec<PathBuf>, art: &Sender<ArtJob>, outbox: &Outbox) {
    let has_pictures = paths.iter().any(|path| is_one_of(path, &PICTURE_KINDS));
    let is_loose = |path: &PathBuf| has_pictures && path.is_file() && !is_one_of(path, &["zip"]);
    let (loose, apart): (Vec<_>, Vec<_>) = paths.into_iter().partition(is_loose);
    for path in apart {
        if is_one_of(&path, &["", "txt", "board", "url"]) {
            let outbox = outbox.clone();
            thread::spawn(move || {
                outbox.post(HostEvent::GameDropped(read(&path, sharing::MAX_BYTES)))
            });
        } else {
            _ = art.send(ArtJob::Install(vec![path]));
        }
    }
    if has_pictures {
        _ = art.send(ArtJob::Install(loose));
    }
}

pub(super) fn choose_deck(chooser: &Chooser, art: Sender<ArtJob>) {
    chooser.open(move |dialog, outbox| {
        let kinds = [
            &PICTURE_KINDS[..],
            &["zip", "toml", "xml", "json", "wav", "ogg"],
        ]
        .concat();
        let dialog = dialog.add_filter(kinds.join(", "), &kinds);
        take_dropped(dialog.pick_files().unwrap_or_default(), &art, outbox);
    });
}

pub(super) fn choose_photos(chooser: &Chooser, art: Sender<ArtJob>, spot: Option<Spot>) {
    chooser.open(move |dialog, _| {
        // Cameras write capitals, which GTK's filters tell apart. A HEIC photo gets advice.
        let kinds = PICTURE_KINDS
            .iter()
            .chain(&["heic"])
            .flat_map(|it| [it.to_string(), it.to_uppercase()]);
        let dialog = dialog.add_filter("JPEG, PNG, WebP", &Vec::from_iter(kinds));
        if let Some(paths) = dialog.pick_files() {
            _ = art.send(ArtJob::Photos(paths, spot));
        }
    });
}

pub(super) fn save_deck(chooser: &Chooser, art: Sender<ArtJob>, theme: String, name: &str) {
    let name = name.replace(|it| r#"/\:*?"<>|"#.contains(it), " ") + ".zip";
    chooser.open(move |dialog, _| {
        if let Some(path) = dialog
            .add_filter("zip", &["zip"])
            .set_file_name(name)
            .save_file()
        {
            _ = art.send(ArtJob::Save(theme, path));
        }
    });
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let written = AtomicWriteFile::open(path).and_then(|mut file| {
        file.write_all(bytes)?;
        file.commit()
    });
    written.map_err(naming(path))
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
            outbox.post(HostEvent::Exported(write(&path, &bytes)));
        }
    });
}
