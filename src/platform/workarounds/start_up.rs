//! Advice in place of a backtrace. Bevy panics when it finds no display or no graphics driver.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use bevy::prelude::*;

/// By then the window, the device and the surface have all been made.
const FIRST_FRAMES: u32 = 4;

static STARTED: AtomicBool = AtomicBool::new(false);
static FIRST_FAULT: OnceLock<String> = OnceLock::new();

pub(in crate::platform) fn plugin(app: &mut App) {
    let is_past_start = |frames: Res<bevy::diagnostic::FrameCount>| frames.0 == FIRST_FRAMES;
    app.add_systems(
        First,
        (|| STARTED.store(true, Relaxed)).run_if(is_past_start),
    );
}

/// Runs the game, and turns a failure to start into what the player can do about it.
pub(crate) fn with_advice(run: impl FnOnce() -> AppExit) -> Result<(), String> {
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(move |fault| {
        if STARTED.load(Relaxed) {
            usual_report(fault);
        } else {
            _ = FIRST_FAULT.set(fault.payload_as_str().unwrap_or_default().to_owned());
        }
    }));
    match (
        panic::catch_unwind(AssertUnwindSafe(run)),
        FIRST_FAULT.get(),
    ) {
        (Ok(AppExit::Success), _) => Ok(()),
        (_, Some(fault)) => Err(advice(fault)),
        (_, None) => Err("the game had to stop; it is saved up to the last move".to_owned()),
    }
}

fn advice(fault: &str) -> String {
    let mentions = |words: &[&str]| words.iter().any(|word| fault.contains(word));
    if mentions(&["could not be loaded", "LibraryOpenError", "NoWaylandLib"]) {
        format!(
            "a system library is missing.\n\
             On Debian or Ubuntu: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1\n\
             ({fault})"
        )
    } else if mentions(&["event loop"]) {
        "there is no display to open a window on.\n\
         Start the game from a desktop session, or set DISPLAY or WAYLAND_DISPLAY.\n\
         The subcommands need no display: see `simple-simon --help`."
            .to_owned()
    } else if mentions(&["GPU", "wgpu", "adapter", "surface"]) {
        "no graphics driver was found. The game needs Vulkan, Metal or DirectX 12.\n\
         Install or update your graphics card's driver.\n\
         On Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers"
            .to_owned()
    } else {
        format!("the game could not start: {fault}")
    }
}
