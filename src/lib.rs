//! Simple Simon solitaire.
//!
//! [`rules`] knows nothing of Bevy, and builds with `--no-default-features`.

pub mod cli;
mod encoding;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "game")]
mod jobs;
mod platform;
mod profile;
pub mod rules;
pub mod solver;
mod theme;
