//! The frame that holds a photo on a card, under the deck's own rank and suit.

use std::collections::HashMap;

use resvg::tiny_skia::{
    BlendMode, FillRule, FilterQuality, Paint, Pattern, Pixmap, Rect, SpreadMode, Stroke, Transform,
};

use crate::theme::{
    Shape,
    card_shape::{paint, rounded},
};

/// Beside and under the photo, as a share of the card's width.
const MARGIN: f32 = 0.05;
const GOLD: [u8; 4] = [0xb8, 0x8a, 0x2e, 0xff];

/// Left, top, width and height, in shares of a card.
pub(crate) fn frame(Shape { aspect, strip }: Shape) -> [f32; 4] {
    let top = (strip + 0.025).min(0.6);
    [MARGIN, top, 1.0 - 2.0 * MARGIN, 1.0 - top - MARGIN / aspect]
}

/// The frame in a face's pixels.
pub(in crate::theme) fn pixels(shape: Shape, width: u32, height: u32) -> [u32; 4] {
    let [left, top, _, tall] = frame(shape);
    let left = (left * width as f32).round() as u32;
    let [top, tall] = [top, tall].map(|it| (it * height as f32).round() as u32);
    [
        left,
        top,
        width.saturating_sub(2 * left).max(1),
        tall.max(1),
    ]
}

/// Clears the face below its strip, and lays the photo there, with its top left corner at `at`.
pub(in crate::theme) fn lay(
    face: &mut Pixmap,
    photo: &Pixmap,
    strip: f32,
    at: [u32; 2],
) -> Option<()> {
    let (width, height) = (face.width() as f32, face.height() as f32);
    let (edge, cut) = ((width * 0.016).max(1.0), (height * strip.min(0.58)).round());
    let paper = paint(paper_colour(face, cut as usize)?, BlendMode::SourceAtop);
    let still = Transform::identity();
    let lower =
        rounded(width, height - cut, edge)?.transform(Transform::from_translate(0.0, cut))?;
    face.fill_path(&lower, &paper, FillRule::Winding, still, None);
    face.fill_rect(
        Rect::from_ltrb(edge, cut, width - edge, cut + width / 8.0)?,
        &paper,
        still,
        None,
    );

    let outline = rounded(photo.width() as f32, photo.height() as f32, 0.0)?;
    let place = Transform::from_translate(at[0] as f32, at[1] as f32);
    let shader = Pattern::new(
        photo.as_ref(),
        SpreadMode::Pad,
        FilterQuality::Nearest,
        1.0,
        still,
    );
    face.fill_path(
        &outline,
        &Paint {
            shader,
            ..Paint::default()
        },
        FillRule::Winding,
        place,
        None,
    );
    let line = Stroke {
        width: (width / 110.0).max(1.0),
        ..Stroke::default()
    };
    face.stroke_path(
        &outline,
        &paint(GOLD, BlendMode::SourceAtop),
        &line,
        place,
        None,
    );
    Some(())
}

/// The commonest colour in a face's top rows.
fn paper_colour(face: &Pixmap, rows: usize) -> Option<[u8; 4]> {
    let mut counts = HashMap::<[u8; 4], usize>::new();
    let pixels = face
        .data()
        .as_chunks::<4>()
        .0
        .iter()
        .take(rows.max(1) * face.width() as usize);
    pixels
        .filter(|it| it[3] == 255)
        .for_each(|it| *counts.entry(*it).or_default() += 1);
    counts
        .into_iter()
        .max_by_key(|&(colour, count)| (count, colour))
        .map(|it| it.0)
}
