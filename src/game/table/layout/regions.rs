//! Where the toolbar, the status and the foundations lie, around the columns.

use bevy::prelude::*;

use super::{Form, Viewport};
use crate::rules::COLUMNS;

/// In interface pixels.
const BOTTOM_BAR: f32 = 60.0;
const STATUS_RAIL: f32 = 92.0;
const TOOLBAR_RAIL: f32 = 56.0;
const LEAST_FOUNDATION_ROW: f32 = 44.0;
const STATUS_WIDTH: f32 = 340.0;
/// How many columns wide the foundations are, with their gap, when they lie beside them.
const FOUNDATION_PLACES: f32 = 1.25;
/// The inlay's margin around each foundation, as a share of its width.
const BORDER: f32 = 0.07;

/// What a window allows, whatever the deck.
pub(super) struct Room {
    viewport: Viewport,
    pub(super) window: Vec2,
    pub(super) safe: Rect,
    pub(super) form: Form,
    /// Logical pixels to an interface pixel.
    pub(super) unit: f32,
    pub(super) narrow: bool,
    tight: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Regions {
    pub toolbar: Rect,
    pub status: Rect,
    pub foundations: [Rect; 4],
    /// The darker cloth that the foundations lie in.
    pub inlay: Rect,
    /// Where the columns lie.
    pub area: Rect,
    /// The columns, with the foundations if they are beside them.
    pub table: Rect,
}

impl Room {
    pub(super) fn new(viewport: Viewport) -> Self {
        let window = viewport.size.max(Vec2::splat(120.0));
        let [top, right, bottom, left] = viewport.safe_area;
        let [near, far] = [vec2(left, top), vec2(right, bottom)].map(|it| it.min(window / 4.0));
        let safe = Rect::from_corners(near, window - far);
        let form = Form::of(safe.size());
        let (natural, least) = form.natural_and_least_size();
        let grown = (safe.size() / natural).min_element().max(1.0);
        let unit = (grown * viewport.interface_scale).min((safe.size() / least).min_element());
        Self {
            viewport,
            window,
            safe,
            form,
            unit,
            narrow: safe.width() < 600.0 * unit && form != Form::Rails,
            tight: safe.width() < 700.0 * unit || form == Form::Rails,
        }
    }

    fn either(&self, tight: f32, roomy: f32) -> f32 {
        self.unit * if self.tight { tight } else { roomy }
    }

    fn margin(&self) -> f32 {
        self.either(4.0, 10.0)
    }

    fn band(&self) -> f32 {
        self.either(52.0, 62.0)
    }

    fn gap(&self) -> f32 {
        self.either(8.0, 12.0)
    }

    /// The rails change sides for the left hand.
    fn handed(&self, rect: Rect) -> Rect {
        let across = 2.0 * (self.safe.center().x - rect.center().x);
        rect.translate(Vec2::X * across * f32::from(self.viewport.left_handed))
    }

    fn inner(&self) -> Rect {
        self.safe.inflate(-self.margin())
    }

    pub(super) fn for_banner(&self) -> f32 {
        self.unit
            * match self.form {
                Form::Rails => 44.0,
                Form::Upright | Form::Wide if self.narrow => 116.0,
                Form::Upright | Form::Wide => 64.0,
            }
    }

    /// How many columns wide the table is.
    pub(super) fn places_across(&self) -> f32 {
        match self.form {
            Form::Wide => COLUMNS as f32 + FOUNDATION_PLACES,
            Form::Upright | Form::Rails => COLUMNS as f32,
        }
    }

    /// The most that the table can have.
    pub(super) fn for_table(&self) -> Rect {
        let mut table = self.inner();
        if self.form == Form::Rails {
            table.min.x += STATUS_RAIL * self.unit + self.margin();
            table.max.x -= TOOLBAR_RAIL * self.unit + self.margin();
            table = self.handed(table);
        } else {
            table.min.y += self.band() + self.gap();
        }
        if self.form == Form::Upright {
            table.max.y -= BOTTOM_BAR * self.unit + self.gap();
            if self.narrow {
                table.min.y += LEAST_FOUNDATION_ROW * self.unit + self.gap();
            }
        }
        table
    }

    /// `spare` is the height that even the longest column leaves unused in `table`.
    pub(super) fn fit_around(&self, table: Rect, card: Vec2, spare: f32) -> Regions {
        match self.form {
            Form::Wide => self.wide(table, card),
            Form::Upright => self.upright(table, card, spare),
            Form::Rails => self.in_rails(table, card),
        }
    }

    /// The largest foundations, up to the size of `most`, that fit `room` in this grid. `anchor`
    /// is the point of their inlay, from 0 to 1 each way, that lies on the same point of `room`.
    fn foundations(&self, most: Vec2, grid: UVec2, room: Rect, anchor: Vec2) -> ([Rect; 4], Rect) {
        let places = grid.as_vec2();
        let inlay_for = |pile: Vec2| pile * places + pile.x * BORDER * (places + 1.0);
        let shrink = (room.size() / inlay_for(most)).min_element().min(1.0);
        let pile = self.viewport.in_whole_pixels(most * shrink);
        let (border, size) = (pile.x * BORDER, inlay_for(pile));
        let corner = room.min + (room.size() - size) * anchor;
        let piles = [0, 1, 2, 3]
            .map(|at| uvec2(at % grid.x, at / grid.x).as_vec2())
            .map(|place| corner + border + place * (pile + border))
            .map(|min| Rect::from_corners(min, min + pile));
        (piles, Rect::from_corners(corner, corner + size))
    }

    /// The band's ends line up with the outer cards.
    fn band_over(&self, table: Rect, card: Vec2) -> Rect {
        let edge = (table.width() / self.places_across() - card.x) / 2.0;
        let top = self.inner().min.y;
        let (left, right) = (table.min.x + edge, table.max.x - edge);
        Rect::new(left, top, right, top + self.band())
    }

    fn wide(&self, table: Rect, card: Vec2) -> Regions {
        let mut band = self.band_over(table, card);
        let columns = table.width() / self.places_across() * COLUMNS as f32;
        let area = Rect::from_corners(table.min, table.max.with_x(table.min.x + columns));
        let beside = Rect::new(area.max.x, table.min.y, band.max.x, table.max.y);
        let (foundations, inlay) = self.foundations(card, uvec2(1, 4), beside, Vec2::X);

        let bar = self.either(256.0, 320.0);
        if band.width() < bar + STATUS_WIDTH * self.unit {
            (band.min.x, band.max.x) = (self.inner().min.x, self.inner().max.x);
        }
        let split = band.min.x + bar;
        Regions {
            toolbar: Rect::from_corners(band.min, band.max.with_x(split)),
            status: Rect::from_corners(band.min.with_x(split + self.margin()), band.max),
            foundations,
            inlay,
            area,
            table,
        }
    }

    /// The foundations grow into height that the columns do not need. On a phone they have a row of
    /// their own, where they can be larger than the cards.
    fn upright(&self, mut table: Rect, card: Vec2, spare: f32) -> Regions {
        let (inner, mut status) = (self.inner(), self.band_over(table, card));
        let bottom = table.min.y - self.gap() + spare * 0.4;
        let (foundations, inlay) = if self.narrow {
            (status.min.x, status.max.x) = (inner.min.x, inner.max.x);
            let row = Rect::new(inner.min.x, status.max.y + self.gap(), inner.max.x, bottom);
            self.foundations(card * 1.5, uvec2(4, 1), row, vec2(0.5, 0.0))
        } else {
            let left = status.min.x + STATUS_WIDTH * self.unit + self.margin();
            let rest = Rect::new(left, status.min.y, status.max.x, bottom);
            let (piles, inlay) = self.foundations(card, uvec2(4, 1), rest, Vec2::X);
            status.max.x = inlay.min.x - self.margin();
            (piles, inlay)
        };
        table.min.y = table.min.y.max(inlay.max.y + self.gap());
        let bar = vec2(inner.width().min(480.0 * self.unit), BOTTOM_BAR * self.unit);
        let centre = vec2(inner.center().x, inner.max.y - bar.y / 2.0);
        Regions {
            toolbar: Rect::from_center_size(centre, bar),
            status,
            foundations,
            inlay,
            area: table,
            table,
        }
    }

    fn in_rails(&self, table: Rect, card: Vec2) -> Regions {
        let (Rect { min, max }, unit) = (self.inner(), self.unit);
        let right = min.x + STATUS_RAIL * unit;
        // The status needs this much for its four readings.
        let corner = self.handed(Rect::new(min.x, min.y, right, max.y - 172.0 * unit));
        let (foundations, inlay) = self.foundations(card, uvec2(2, 2), corner, vec2(0.5, 0.0));
        Regions {
            toolbar: self.handed(Rect::new(max.x - TOOLBAR_RAIL * unit, min.y, max.x, max.y)),
            status: self.handed(Rect::new(min.x, inlay.max.y + self.margin(), right, max.y)),
            foundations,
            inlay,
            area: table,
            table,
        }
    }
}
