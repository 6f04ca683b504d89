//! Slow work, as requests and replies that can cross to a thread or a web worker.

mod deck_raster;
mod decks;
mod questions;
mod sound;
mod studio;
#[cfg(test)]
mod tests;

pub(crate) use decks::{DeckNews, DeckOrder};
pub(crate) use questions::{Answer, Lane, Question};
pub(crate) use sound::Sound;
pub(crate) use studio::{ArtReply, ArtRequest, PaintRequest, Painting, Studio};
