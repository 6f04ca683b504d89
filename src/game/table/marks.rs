//! Drawing rings, dots and padlocks on the table.

use bevy::prelude::*;

use super::{
    layout::Layout,
    placement::{AIRBORNE, Place, world},
};
use crate::game::app::*;

/// Above the cards at rest, and under those in the air.
const HEIGHT: f32 = AIRBORNE - 50.0;
/// The ring's picture, in pixels: its side, and how far its glow reaches past the card.
const RING_SIDE: f32 = 128.0;
const RING_GLOW: f32 = 24.0;
/// The width of the card that the ring's picture is drawn for.
const RING_CARD: f32 = 220.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>()
        .init_resource::<Pictures>()
        .add_systems(Update, draw_marks.in_set(Frame::Draw));
}

#[derive(Resource, Default, PartialEq)]
pub struct Marks(pub Vec<Mark>);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Ring(Rect, Color),
    /// A ring from under the cards, which leaves their ink alone.
    Halo(Rect, Color),
    /// A ring on the card at this depth, under those that cover it.
    Card(Rect, Color, usize),
    Dot(Vec2, f32, Color),
    Padlock(Vec2, f32, Color),
}

#[derive(Resource)]
struct Pictures {
    ring: Handle<Image>,
    dot: Handle<Image>,
    padlock: Handle<Image>,
}

impl FromWorld for Pictures {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let half = Vec2::splat(RING_SIDE / 2.0);
        let ring = mask(UVec2::splat(RING_SIDE as u32), |point| {
            let distance = from_rounded(point - half, half - RING_GLOW, 14.0);
            let line = ((4.5 - (distance - 2.5).abs()) / 2.0).clamp(0.0, 1.0);
            let glow = (1.0 - distance / RING_GLOW).clamp(0.0, 1.0).powi(3) * 0.5;
            line.max(if distance > 0.0 { glow } else { 0.02 })
        });
        let dot = mask(UVec2::splat(32), |point| {
            (15.5 - point.distance(Vec2::splat(16.0))) / 1.5
        });
        let padlock = [
            Figure::arc([12.0, 8.0], 4.5, 180.0, 360.0),
            Figure::path("7.5,8 7.5,12 16.5,12 16.5,8"),
            Figure::polygon("4.5,11 19.5,11 19.5,21.5 4.5,21.5"),
        ];
        Self {
            padlock: images.add(paint(&padlock, 64)),
            ring: images.add(ring),
            dot: images.add(dot),
        }
    }
}

fn draw_marks(
    marks: Res<Marks>,
    layout: Res<Layout>,
    pictures: Res<Pictures>,
    tints: Res<Tints>,
    old: Query<Entity, With<Mark>>,
    mut commands: Commands,
) {
    if !(marks.is_changed() || tints.is_changed()) {
        return;
    }
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    // Small cards get a bolder ring than their size alone would give.
    let scale = layout.card.x.max(70.0) / RING_CARD;
    for (order, &mark) in marks.0.iter().enumerate() {
        let height = match mark {
            Mark::Halo(..) => 0.0,
            Mark::Card(rect, _, depth) => Place::in_column(rect.center(), depth).height + 0.25,
            Mark::Ring(..) | Mark::Dot(..) | Mark::Padlock(..) => HEIGHT + order as f32 * 0.01,
        };
        let is_padlock = matches!(mark, Mark::Padlock(..));
        let (sprite, transform) = match mark {
            Mark::Ring(rect, color) | Mark::Halo(rect, color) | Mark::Card(rect, color, _) => (
                Sprite {
                    image: pictures.ring.clone(),
                    color: tints.on_table(color),
                    custom_size: Some(rect.size() / scale + RING_GLOW * 2.0),
                    image_mode: SpriteImageMode::Sliced(TextureSlicer {
                        border: BorderRect::all(RING_GLOW + 20.0),
                        ..default()
                    }),
                    ..default()
                },
                Transform::from_translation(world(rect.center(), height))
                    .with_scale(vec3(scale, scale, 1.0)),
            ),
            Mark::Dot(centre, size, color) | Mark::Padlock(centre, size, color) => (
                Sprite {
                    image: if is_padlock {
                        &pictures.padlock
                    } else {
                        &pictures.dot
                    }
                    .clone(),
                    color: if is_padlock {
                        color
                    } else {
                        tints.on_table(color)
                    },
                    custom_size: Some(Vec2::splat(size)),
                    ..default()
                },
                Transform::from_translation(world(centre, height)),
            ),
        };
        commands.spawn((mark, sprite, transform));
    }
}
