//! Making any picture a card: no margin around it, opaque within, and round at the corners.

use resvg::tiny_skia::{
    BlendMode, FillRule, IntRect, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

/// A corner's radius as a share of the card's width, as in the built-in decks.
const CORNER_RADIUS: f32 = 0.06;
/// The alpha from which a pixel is card and not shadow.
const SOLID: u8 = 160;

/// The card's bounds in a picture with premultiplied or straight alpha. Gives `None` for a picture
/// of ink alone, whose clear space is part of the card.
pub(super) fn body(rgba: &[u8], width: u32) -> Option<IntRect> {
    let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
    let mut spanned = 0;
    let solid = |pixel: &[u8; 4]| pixel[3] >= SOLID;
    for (y, row) in rgba.as_chunks().0.chunks(width as usize).enumerate() {
        if let (Some(first), Some(last)) = (row.iter().position(solid), row.iter().rposition(solid))
        {
            (left, right) = (left.min(first), right.max(last + 1));
            (top, bottom) = (top.min(y), y + 1);
            spanned += last + 1 - first;
        }
    }
    let area = right.checked_sub(left)? * bottom.checked_sub(top)?;
    let is_rectangle = spanned as f32 >= 0.95 * area as f32;
    let is_upright = (1.0..=2.2).contains(&((bottom - top) as f32 / (right - left) as f32));
    let body = IntRect::from_ltrb(left as i32, top as i32, right as i32, bottom as i32);
    body.filter(|_| is_rectangle && is_upright)
}

/// Puts paper under a face that lets the table through, and rounds square corners.
pub(super) fn finish(face: &mut Pixmap) {
    let (width, height) = (face.width() as f32, face.height() as f32);
    let line = (width / 175.0).max(1.0);
    let (Some(edge), Some(outline)) = (
        rounded(width, height, 0.0),
        rounded(width, height, line / 2.0),
    ) else {
        return;
    };
    let is_square = face.data()[3] >= SOLID;
    let needs_paper = is_see_through(face);
    let (nonzero, still) = (FillRule::Winding, Transform::identity());
    if needs_paper {
        let paper = paint([255, 255, 255, 255], BlendMode::DestinationOver);
        face.fill_path(&edge, &paper, nonzero, still, None);
    }
    if is_square && let Some(corners) = corners(&edge) {
        let cutter = paint([0, 0, 0, 255], BlendMode::DestinationOut);
        face.fill_path(&corners, &cutter, FillRule::EvenOdd, still, None);
    }
    if needs_paper || is_square {
        // Without an edge, overlapping white cards run together.
        let ink = paint([0, 0, 0, 110], BlendMode::SourceAtop);
        let stroke = Stroke {
            width: line,
            ..Stroke::default()
        };
        face.stroke_path(&outline, &ink, &stroke, still, None);
    }
}

/// Whether the table would show through a face, apart from its corners and soft edge.
fn is_see_through(face: &Pixmap) -> bool {
    let (width, height) = (face.width() as usize, face.height() as usize);
    let rim = (width / 16 + 1).min(width / 2);
    let rows = face.data().as_chunks::<4>().0.chunks(width);
    let mut inner = rows.take(height.saturating_sub(rim)).skip(rim);
    inner.any(|row| row[rim..width - rim].iter().any(|pixel| pixel[3] < 255))
}

pub(super) fn paint([red, green, blue, alpha]: [u8; 4], blend_mode: BlendMode) -> Paint<'static> {
    let mut paint = Paint {
        blend_mode,
        ..Paint::default()
    };
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

/// Under the even-odd rule, what lies outside `edge`.
fn corners(edge: &Path) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.push_rect(edge.bounds().outset(1.0, 1.0)?);
    path.push_path(edge);
    path.finish()
}

pub(super) fn rounded(width: f32, height: f32, inset: f32) -> Option<Path> {
    let rect = Rect::from_ltrb(inset, inset, width - inset, height - inset)?;
    let (left, top, right, bottom) = (rect.left(), rect.top(), rect.right(), rect.bottom());
    let radius = (width.min(height) * CORNER_RADIUS - inset).max(0.0);
    // How far from a corner the handles of a cubic quarter circle lie.
    let handle = radius * 0.4477;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(
        right - handle,
        top,
        right,
        top + handle,
        right,
        top + radius,
    );
    path.line_to(right, bottom - radius);
    path.cubic_to(
        right,
        bottom - handle,
        right - handle,
        bottom,
        right - radius,
        bottom,
    );
    path.line_to(left + radius, bottom);
    path.cubic_to(
        left + handle,
        bottom,
        left,
        bottom - handle,
        left,
        bottom - radius,
    );
    path.line_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.close();
    path.finish()
}
