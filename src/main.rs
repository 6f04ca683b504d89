//! The `simple-simon` command, or the game in a web page.

// Or Windows would open a console beside the game.
#![cfg_attr(feature = "game", windows_subsystem = "windows")]

#[cfg(not(target_arch = "wasm32"))]
use simple_simon::cli as entry;
#[cfg(target_arch = "wasm32")]
use simple_simon::web as entry;

fn main() -> std::process::ExitCode {
    entry::main()
}
