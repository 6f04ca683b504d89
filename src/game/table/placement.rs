//! Each card's place, from its components and the layout.

use bevy::prelude::*;

use super::{
    finale::Finale,
    layout::{Layout, Reserved, Spread},
};
use crate::{
    game::{app::*, play::*},
    rules::COLUMNS,
};

/// Cards in the air, or in the hand, are at least this high. Cards at rest are under 60.
pub const AIRBORNE: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (spread_columns, place_cards).chain();
    app.init_resource::<Spreads>()
        .init_resource::<Reserved>()
        .init_resource::<Finale>()
        .add_systems(Update, systems.in_set(Frame::Place));
}

/// Where a card belongs. Its `Transform` catches up.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub centre: Vec2,
    pub height: f32,
    pub scale: Vec2,
    /// Anticlockwise, in radians.
    pub turn: f32,
}

#[derive(Resource, Default, Deref)]
pub struct Spreads([Spread; COLUMNS]);

/// From the window's coordinates, which run down, to the world's, which run up.
pub fn world(point: Vec2, height: f32) -> Vec3 {
    vec3(point.x, -point.y, height)
}

impl Place {
    pub fn in_column(centre: Vec2, depth: usize) -> Self {
        Self {
            centre,
            height: 1.0 + depth as f32,
            scale: Vec2::ONE,
            turn: 0.0,
        }
    }

    pub fn transform(self) -> Transform {
        Transform {
            translation: world(self.centre, self.height),
            rotation: Quat::from_rotation_z(self.turn),
            scale: self.scale.extend(1.0),
        }
    }

    fn on_foundation(layout: &Layout, Rank(rank): Rank, Suit(suit): Suit) -> Self {
        let pile = layout.foundations[suit as usize];
        // The cards under the King peep out, so that the pile has a thickness.
        let layer = f32::from((13 - rank.number()).min(2));
        let peep = Vec2::Y * layer * pile.width() * 0.022;
        Self {
            centre: layout.snap(pile.center() + peep, pile.size()),
            height: f32::from(rank.number()),
            scale: pile.size() / layout.card,
            turn: 0.0,
        }
    }
}

impl Spreads {
    /// Around the last `cards` cards of a column, or its slot if it has none.
    pub fn around(&self, layout: &Layout, column: usize, cards: usize) -> Rect {
        let centres = self.0[column].centres.iter().rev().take(cards);
        let rects = centres.map(|&centre| Rect::from_center_size(centre, layout.card));
        rects
            .reduce(|all, next| all.union(next))
            .unwrap_or(layout.slot(column))
    }
}

fn spread_columns(
    current: Res<Current>,
    cards: Query<(&Rank, &Suit, &Column)>,
    layout: Res<Layout>,
    reserved: Res<Reserved>,
    mut spreads: ResMut<Spreads>,
) {
    if !(current.is_changed() || layout.is_changed() || reserved.is_changed()) {
        return;
    }
    let columns = columns_of(&cards);
    spreads.0 = std::array::from_fn(|column| layout.spread(column, &columns[column], *reserved));
}

fn place_cards(
    layout: Res<Layout>,
    spreads: Res<Spreads>,
    finale: Res<Finale>,
    reserved: Res<Reserved>,
    mut cards: Query<(Entity, &Rank, &Suit, Option<&Column>, Option<&mut Place>)>,
    mut commands: Commands,
) {
    if !(spreads.is_changed() || finale.is_changed()) {
        return;
    }
    let dance = finale
        .0
        .map(|pattern| pattern.places(&layout, layout.stage(*reserved)));
    for (entity, &rank, &suit, column, place) in &mut cards {
        let wanted = match (column, &dance) {
            (Some(&Column { index, depth }), _) => {
                Place::in_column(spreads[index].centres[depth], depth)
            }
            (None, Some(places)) => places[card_of(&rank, &suit).index()],
            (None, None) => Place::on_foundation(&layout, rank, suit),
        };
        match place {
            Some(mut place) => _ = place.set_if_neq(wanted),
            None => _ = commands.entity(entity).insert(wanted),
        }
    }
}
