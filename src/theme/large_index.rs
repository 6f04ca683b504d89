//! Our own rank and suit, laid over the top of a card whose own would be too small to read.
//!
//! It is the top of the default deck's compact face.

use resvg::tiny_skia::NonZeroRect;

use super::{Bitmap, Shape, deck::Deck};
use crate::rules::Card;

/// The share of a compact face that is its index.
const STRIP: f32 = 0.34;
/// The index's height over its width.
const ASPECT: f32 = STRIP * 1.4;
/// The index covers at most this share of a card, which matters for wide cards.
const MAX_COVERED_SHARE: f32 = 0.5;

pub(super) fn shape(Shape { aspect, .. }: Shape) -> Shape {
    let strip = (ASPECT / aspect).min(MAX_COVERED_SHARE);
    Shape { aspect, strip }
}

/// Lays the index over a face, unless the game was built without that compact face.
pub(super) fn lay(default: &Deck, card: Card, face: &mut Bitmap) -> Option<()> {
    let height = (face.width as f32 * ASPECT).min(face.height as f32 * MAX_COVERED_SHARE);
    let whole = default.picture(default.compact_as_drawn(card)?).ok()?;
    let top = whole.part(NonZeroRect::from_xywh(0.0, 0.0, 1.0, STRIP)?);
    let index = Bitmap::from(top.draw(face.width, height.round() as u32).ok()?);
    let (over, under) = face.rgba.split_at_mut_checked(index.rgba.len())?;
    over.copy_from_slice(&index.rgba);
    // A shadow sets the index apart from the picture.
    for pixel in under
        .as_chunks_mut::<4>()
        .0
        .iter_mut()
        .take(face.width as usize)
    {
        pixel[..3].iter_mut().for_each(|value| *value -= *value / 4);
    }
    Some(())
}
