//! The `simple-simon` command.

// Or Windows would open a console beside the game.
#![cfg_attr(feature = "game", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    simple_simon::cli::main()
}
