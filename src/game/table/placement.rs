//! Each card's place, from its components and the layout.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Column, Layout, Rank, Suit, layout::Spread};
use crate::{
    game::{Frame, motion::Celebration, play::Current, ui::BannerHeight},
    rules::COLUMNS,
};

/// Cards in the air, or in the hand, are at least this high. Cards at rest are under 60.
pub(in crate::game) const AIRBORNE: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spreads>().add_systems(
        Update,
        (spread_columns, place_cards).chain().in_set(Frame::Place),
    );
}

/// Where a card belongs. Its `Transform` catches up.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct Place {
    pub(in crate::game) centre: Vec2,
    pub(in crate::game) height: f32,
    pub(in crate::game) scale: Vec2,
    /// Anticlockwise, in radians.
    pub(in crate::game) turn: f32,
}

#[derive(Resource, Default, Deref)]
pub(in crate::game) struct Spreads([Spread; COLUMNS]);

/// From the window's coordinates, which run down, to the world's, which run up.
pub(in crate::game) fn world(point: Vec2, height: f32) -> Vec3 {
    vec3(point.x, -point.y, height)
}

impl Place {
    pub(in crate::game) fn in_column(centre: Vec2, depth: usize) -> Self {
        Self {
            centre,
            height: 1.0 + depth as f32,
            scale: Vec2::ONE,
            turn: 0.0,
        }
    }

    pub(in crate::game) fn transform(self) -> Transform {
        Transform {
            translation: world(self.centre, self.height),
            rotation: Quat::from_rotation_z(self.turn),
            scale: self.scale.extend(1.0),
        }
    }

    fn on_foundation(layout: &Layout, Rank(rank): Rank, Suit(suit): Suit) -> Self {
        let pile = layout.foundations[suit as usize];
        Self {
            centre: layout.snap(pile.center(), pile.size()),
            height: f32::from(rank.number()),
            scale: pile.size() / layout.card,
            turn: 0.0,
        }
    }

    /// A won game's cards form a wreath, suit by suit.
    fn in_wreath(layout: &Layout, Rank(rank): Rank, Suit(suit): Suit) -> Self {
        let order = suit as usize * 13 + usize::from(13 - rank.number());
        let scale = (layout.area.size().min_element() / 4.4 / layout.card.y).min(1.25);
        let reach = layout.area.half_size() - layout.card.y * scale * 0.56;
        let radii = reach.min(Vec2::splat(reach.min_element() * 1.9));
        let around = Vec2::from_angle(TAU * (order as f32 / 52.0 - 0.25));
        let outward = around * radii.yx();
        Self {
            centre: layout.area.center() + around * radii,
            height: 1.0 + order as f32,
            scale: Vec2::splat(scale),
            turn: -Vec2::NEG_Y.angle_to(outward),
        }
    }
}

impl Spreads {
    /// Around the last `cards` cards of a column, or its slot if it has none.
    pub(in crate::game) fn around(&self, layout: &Layout, column: usize, cards: usize) -> Rect {
        let centres = self.0[column].centres.iter().rev().take(cards);
        let rects = centres.map(|&centre| Rect::from_center_size(centre, layout.card));
        rects
            .reduce(|all, next| all.union(next))
            .unwrap_or(layout.slot(column))
    }
}

fn spread_columns(
    current: Res<Current>,
    layout: Res<Layout>,
    banner: Res<BannerHeight>,
    mut spreads: ResMut<Spreads>,
) {
    if !(current.is_changed() || layout.is_changed() || banner.is_changed()) {
        return;
    }
    let board = current.board();
    spreads.0 = std::array::from_fn(|column| layout.spread(column, board.column(column), banner.0));
}

fn place_cards(
    layout: Res<Layout>,
    spreads: Res<Spreads>,
    celebration: Res<Celebration>,
    mut cards: Query<(Entity, &Rank, &Suit, Option<&Column>, Option<&mut Place>)>,
    mut commands: Commands,
) {
    if !(spreads.is_changed() || celebration.is_changed()) {
        return;
    }
    for (entity, &rank, &suit, column, place) in &mut cards {
        let wanted = match column {
            Some(&Column { index, depth }) => {
                Place::in_column(spreads[index].centres[depth], depth)
            }
            None if celebration.has_wreath() => Place::in_wreath(&layout, rank, suit),
            None => Place::on_foundation(&layout, rank, suit),
        };
        match place {
            Some(mut place) => _ = place.set_if_neq(wanted),
            None => _ = commands.entity(entity).insert(wanted),
        }
    }
}
