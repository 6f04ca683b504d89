//! The browser. What needs the page's own APIs is JavaScript, in `web/`.

#[cfg(feature = "game")]
mod game;
mod parcel;
#[cfg(feature = "web-workers")]
mod workers;

#[cfg(feature = "game")]
pub use game::main;
#[cfg(feature = "web-workers")]
pub use workers::{ArtWorker, answer};
