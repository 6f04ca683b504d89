//! Simple Simon solitaire.
//!
//! [`rules`] knows nothing of Bevy, and builds with `--no-default-features`.

// The command line alone, the web game and each worker use only part of the shared modules.
// The desktop game uses all of them, so its build reports what is dead.
#![cfg_attr(
    any(not(feature = "game"), target_arch = "wasm32"),
    allow(dead_code, unused_imports)
)]

mod capped_read;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
mod coach;
#[cfg(any(feature = "game", target_arch = "wasm32", test))]
mod course;
mod encoding;
mod file_error;
#[cfg(feature = "game")]
mod game;
#[cfg(any(feature = "game", target_arch = "wasm32", test))]
mod jobs;
mod platform;
mod profile;
mod puzzles;
pub mod rules;
mod sharing;
pub mod solver;
mod theme;
mod words;

#[cfg(target_arch = "wasm32")]
pub use platform::web;
