//! The system's file choosers, each on a thread so that the game goes on drawing.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
    sync::mpsc::Sender,
    thread,
};

use atomic_write_file::AtomicWriteFile;
use rfd::FileDialog;

use super::{ArtJob, Outbox};
use crate::{file_trouble::FileProblem, platform::HostEvent, profile::MAX_FILE_BYTES};

fn naming(path: &Path) -> impl Fn(io::Error) -> FileProblem {
    move |error| FileProblem {
        file: path.display().to_string(),
        trouble: (&error).into(),
    }
}

pub(super) fn choose_deck(art: Sender<ArtJob>) {
    thread::spawn(move || {
        let kinds = [
            "zip", "svg", "svgz", "toml", "png", "jpg", "jpeg", "gif", "webp",
        ];
        if let Some(path) = FileDialog::new()
            .add_filter(kinds.join(", "), &kinds)
            .pick_file()
        {
            _ = art.send(ArtJob::Install(path));
        }
    });
}

pub(super) fn choose_import(outbox: Outbox) {
    thread::spawn(move || {
        if let Some(path) = FileDialog::new().add_filter("JSON", &["json"]).pick_file() {
            let mut bytes = Vec::new();
            // One byte past the limit is enough for the import to refuse it.
            let read = File::open(&path)
                .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
            outbox.post(HostEvent::ImportChosen(
                read.map(|_| bytes).map_err(naming(&path)),
            ));
        }
    });
}

pub(super) fn offer_export(name: String, bytes: Vec<u8>, outbox: Outbox) {
    thread::spawn(move || {
        if let Some(path) = FileDialog::new().set_file_name(name).save_file() {
            let written = AtomicWriteFile::open(&path).and_then(|mut file| {
                file.write_all(&bytes)?;
                file.commit()
            });
            outbox.post(HostEvent::Exported(written.map_err(naming(&path))));
        }
    });
}
