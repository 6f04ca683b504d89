//! The game's emblem and name, printed on the cloth.

use bevy::prelude::*;

use super::{
    art::CardArt,
    finale::Finale,
    layout::{Form, Layout, Reserved},
    placement::world,
    slots::mark_cloth,
};
use crate::game::app::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, print.after(mark_cloth).in_set(Frame::Draw));
}

#[derive(Component)]
struct Crest;

/// The emblem's and the wordmark's centre, height and opacity.
fn places(layout: &Layout) -> [(Vec2, f32, f32); 2] {
    let unit = layout.ui_scale;
    let band = Rect::from_corners(
        layout.toolbar.max,
        layout.status.max.with_y(layout.status.min.y),
    );
    let middle = layout.table.center().with_y(band.center().y);
    let is_roomy = (middle.x - band.min.x).min(band.max.x - middle.x - 160.0 * unit) > 170.0 * unit;
    if layout.form == Form::Wide && is_roomy {
        let at = |across: f32| middle + Vec2::X * across * unit;
        return [
            (at(-122.0), 48.0 * unit, 1.0),
            (at(28.0), 26.0 * unit, 0.85),
        ];
    }
    // Among the columns it must not be taken for something to play with.
    let foot = layout.area.center().with_y(layout.area.max.y - 36.0 * unit);
    let above = foot - Vec2::Y * 52.0 * unit;
    [(above, 64.0 * unit, 0.1), (foot, 22.0 * unit, 0.16)]
}

fn print(
    layout: Res<Layout>,
    deck: Res<CardArt>,
    tints: Res<Tints>,
    finale: Res<Finale>,
    reserved: Res<Reserved>,
    mut was_docked: Local<bool>,
    old: Query<Entity, With<Crest>>,
    mut artworks: Artworks,
    mut commands: Commands,
) {
    let is_docked = reserved.floor(&layout) < layout.table.max.y;
    let dock_moved = std::mem::replace(&mut *was_docked, is_docked) != is_docked;
    if !(dock_moved
        || layout.is_changed()
        || deck.is_changed()
        || tints.is_changed()
        || finale.is_changed())
    {
        return;
    }
    old.iter().for_each(|it| commands.entity(it).despawn());
    let parts = [
        (Artwork::Emblem, Color::WHITE),
        (Artwork::Wordmark, tints.on_table(palette::GOLD)),
    ];
    for ((artwork, colour), (centre, height, opacity)) in parts.into_iter().zip(places(&layout)) {
        let is_covered =
            is_docked || deck.table.is_some() || finale.0.is_some() || layout.form == Form::Rails;
        if is_covered && centre.y > layout.table.min.y {
            continue;
        }
        let pixels = layout.pixels(Vec2::splat(height)).y;
        let size = vec2(artwork.ratio(), 1.0) * pixels as f32 / layout.scale_factor;
        let sprite = Sprite {
            image: artworks.get(artwork, pixels),
            color: colour.with_alpha(opacity),
            custom_size: Some(size),
            ..default()
        };
        let place = Transform::from_translation(world(layout.snap(centre, size), -7.5));
        commands.spawn((Crest, sprite, place));
    }
}
