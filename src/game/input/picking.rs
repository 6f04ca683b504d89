//! Which cards, or which column, a point on the table means.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Lift;
use crate::{
    game::{play::*, table::*},
    rules::COLUMNS,
};

/// Picks by where cards are going, not where they are drawn: input never waits for an animation.
#[derive(SystemParam)]
pub(super) struct Picker<'w, 's> {
    pub(super) layout: Res<'w, Layout>,
    cards: Query<'w, 's, (&'static Column, &'static Place)>,
}

impl Picker<'_, '_> {
    /// The cards from the one under a point to its column's end, and that card's centre.
    pub(super) fn lift_at(&self, point: Vec2) -> Option<(Lift, Vec2)> {
        let from = self.layout.column_at(point)?;
        let in_column = || self.cards.iter().filter(|(column, _)| column.index == from);
        let half = self.layout.card.y / 2.0;
        let (column, place) = in_column()
            .filter(|(_, place)| (point.y - place.centre.y).abs() <= half)
            .max_by_key(|(column, _)| column.depth)?;
        let cards = in_column().count() - column.depth;
        Some((Lift { from, cards }, place.centre))
    }

    /// The columns that a card with this centre overlaps, by how much, most first.
    pub(super) fn overlapped(&self, centre: Vec2) -> Vec<(usize, f32)> {
        let share =
            |column| 1.0 - (self.layout.column_x(column) - centre.x).abs() / self.layout.card.x;
        let mut columns: Vec<(usize, f32)> = (0..COLUMNS)
            .map(|column| (column, share(column)))
            .filter(|&(_, share)| share > 0.0)
            .collect();
        columns.sort_by(|a, b| b.1.total_cmp(&a.1));
        columns
    }
}
