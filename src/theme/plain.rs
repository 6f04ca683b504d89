//! Faces that need no more than an SVG renderer, such as a browser's.

use super::{Bitmap, Theme, stack::source};
use crate::rules::Card;

/// Large enough for a margin or a square corner to show.
const TRIAL_SIZE: (u32, u32) = (50, 70);

impl Theme {
    /// The text of a face's file, if drawing that as it is gives the very face.
    pub(crate) fn plain_face(&self, card: Card, compact: bool) -> Option<String> {
        let (width, height) = TRIAL_SIZE;
        let (deck, file) = source(&self.decks, card, compact)?;
        let text = String::from_utf8(deck.files.read(file).ok()?.to_vec()).ok()?;
        let as_it_is = Bitmap::from(deck.picture(file).ok()?.draw(width, height).ok()?);
        (as_it_is == self.face(card, compact, width, height).ok()?).then_some(text)
    }
}
