//! Simple Simon solitaire.
//!
//! [`rules`] knows nothing of Bevy, and builds with `--no-default-features`.

// What only the desktop uses is dead on the web. The desktop's build finds what is dead on both.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod capped_read;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
mod encoding;
mod file_trouble;
#[cfg(feature = "game")]
mod game;
#[cfg(any(feature = "game", target_arch = "wasm32", test))]
#[cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]
mod jobs;
mod platform;
mod profile;
mod puzzles;
pub mod rules;
mod sharing;
pub mod solver;
mod theme;

#[cfg(target_arch = "wasm32")]
pub use platform::web;
