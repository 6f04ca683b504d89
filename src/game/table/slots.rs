//! What is marked on the cloth: the places for columns and foundations, and a perfect game's rays.

use bevy::prelude::*;

use super::{
    art::CardArt,
    felt::spread_cloth,
    finale::{Finale, Pattern},
    layout::{Form, Layout, Reserved},
    pips::pip,
    placement::world,
};
use crate::{
    game::app::*,
    rules::{COLUMNS, Suit},
};

/// Larger pictures of such plain shapes would only cost time.
const MOST_PIXELS: UVec2 = UVec2::splat(400);
/// The inlay's picture is a square with this corner radius, in pixels.
const CORNER: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_cloth.after(spread_cloth).in_set(Frame::Draw));
}

#[derive(Component)]
pub(super) struct Marking;

/// Drawn at the size that they are shown.
#[derive(Default)]
pub(super) struct Pictures {
    sizes: [UVec2; 2],
    slot: Handle<Image>,
    foundation: Handle<Image>,
    pips: [Handle<Image>; 4],
    inlay: Handle<Image>,
    lane: Handle<Image>,
}

impl Pictures {
    fn new([card, pile]: [UVec2; 2], images: &mut Assets<Image>) -> Self {
        let half = Vec2::splat(CORNER + 2.0);
        let inlay = mask((half * 2.0).as_uvec2(), |point| {
            0.5 - from_rounded(point - half, half, CORNER)
        });
        Self {
            sizes: [card, pile],
            slot: images.add(outline(card, 0.2)),
            foundation: images.add(outline(pile, 0.0)),
            pips: Suit::ALL.map(|suit| images.add(paint(&pip(suit), pile.x.div_ceil(2)))),
            inlay: images.add(inlay),
            lane: images.add(mask(uvec2(1, 64), |point| (1.0 - point.y / 56.0).max(0.0))),
        }
    }
}

/// A card's outline, filled this opaquely.
fn outline(size: UVec2, fill: f32) -> Image {
    let half = size.as_vec2() / 2.0;
    let line = (half.x * 0.028).max(1.0);
    mask(size, |point| {
        let distance = from_rounded(point - half, half, half.x * 0.128);
        let inside = |depth: f32| (0.5 - distance - depth).clamp(0.0, 1.0);
        inside(0.0) - inside(line) * (1.0 - fill)
    })
}

fn rays() -> Image {
    const HALF: f32 = 128.0;
    mask(UVec2::splat(2 * HALF as u32), |point| {
        let out = point / HALF - 1.0;
        let beam = ((out.to_angle() * 24.0).cos() * 1.2).clamp(-1.0, 1.0) * 0.5 + 0.5;
        let near = (1.0 - out.length()).max(0.0);
        near.powi(4) * beam.max(near.powi(4))
    })
}

pub(super) fn mark_cloth(
    layout: Res<Layout>,
    deck: Res<CardArt>,
    tints: Res<Tints>,
    finale: Res<Finale>,
    reserved: Res<Reserved>,
    old: Query<Entity, With<Marking>>,
    mut images: ResMut<Assets<Image>>,
    mut pictures: Local<Pictures>,
    mut commands: Commands,
) {
    let stage_moved = finale.is_changed() || finale.0.is_some() && reserved.is_changed();
    if !(layout.is_changed() || deck.is_changed() || tints.is_changed() || stage_moved) {
        return;
    }
    // While a window is being resized, the old pictures are stretched along with the old cards.
    let sizes = [layout.card, layout.foundations[0].size()];
    let sizes = sizes.map(|size| layout.pixels(size).min(MOST_PIXELS));
    if deck.is_changed() && pictures.sizes != sizes {
        *pictures = Pictures::new(sizes, &mut images);
    }
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    let marking = |image: &Handle<Image>, color: Color, rect: Rect, height: f32| {
        let sprite = Sprite {
            image: image.clone(),
            color,
            custom_size: Some(rect.size()),
            ..default()
        };
        let centre = world(layout.snap(rect.center(), rect.size()), height);
        (Marking, sprite, Transform::from_translation(centre))
    };
    let gilt = tints.on_table(palette::GOLD);
    if let Some(pattern) = finale.0 {
        if pattern == Pattern::Whirl {
            let reach = Vec2::splat(layout.window.length());
            let sun = Rect::from_center_size(layout.stage(*reserved).center(), reach);
            let rays = images.add(rays());
            commands.spawn(marking(&rays, gilt.with_alpha(0.45), sun, -8.0));
        }
        return;
    }

    let (chalk, shade) = match tints.is_table_light() {
        true => (Color::BLACK.with_alpha(0.45), 0.22),
        false => {
            let cloth = Hsla::from(tints.table);
            let paler = cloth.with_lightness(cloth.lightness + 0.3);
            (paler.with_alpha(0.34).into(), 0.5)
        }
    };
    let (slot, tint) = match &deck.empty_column {
        Some(own) => (own, Color::WHITE),
        None => (&pictures.slot, chalk),
    };
    for column in 0..COLUMNS {
        let first = layout.slot(column);
        commands.spawn(marking(slot, tint, first, -7.0));
        // Small cards lie close, and would otherwise read as rows.
        if layout.form == Form::Upright {
            let lane = Rect::from_corners(first.min, first.max.with_y(layout.area.max.y));
            let dark = Color::BLACK.with_alpha(shade);
            commands.spawn(marking(&pictures.lane, dark, lane, -8.0));
        }
    }

    let shade = Color::BLACK.with_alpha(shade);
    let mut inlay = marking(&pictures.inlay, shade, layout.inlay, -8.0);
    let scale = layout.foundations[0].width() * 0.13 / CORNER;
    inlay.1.custom_size = Some(layout.inlay.size() / scale);
    inlay.1.image_mode = SpriteImageMode::Sliced(TextureSlicer {
        border: BorderRect::all(CORNER + 1.0),
        ..default()
    });
    inlay.2.scale = vec3(scale, scale, 1.0);
    commands.spawn(inlay);
    let gilt = match tints.is_table_light() {
        true => chalk,
        false => gilt.with_alpha(0.36),
    };
    let marks = deck.foundations.iter().zip(&pictures.pips);
    for (pile, (own, pip)) in layout.foundations.into_iter().zip(marks) {
        if let Some(own) = own {
            commands.spawn(marking(own, Color::WHITE, pile, -7.0));
            continue;
        }
        let middle = Rect::from_center_size(pile.center(), Vec2::splat(pile.width() * 0.5));
        commands.spawn(marking(&pictures.foundation, gilt, pile, -7.0));
        commands.spawn(marking(pip, gilt, middle, -7.0));
    }
}
