//! Slow work, as requests and replies that can cross to a thread or a web worker.

mod art_renderer;
mod artwork;
mod deck_raster;
mod decks;
mod questions;
mod sound;
#[cfg(test)]
mod tests;

pub(crate) use art_renderer::{ArtRenderer, ArtReply, ArtRequest, PaintRequest, Painting};
pub(crate) use artwork::Artwork;
pub(crate) use decks::{LibraryCommand, LibraryEvent};
pub(crate) use questions::{Answer, Lane, Question};
pub(crate) use sound::Sound;
