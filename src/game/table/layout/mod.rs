//! Sizes and places for a window and a deck, in logical pixels from the top left.

mod fittings;

use bevy::prelude::*;
use fittings::Room;

use crate::{
    rules::{COLUMNS, Card},
    theme::{Look, Shape},
};

/// No dealt game has a longer column. Cards are sized for it, so they keep their size in play.
pub(super) const LONGEST_COLUMN: usize = 20;
/// Under this strip height, in logical pixels, a deck's compact faces are easier to read.
const SMALL_STRIP: f32 = 19.0;
/// The share of its column's width that a card takes.
const ROOMY_FILL: f32 = 0.89;
const TIGHT_FILL: f32 = 0.95;
/// WebGL2 promises no larger texture.
const LARGEST_PICTURE: f32 = 2048.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Viewport {
    pub(super) size: Vec2,
    pub(super) scale_factor: f32,
    /// Top, right, bottom and left.
    pub(super) safe_area: [f32; 4],
    pub(super) interface_scale: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Toolbar, status and foundations in one band above the columns.
    Wide,
    /// The toolbar at the bottom, under the thumbs.
    Upright,
    /// A phone on its side: a rail on each side leaves the whole height to the columns.
    Rails,
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    pub window: Vec2,
    pub scale_factor: f32,
    /// The window, less a phone's notch and bars.
    pub safe: Rect,
    /// Logical pixels to an interface pixel.
    pub ui_scale: f32,
    pub form: Form,
    pub toolbar: Rect,
    pub status: Rect,
    pub foundations: [Rect; 4],
    /// Where the columns lie.
    pub area: Rect,
    pub card: Vec2,
    strip: f32,
    compact_strip: Option<f32>,
}

/// How one column's cards lie.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spread {
    pub centres: Vec<Vec2>,
    pub compact: bool,
}

impl Viewport {
    /// The largest size within this one that a picture can have exactly.
    fn in_whole_pixels(self, size: Vec2) -> Vec2 {
        // A size that is whole already must survive the rounding error of this product.
        let pixels = size * self.scale_factor + 0.01;
        let pixels = pixels * (LARGEST_PICTURE / pixels.max_element()).min(1.0);
        pixels.floor().max(Vec2::ONE) / self.scale_factor
    }
}

impl Form {
    fn of(size: Vec2) -> Self {
        if size.y > size.x || size.x < 560.0 && size.y >= 440.0 {
            Self::Upright
        } else if size.y < 440.0 {
            Self::Rails
        } else {
            Self::Wide
        }
    }

    /// The window size at which the interface starts to grow, and the least that it fits in.
    fn natural_and_least_size(self) -> (Vec2, Vec2) {
        match self {
            Self::Wide => (vec2(1400.0, 780.0), vec2(640.0, 400.0)),
            Self::Upright => (vec2(620.0, 900.0), vec2(320.0, 480.0)),
            Self::Rails => (vec2(1400.0, 780.0), vec2(480.0, 300.0)),
        }
    }
}

impl Layout {
    pub(super) fn new(viewport: Viewport, look: &Look, longest: usize) -> Self {
        let room = Room::new(viewport);
        let area = room.for_columns();
        let covered = (longest - 1) as f32;
        let Shape { aspect, strip } = look.regular;
        let fill = if area.width() < 600.0 {
            TIGHT_FILL
        } else {
            ROOMY_FILL
        };
        let widest = area.width() / COLUMNS as f32 * fill;
        let height = (widest * aspect).min(area.height() / (1.0 + covered * strip));
        let card = viewport.in_whole_pixels(vec2(height / aspect, height));
        // In a very wide window, the columns keep together.
        let width = area.width().min(card.x * 1.45 * COLUMNS as f32);
        let area = Rect::from_center_size(area.center(), vec2(width, area.height()));

        let strip = card.y * strip;
        let compact = look.compact.filter(|_| strip < SMALL_STRIP);
        let compact_strip = compact.map(|shape| card.y * shape.strip);
        let spare = area.height() - card.y - covered * compact_strip.unwrap_or(strip);
        let fittings = room.fit_around(area, card, spare.max(0.0));
        Self {
            window: room.window,
            scale_factor: viewport.scale_factor,
            safe: room.safe,
            ui_scale: room.unit,
            form: room.form,
            toolbar: fittings.toolbar,
            status: fittings.status,
            foundations: fittings.foundations,
            area: fittings.area,
            card,
            strip,
            compact_strip,
        }
    }

    pub(super) fn wants_compact_faces(&self) -> bool {
        self.compact_strip.is_some()
    }

    pub fn pixels(&self, size: Vec2) -> UVec2 {
        (size * self.scale_factor)
            .round()
            .as_uvec2()
            .max(UVec2::ONE)
    }

    /// The nearest centre at which a picture of this size lies on whole pixels, and is sharp.
    pub(super) fn snap(&self, centre: Vec2, size: Vec2) -> Vec2 {
        ((centre - size / 2.0) * self.scale_factor).round() / self.scale_factor + size / 2.0
    }

    fn pitch(&self) -> f32 {
        self.area.width() / COLUMNS as f32
    }

    pub fn column_x(&self, column: usize) -> f32 {
        self.area.min.x + (column as f32 + 0.5) * self.pitch()
    }

    pub fn column_at(&self, point: Vec2) -> Option<usize> {
        let column = ((point.x - self.area.min.x) / self.pitch()) as usize;
        self.area.contains(point).then_some(column.min(COLUMNS - 1))
    }

    /// Where a column's first card lies.
    pub fn slot(&self, column: usize) -> Rect {
        let centre = vec2(self.column_x(column), self.area.min.y + self.card.y / 2.0);
        Rect::from_center_size(self.snap(centre, self.card), self.card)
    }

    /// Cards lie closer within a run than at a break, until the column needs the room.
    pub fn spread(&self, column: usize, cards: &[Card], reserved: f32) -> Spread {
        let room = (self.area.height() - reserved - self.card.y).max(0.0);
        let gaps = cards.len().saturating_sub(1) as f32;
        // A compact face's index ends a little above its strip.
        let compact = self
            .compact_strip
            .filter(|strip| strip * 0.9 * gaps <= room);
        let strip = compact.unwrap_or(self.strip);
        let finger = (25.0f32).min(self.card.y * 0.5);
        let in_run = (strip * 1.08).max(finger);
        let mut at_break = in_run + self.card.y * 0.12;
        // A phone or tablet held upright has height to spare, and fingers can use it.
        if self.form == Form::Upright {
            at_break = at_break.max(46.0f32.clamp(self.card.y * 0.75, self.card.y * 0.92));
        }
        let wanted = |pair: &[Card]| {
            if pair[1].continues(pair[0]) {
                in_run
            } else {
                at_break
            }
        };
        let extra: f32 = cards.windows(2).map(|pair| wanted(pair) - strip).sum();
        let ease = ((room - strip * gaps) / extra).clamp(0.0, 1.0);
        let least = strip.min(room / gaps);

        let first = self.slot(column).center();
        let mut down = 0.0;
        let rest = cards.windows(2).map(|pair| {
            down += least + (wanted(pair) - strip) * ease;
            self.snap(first + Vec2::Y * down, self.card)
        });
        Spread {
            centres: cards
                .first()
                .map(|_| first)
                .into_iter()
                .chain(rest)
                .collect(),
            compact: compact.is_some(),
        }
    }
}
