//! The system's file dialog: one at a time, over the game's window, on a thread of its own.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use rfd::FileDialog;

use super::Outbox;
use crate::platform::HostEvent;

#[derive(Clone)]
pub(super) struct Chooser {
    outbox: Outbox,
    over_window: Arc<OnceLock<FileDialog>>,
    is_open: Arc<AtomicBool>,
}

impl Chooser {
    pub(super) fn new(outbox: Outbox) -> Self {
        Self {
            outbox,
            over_window: Arc::default(),
            is_open: Arc::default(),
        }
    }

    pub(super) fn belong_to(&self, window: &winit::window::Window) {
        _ = self.over_window.set(FileDialog::new().set_parent(window));
    }

    pub(super) fn open(&self, ask: impl FnOnce(FileDialog, &Outbox) + Send + 'static) {
        if self.is_open.swap(true, Relaxed) {
            return;
        }
        let chooser = self.clone();
        thread::spawn(move || {
            let dialog = chooser.over_window.get().cloned().unwrap_or_default();
            match system_has_dialog() {
                true => ask(dialog, &chooser.outbox),
                false => chooser.outbox.post(HostEvent::NoFileChooser),
            }
            chooser.is_open.store(false, Relaxed);
        });
    }
}

/// rfd tries these two, and gives the same answer for their absence as for Cancel.
#[cfg(target_os = "linux")]
fn system_has_dialog() -> bool {
    let zenity = || {
        std::process::Command::new("zenity")
            .arg("--version")
            .output()
    };
    crate::platform::desktop::session_bus::has_file_chooser() || zenity().is_ok()
}

#[cfg(not(target_os = "linux"))]
fn system_has_dialog() -> bool {
    true
}
