//! Gives the player a second try, or advice, in place of a backtrace when the game cannot start.
//!
//! Bevy panics without a display (bevy_winit 0.19.1, src/lib.rs:128) or a graphics adapter
//! (bevy_render 0.19.1, src/renderer/mod.rs:286). The second try is a new process, as winit allows
//! each only one event loop (winit 0.30.13, src/event_loop.rs:118).

use std::{
    env,
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
    process::{self, Command, Stdio},
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use bevy::prelude::*;

use super::graphics;

/// By then the window, the device and the surface have all been made.
const FIRST_FRAMES: u32 = 4;

/// The exit status after Ctrl+C.
const INTERRUPTED: u8 = 130;

static STARTED: AtomicBool = AtomicBool::new(false);
static FIRST_FAULT: OnceLock<String> = OnceLock::new();

pub(in crate::platform) fn plugin(app: &mut App) {
    let is_past_start = |frames: Res<bevy::diagnostic::FrameCount>| frames.0 == FIRST_FRAMES;
    app.add_systems(
        First,
        (|| STARTED.store(true, Relaxed)).run_if(is_past_start),
    );
}

/// Runs the game. If it fails to start, another process tries another way, and is given `input` as
/// its standard input. With no way left, this says what the player can do.
pub(crate) fn with_advice(input: &str, run: impl FnOnce() -> AppExit) -> Result<(), String> {
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(move |fault| {
        if STARTED.load(Relaxed) {
            usual_report(fault);
        } else {
            _ = FIRST_FAULT.set(fault.payload_as_str().unwrap_or_default().to_owned());
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(AppExit::Success) => return Ok(()),
        Ok(AppExit::Error(status)) if status.get() == INTERRUPTED => {
            process::exit(INTERRUPTED.into())
        }
        _ if STARTED.load(Relaxed) => {
            return Err("the game had to stop; it is saved up to the last move".to_owned());
        }
        _ => {}
    }
    let fault = FIRST_FAULT.get().map_or("", String::as_str);
    if let Some(Ok(status)) = another_way(fault).map(|way| start_again(way, input)) {
        // The child process has printed its own error.
        process::exit(status);
    }
    Err(advice(fault, env::consts::OS))
}

fn another_way(fault: &str) -> Option<Command> {
    let mut command = Command::new(env::current_exe().ok()?);
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if let Some(failed) = graphics::CHOSEN.get() {
        command.env(graphics::FAILED_ADAPTERS, (failed + 1).to_string());
    } else if fault.contains("event loop") && is_set("WAYLAND_DISPLAY") && is_set("DISPLAY") {
        command.env_remove("WAYLAND_DISPLAY");
    } else {
        return None;
    }
    Some(command)
}

fn start_again(mut way: Command, input: &str) -> io::Result<i32> {
    let mut game = way
        .args(env::args_os().skip(1))
        .stdin(Stdio::piped())
        .spawn()?;
    // The child reads its input only if the board came from standard input.
    _ = game
        .stdin
        .take()
        .map(|mut it| it.write_all(input.as_bytes()));
    Ok(game.wait()?.code().unwrap_or(1))
}

fn advice(fault: &str, system: &str) -> String {
    let mentions = |words: &[&str]| words.iter().any(|word| fault.contains(word));
    let is_unix = !matches!(system, "windows" | "macos");
    if is_unix && mentions(&["could not be loaded", "LibraryOpenError", "NoWaylandLib"]) {
        format!(
            "a system library is missing.\n\
             On Debian or Ubuntu: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1\n\
             ({fault})"
        )
    } else if is_unix && mentions(&["event loop"]) {
        "there is no display to open a window on.\n\
         Start the game from a desktop session, or set DISPLAY or WAYLAND_DISPLAY.\n\
         The subcommands need no display: see `simple-simon --help`."
            .to_owned()
    } else if mentions(&["GPU", "wgpu", "adapter", "surface"]) {
        let remedy = match system {
            "windows" => {
                "DirectX 12, Vulkan or OpenGL.\n\
                Update your graphics card's driver, with Windows Update or from its maker."
            }
            "macos" => "Metal.\nUpdate macOS, under System Settings, General, Software Update.",
            _ => {
                "Vulkan or OpenGL.\n\
                Install or update your graphics card's driver.\n\
                On Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri"
            }
        };
        format!("no graphics driver was found. The game needs {remedy}")
    } else {
        format!("the game could not start: {fault}")
    }
}

#[test]
fn advice_is_for_the_system_in_use() {
    for (system, remedy) in [
        ("linux", "apt"),
        ("windows", "Windows Update"),
        ("macos", "Software Update"),
    ] {
        assert!(advice("Unable to find a GPU", system).contains(remedy));
        let of_library = advice("x could not be loaded", system);
        assert_eq!(of_library.contains("apt"), system == "linux");
    }
}
