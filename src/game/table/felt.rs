//! The camera, the cloth, and the places for columns and foundations.

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*};

use super::{
    CardArt, Layout, Pips, Wreath,
    faces::cast_shadows,
    shapes::{from_rounded, mask},
    world,
};
use crate::{game::frame::Frame, rules::COLUMNS};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb_u8(0x14, 0x4a, 0x38)))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, lay_table.after(cast_shadows).in_set(Frame::Draw));
}

#[derive(Component)]
struct Furniture;

fn spawn_camera(mut commands: Commands) {
    // Pictures bring their own smooth edges, and are shown in their own colours.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

#[derive(Default)]
struct Pictures {
    vignette: Option<Handle<Image>>,
    slot: (UVec2, Handle<Image>),
}

/// Darkens the cloth towards the corners. The grain is the cloth's nap, and hides banding.
fn vignette() -> Image {
    const SIZE: f32 = 320.0;
    mask(UVec2::splat(SIZE as u32), |point| {
        let from_light = (point / SIZE - vec2(0.5, 0.38)).length_squared();
        let seed =
            (point.x as u32).wrapping_mul(0x9e37_79b9) ^ (point.y as u32).wrapping_mul(0x85eb_ca6b);
        let grain = ((seed ^ seed >> 15).wrapping_mul(0x2c1b_3c6d) >> 24) as f32 / 255.0;
        from_light * 1.05 + grain * 0.012
    })
}

fn slot(size: UVec2) -> Image {
    let half = size.as_vec2() / 2.0;
    let line = (half.x * 0.028).max(1.0);
    mask(size, |point| {
        let distance = from_rounded(point - half, half, half.x * 0.128);
        let inside = |depth: f32| (0.5 - distance - depth).clamp(0.0, 1.0);
        inside(0.0) - inside(line) * 0.8
    })
}

fn lay_table(
    layout: Res<Layout>,
    deck: Res<CardArt>,
    pips: Res<Pips>,
    wreath: Res<Wreath>,
    old: Query<Entity, With<Furniture>>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
    mut clear: ResMut<ClearColor>,
    mut images: ResMut<Assets<Image>>,
    mut pictures: Local<Pictures>,
    mut commands: Commands,
) {
    if !(layout.is_changed() || deck.is_changed() || wreath.is_changed()) {
        return;
    }
    let window = Rect::from_corners(Vec2::ZERO, layout.window);
    camera.translation = world(window.center(), 0.0);
    clear.0 = Color::srgb_u8(
        deck.look.table_colour[0],
        deck.look.table_colour[1],
        deck.look.table_colour[2],
    );
    // While a window is being resized, the old slot is stretched along with the old cards.
    let slot_size = layout.pixels(layout.card).min(UVec2::splat(400));
    if deck.is_changed() && pictures.slot.0 != slot_size {
        pictures.slot = (slot_size, images.add(slot(slot_size)));
    }

    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    let mut put = |image: &Handle<Image>, color: Color, rect: Rect, height: f32| {
        let sprite = Sprite {
            image: image.clone(),
            color,
            custom_size: Some(rect.size()),
            ..default()
        };
        let centre = layout.snap(rect.center(), rect.size());
        commands.spawn((
            Furniture,
            sprite,
            Transform::from_translation(world(centre, height)),
        ));
    };
    match &deck.table {
        Some(picture) => put(picture, Color::WHITE, window, -9.0),
        None => {
            let vignette = pictures
                .vignette
                .get_or_insert_with(|| images.add(vignette()));
            put(vignette, Color::BLACK, window, -9.0);
        }
    }
    let chalk = if clear.0.luminance() > 0.35 {
        Color::BLACK.with_alpha(0.4)
    } else {
        let felt = Hsla::from(clear.0);
        felt.with_lightness(felt.lightness + 0.3)
            .with_alpha(0.22)
            .into()
    };
    for column in (0..COLUMNS).filter(|_| !wreath.0) {
        put(&pictures.slot.1, chalk, layout.slot(column), -8.0);
    }
    for (pile, pip) in layout.foundations.into_iter().zip(pips.iter()) {
        put(&pictures.slot.1, chalk, pile, -8.0);
        let side = Vec2::splat(pile.width() * 0.5);
        put(
            pip,
            chalk,
            Rect::from_center_size(pile.center(), side),
            -7.0,
        );
    }
}
