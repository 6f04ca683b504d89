//! Simple Simon solitaire.
//!
//! [`rules`] knows nothing of Bevy, and builds with `--no-default-features`.

pub mod cli;
mod encoding;
mod platform;
mod profile;
pub mod rules;
pub mod solver;
mod theme;
