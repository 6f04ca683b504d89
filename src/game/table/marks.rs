//! Drawing rings, dots and padlocks on the table.

use bevy::prelude::*;

use super::{
    layout::Layout,
    placement::{AIRBORNE, Place, world},
};
use crate::game::app::*;

/// Above the cards at rest, and under those in the air.
const HEIGHT: f32 = AIRBORNE - 50.0;
/// The ring's picture, in pixels: its side, how far its glow reaches past the card, and its corner.
const RING_SIDE: f32 = 136.0;
const RING_GLOW: f32 = 24.0;
const RING_CORNER: f32 = RING_GLOW + 20.0;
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
    Ring(Rect, Highlight),
    /// A ring from under the cards, which leaves their ink alone.
    Halo(Rect, Highlight),
    /// A ring on the card at this depth, under those that cover it.
    Card(Rect, Highlight, usize),
    Dot(Vec2, f32, Color),
    Padlock(Vec2, f32),
}

/// What a ring means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    /// Picked, hinted, or spoken of.
    Hint,
    /// Where the cards can go.
    Target,
    /// A bad move, or a card that is in the way.
    Blamed,
    Pointed,
    /// The pointed card's neighbour in its suit.
    SameSuit,
    /// The pointed card can go on this one.
    Parent,
    LastMove,
    Cursor,
}

/// Rings that show together differ in this as well as in colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Solid,
    Dashed,
    Crossed,
}

impl Highlight {
    pub fn line(self) -> Line {
        match self {
            Self::Target | Self::Parent => Line::Dashed,
            Self::Blamed => Line::Crossed,
            Self::Hint | Self::Pointed | Self::SameSuit | Self::LastMove | Self::Cursor => {
                Line::Solid
            }
        }
    }

    pub fn colour(self, tints: &Tints) -> Color {
        match self {
            Self::Hint => tints.hint,
            Self::Target => palette::LEGAL,
            Self::Blamed => palette::DANGER,
            // Aids to planning are quieter than any hint.
            Self::Pointed => Color::srgba(0.35, 0.4, 0.4, 0.6),
            Self::SameSuit => Color::srgba(0.96, 0.62, 0.1, 0.95),
            Self::Parent => Color::srgb(0.0, 0.55, 0.62),
            Self::LastMove => Color::srgba(1.0, 0.95, 0.8, 0.35),
            Self::Cursor => palette::FOCUS.with_alpha(0.6),
        }
    }
}

#[derive(Resource)]
struct Pictures {
    ring: Handle<Image>,
    dashed_ring: Handle<Image>,
    dot: Handle<Image>,
    cross: Handle<Image>,
    padlock: Handle<Image>,
}

/// Each side has one gap of this length, and is repeated along the card.
fn ring(gap: f32) -> Image {
    let half = Vec2::splat(RING_SIDE / 2.0);
    mask(UVec2::splat(RING_SIDE as u32), |point| {
        let distance = from_rounded(point - half, half - RING_GLOW, 14.0);
        let weight = if gap > 0.0 { 6.5 } else { 4.5 };
        let line = ((weight - (distance - 2.5).abs()) / 2.0).clamp(0.0, 1.0);
        let glow = (1.0 - distance / RING_GLOW).clamp(0.0, 1.0).powi(3) * 0.5;
        let dash = ((point - half).abs().min_element() + 1.0 - gap / 2.0).clamp(0.0, 1.0);
        dash * line.max(if distance > 0.0 { glow } else { 0.02 })
    })
}

impl FromWorld for Pictures {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let padlock = [
            Figure::arc([12.0, 8.0], 4.5, 180.0, 360.0),
            Figure::path("7.5,8 7.5,12 16.5,12 16.5,8"),
            Figure::polygon("4.5,11 19.5,11 19.5,21.5 4.5,21.5"),
        ];
        let cross =
            "6,8.5 8.5,6 12,9.5 15.5,6 18,8.5 14.5,12 18,15.5 15.5,18 12,14.5 8.5,18 6,15.5 9.5,12";
        Self {
            ring: images.add(ring(0.0)),
            dashed_ring: images.add(ring(22.0)),
            dot: images.add(paint(&[Figure::Disc(Vec2::splat(12.0), 11.3)], 32)),
            cross: images.add(paint(&[Figure::polygon(cross)], 32)),
            padlock: images.add(paint(&padlock, 64)),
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
        let above = HEIGHT + order as f32 * 0.01;
        let stamp = |image: &Handle<Image>, color, centre, size, lift: f32| {
            let (image, custom_size) = (image.clone(), Some(Vec2::splat(size)));
            let sprite = Sprite {
                image,
                color,
                custom_size,
                ..default()
            };
            (
                sprite,
                Transform::from_translation(world(centre, above + lift)),
            )
        };
        let mut badge = |image, colour, centre, size| {
            let disc = stamp(&pictures.dot, colour, centre, size, 1.0);
            let sign = stamp(image, palette::IVORY, centre, size * 0.7, 1.005);
            commands.spawn_batch([disc, sign].map(|it| (Mark::Dot(centre, size, colour), it)));
        };
        let (rect, ring, height) = match mark {
            Mark::Ring(rect, ring) => (rect, ring, above),
            Mark::Halo(rect, ring) => (rect, ring, 0.0),
            Mark::Card(rect, ring, depth) => (
                rect,
                ring,
                Place::in_column(rect.center(), depth).height + 0.25,
            ),
            Mark::Padlock(centre, size) => {
                badge(&pictures.padlock, palette::INK, centre, size);
                continue;
            }
            Mark::Dot(centre, size, colour) => {
                commands.spawn((
                    mark,
                    stamp(&pictures.dot, tints.on_table(colour), centre, size, 0.0),
                ));
                continue;
            }
        };
        let size = (layout.card.x * 0.24).max(12.0);
        let image = match ring.line() {
            Line::Solid => &pictures.ring,
            Line::Dashed => &pictures.dashed_ring,
            Line::Crossed => {
                // On a small card the suit reaches the edge.
                let inset = if layout.wants_compact_faces() {
                    0.0
                } else {
                    size * 0.7
                };
                let corner = vec2(rect.max.x - inset, rect.min.y + inset);
                badge(&pictures.cross, palette::CRIMSON, corner, size);
                &pictures.ring
            }
        };
        let sprite = Sprite {
            image: image.clone(),
            color: tints.on_table(ring.colour(&tints)),
            custom_size: Some(rect.size() / scale + RING_GLOW * 2.0),
            image_mode: SpriteImageMode::Sliced(TextureSlicer {
                border: BorderRect::all(RING_CORNER),
                sides_scale_mode: SliceScaleMode::Tile { stretch_value: 1.0 },
                ..default()
            }),
            ..default()
        };
        let place = Transform::from_translation(world(rect.center(), height));
        commands.spawn((mark, sprite, place.with_scale(vec3(scale, scale, 1.0))));
    }
}
