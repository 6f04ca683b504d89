//! Sizes and places for a window and a deck, in logical pixels from the top left.

mod regions;
mod spread;

use bevy::prelude::*;
use regions::{Regions, Room};
pub use spread::{Reserved, Spread};

use crate::{
    rules::COLUMNS,
    theme::{Look, Shape},
};

/// No dealt game has a longer column. Cards are sized for it, so they keep their size in play.
pub(super) const LONGEST_COLUMN: usize = 20;
/// Under this strip height, in logical pixels, a deck's compact faces are easier to read.
const SMALL_STRIP: f32 = 19.0;
/// The share of its column's width that a card takes.
const ROOMY_FILL: f32 = 0.9;
const TIGHT_FILL: f32 = 0.87;
/// WebGL2 promises no larger texture.
const LARGEST_PICTURE: f32 = 2048.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Viewport {
    pub(super) size: Vec2,
    pub(super) scale_factor: f32,
    /// Top, right, bottom and left.
    pub(super) safe_area: [f32; 4],
    pub(super) interface_scale: f32,
    pub(super) left_handed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Toolbar and status in a band above the columns, and the foundations beside them.
    Wide,
    /// The toolbar at the bottom, under the thumbs.
    Upright,
    /// A phone on its side: a rail on each side leaves the whole height to the columns.
    Rails,
}

#[derive(Resource, Clone, Debug, PartialEq, Deref)]
pub struct Layout {
    pub window: Vec2,
    pub scale_factor: f32,
    /// The window, less a phone's notch and bars.
    pub safe: Rect,
    /// Logical pixels to an interface pixel.
    pub ui_scale: f32,
    pub form: Form,
    #[deref]
    pub regions: Regions,
    pub card: Vec2,
    /// The height under the columns that is kept free for a banner, where they can spare it.
    pub(super) banner_room: f32,
    /// The window is as narrow as a phone held upright.
    pub narrow: bool,
    /// The controls are to lie under the left thumb. A wide window has no thumbs.
    pub left_handed: bool,
    strip: f32,
    compact_strip: Option<f32>,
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
        let (table, places) = (room.for_table(), room.places_across());
        let covered = (longest - 1) as f32;
        let Shape { aspect, strip } = look.regular;
        let is_tight = table.width() < 600.0;
        let fill = if is_tight { TIGHT_FILL } else { ROOMY_FILL };
        let widest = table.width() / places * fill;
        let height = (widest * aspect).min(table.height() / (1.0 + covered * strip));
        let card = viewport.in_whole_pixels(vec2(height / aspect, height));
        // In a very wide window, the columns keep together.
        let width = table.width().min(card.x * 1.45 * places);
        let table = Rect::from_center_size(table.center(), vec2(width, table.height()));

        let strip = card.y * strip;
        let compact = look.compact.filter(|_| strip < SMALL_STRIP);
        let compact_strip = compact.map(|shape| card.y * shape.strip);
        let spare = table.height() - card.y - covered * compact_strip.unwrap_or(strip);
        let regions = room.fit_around(table, card, spare.max(0.0));
        Self {
            window: room.window,
            scale_factor: viewport.scale_factor,
            safe: room.safe,
            ui_scale: room.unit,
            form: room.form,
            regions,
            card,
            banner_room: room.for_banner(),
            narrow: room.narrow,
            left_handed: viewport.left_handed && room.form != Form::Wide,
            strip,
            compact_strip,
        }
    }

    /// Where a won game's cards dance, clear of the banner or the result.
    pub fn stage(&self, reserved: Reserved) -> Rect {
        let (mut stage, result) = (self.table, self.safe.max - reserved.result);
        if self.form == Form::Upright {
            stage.min.y = self.status.max.y + 8.0 * self.ui_scale;
        }
        match self.form {
            _ if reserved.result == Vec2::ZERO => {
                stage.max.y -= self.banner_room.min(stage.height() / 2.0);
            }
            Form::Upright => stage.max.y = result.y.max(stage.min.y + self.card.y),
            Form::Wide | Form::Rails => {
                stage.max.x = result.x.clamp(stage.min.x + self.card.y, stage.max.x);
            }
        }
        stage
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
}
