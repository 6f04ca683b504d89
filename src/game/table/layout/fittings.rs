//! Where the toolbar, the status and the foundations lie, around the columns.

use bevy::prelude::*;

use super::{Form, Viewport};
use crate::rules::COLUMNS;

/// In interface pixels.
const BOTTOM_BAR: f32 = 60.0;
const LEFT_RAIL: f32 = 80.0;
const RIGHT_RAIL: f32 = 56.0;

/// What a window allows, whatever the deck.
pub(super) struct Room {
    viewport: Viewport,
    pub(super) window: Vec2,
    pub(super) safe: Rect,
    pub(super) form: Form,
    /// Logical pixels to an interface pixel.
    pub(super) unit: f32,
    tight: bool,
}

pub(super) struct Fittings {
    pub(super) toolbar: Rect,
    pub(super) status: Rect,
    pub(super) foundations: [Rect; 4],
    /// What is left for the columns.
    pub(super) area: Rect,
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

    fn inner(&self) -> Rect {
        self.safe.inflate(-self.margin())
    }

    /// The most that the columns can have.
    pub(super) fn for_columns(&self) -> Rect {
        let mut area = self.inner();
        if self.form == Form::Rails {
            area.min.x += LEFT_RAIL * self.unit + self.margin();
            area.max.x -= RIGHT_RAIL * self.unit + self.margin();
        } else {
            area.min.y += self.band() + self.gap();
        }
        if self.form == Form::Upright {
            area.max.y -= BOTTOM_BAR * self.unit + self.gap();
        }
        area
    }

    /// `spare` is the height that even the longest column leaves unused in `area`.
    pub(super) fn fit_around(&self, area: Rect, card: Vec2, spare: f32) -> Fittings {
        match self.form {
            Form::Rails => self.in_rails(area, card),
            Form::Wide | Form::Upright => self.in_band(area, card, spare),
        }
    }

    fn in_rails(&self, area: Rect, card: Vec2) -> Fittings {
        let (Rect { min, max }, unit) = (self.inner(), self.unit);
        let shrink = (vec2(38.0, 54.0) * unit / card).min_element();
        let pile = self.viewport.in_whole_pixels(card * shrink);
        let step = pile + 4.0 * unit;
        let corner = min + Vec2::X * ((LEFT_RAIL / 2.0 - 2.0) * unit - pile.x);
        let under_piles = min.y + step.y * 2.0 + 2.0 * unit;
        Fittings {
            toolbar: Rect::new(max.x - RIGHT_RAIL * unit, min.y, max.x, max.y),
            status: Rect::new(min.x, under_piles, min.x + LEFT_RAIL * unit, max.y),
            foundations: [0, 1, 2, 3]
                .map(|at| corner + step * uvec2(at % 2, at / 2).as_vec2())
                .map(|min| Rect::from_corners(min, min + pile)),
            area,
        }
    }

    fn in_band(&self, mut area: Rect, card: Vec2, spare: f32) -> Fittings {
        let (inner, band, wide) = (self.inner(), self.band(), self.form == Form::Wide);
        let pitch = area.width() / COLUMNS as f32;
        // The band lines up with the columns, when they leave it room.
        let (left, right) = if !wide || area.width() > 900.0 * self.unit {
            let edge = (pitch - card.x) / 2.0;
            (area.min.x + edge, area.max.x - edge)
        } else {
            (inner.min.x, inner.max.x)
        };
        let bar = self.either(296.0, 372.0);
        let taken = self.either(176.0, 290.0) + if wide { bar + self.gap() } else { 0.0 };

        // The foundations grow into height that the columns do not need.
        let widest = ((right - left - taken) / 4.3).max(20.0 * self.unit);
        let shrink = (vec2(widest, band + spare * 0.5) / card).min_element();
        let pile = self.viewport.in_whole_pixels(card * shrink.min(1.0));
        area.min.y += (pile.y - band).max(0.0);
        let step = if pile == card { pitch } else { pile.x * 1.1 };
        let top = inner.min.y + (band - pile.y).max(0.0) / 2.0;
        let foundations = [3.0, 2.0, 1.0, 0.0]
            .map(|back| vec2(right - pile.x - back * step, top))
            .map(|min| Rect::from_corners(min, min + pile));

        let in_band = |from, to| Rect::new(from, inner.min.y, to, inner.min.y + band);
        let end = foundations[0].min.x - self.margin();
        let (toolbar, status) = if wide {
            let split = left + bar;
            (in_band(left, split), in_band(split + self.margin(), end))
        } else {
            let size = vec2(inner.width().min(480.0 * self.unit), BOTTOM_BAR * self.unit);
            let centre = vec2(inner.center().x, inner.max.y - size.y / 2.0);
            (Rect::from_center_size(centre, size), in_band(left, end))
        };
        Fittings {
            toolbar,
            status,
            foundations,
            area,
        }
    }
}
