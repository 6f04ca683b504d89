//! The browser. What needs the page's own APIs is JavaScript, in `web/`.

#[cfg(feature = "game")]
mod game;
mod parcel;
mod workers;

#[cfg(feature = "game")]
pub use game::main;
pub use workers::{ArtWorker, answer};
