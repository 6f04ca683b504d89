//! How far apart the cards of a column lie.

use bevy::prelude::*;

use super::Layout;
use crate::rules::Card;

/// Where a run breaks, this many strips show. Our own faces are clean that far down.
const AT_BREAK: f32 = 1.5;
/// A compact face's index ends a little above its strip.
const COMPACT_INDEX: f32 = 0.94;

/// How one column's cards lie.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spread {
    pub centres: Vec<Vec2>,
    pub compact: bool,
}

/// What the interface takes of the table's foot, in logical pixels.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Reserved {
    /// The banner's size. The banner is centred above the panel.
    pub banner: Vec2,
    /// The panel's height.
    pub panel: f32,
    /// The size of a game's result, which lies beside or below the celebration.
    pub result: Vec2,
}

impl Reserved {
    /// How far down the table is clear.
    pub fn floor(self, layout: &Layout) -> f32 {
        layout.table.max.y - self.panel - self.banner.y
    }

    /// The same at one place across it, which may be beside the banner.
    pub fn floor_at(self, x: f32, layout: &Layout) -> f32 {
        let in_line = (x - layout.table.center().x).abs() <= self.banner.x / 2.0;
        self.floor(layout) + if in_line { 0.0 } else { self.banner.y }
    }
}

impl Layout {
    /// Cards lie closer within a run than at a break, until the column needs the room.
    ///
    /// An ordinary banner moves no card. Columns spread only into room that it does not need, and
    /// it may lie over the foot of a very long one, up to the last card's index.
    pub fn spread(&self, column: usize, cards: &[Card], reserved: Reserved) -> Spread {
        let gaps = cards.len().saturating_sub(1) as f32;
        let open = self.area.height() - reserved.panel;
        let room = |index: f32| (open - self.card.y.max(reserved.banner.y + index)).max(0.0);
        let compact = self.compact_strip.filter(|strip| {
            let index = strip * COMPACT_INDEX;
            index * gaps <= room(index)
        });
        let strip = compact.unwrap_or(self.strip);
        let room = room(compact.map_or(strip, |strip| strip * COMPACT_INDEX));
        let least = strip.min(room / gaps.max(1.0));
        let spare = (room.min(open - self.card.y - self.banner_room) - least * gaps).max(0.0);

        let in_run = strip * if compact.is_some() { 1.12 } else { 1.04 };
        let at_break = (strip * AT_BREAK).min(self.card.y);
        let breaks = cards.windows(2).map(|pair| !pair[1].continues(pair[0]));
        let wanted = |breaks| if breaks { at_break } else { in_run };
        let extra: f32 = breaks.clone().map(|it| wanted(it) - least).sum();
        let ease = (spare / extra.max(1.0)).min(1.0);

        let steps = breaks.map(|breaks| least.lerp(wanted(breaks), ease));
        let steps = cards.first().map(|_| 0.0).into_iter().chain(steps);
        let mut centre = self.slot(column).center();
        let centres = steps.map(|step| {
            centre.y += step;
            self.snap(centre, self.card)
        });
        Spread {
            centres: centres.collect(),
            compact: compact.is_some(),
        }
    }
}
