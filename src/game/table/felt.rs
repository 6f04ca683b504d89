//! The camera, the cloth, and the light on it.

use bevy::{
    asset::RenderAssetUsages,
    core_pipeline::tonemapping::Tonemapping,
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
};

use super::{
    art::CardArt, faces::cast_shadows, layout::Layout, measuring::lay_out, placement::world,
};
use crate::{game::app::*, profile::TableStyle, theme::Look};

/// The side of the piece of cloth that is repeated over the table.
const TILE: u32 = 192;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::BAIZE))
        .init_resource::<Tints>()
        .add_systems(Startup, spawn_camera_and_cloth)
        .add_systems(Update, choose_tints.after(lay_out).in_set(Frame::Measure))
        .add_systems(Update, spread_cloth.after(cast_shadows).in_set(Frame::Draw));
}

/// What a table is covered with.
pub struct Cloth {
    pub colour: Color,
    weave: Weave,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Weave {
    Felt,
    Linen,
}

#[derive(Component)]
pub(super) enum Layer {
    Cloth,
    Shade,
}

impl Cloth {
    pub fn of(table: TableStyle, look: &Look) -> Self {
        let (colour, weave) = match table {
            TableStyle::Deck => (palette::rgb(look.table_colour), Weave::Felt),
            TableStyle::Green => (palette::BAIZE, Weave::Felt),
            TableStyle::Blue => (Color::srgb_u8(0x1d, 0x45, 0x73), Weave::Felt),
            TableStyle::Wine => (Color::srgb_u8(0x69, 0x1f, 0x31), Weave::Felt),
            TableStyle::Slate => (Color::srgb_u8(0x3d, 0x45, 0x4e), Weave::Linen),
            TableStyle::Linen => (Color::srgb_u8(0xcf, 0xc1, 0xa5), Weave::Linen),
        };
        Self { colour, weave }
    }
}

impl Weave {
    /// Near white, to be tinted. Its edges meet.
    fn tile(self) -> Image {
        let mut rgba = Vec::with_capacity((TILE * TILE * 4) as usize);
        for (y, x) in (0..TILE).flat_map(|y| (0..TILE).map(move |x| (y, x))) {
            let shadow = match self {
                Self::Felt => 16.0 * grain(x, y) + 9.0 * (thread(x, y, 3) + thread(y, x + 7, 3)),
                Self::Linen => 6.0 * grain(x, y) + 14.0 * (thread(x, y, 24) + thread(y, x + 7, 24)),
            };
            let grey = 255 - shadow as u8;
            rgba.extend([grey, grey, grey, 255]);
        }
        let mut tile = picture(UVec2::splat(TILE), rgba, RenderAssetUsages::RENDER_WORLD);
        let mut sampler = ImageSamplerDescriptor::linear();
        sampler.set_address_mode(ImageAddressMode::Repeat);
        tile.sampler = ImageSampler::Descriptor(sampler);
        tile
    }
}

/// From 0 to 1, and unlike its neighbours.
fn grain(x: u32, y: u32) -> f32 {
    let seed = x.wrapping_mul(0x9e37_79b9) ^ y.wrapping_mul(0x85eb_ca6b);
    let seed = (seed ^ seed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((seed ^ seed >> 13).wrapping_mul(0x297a_2d39) >> 24) as f32 / 255.0
}

/// A grain that is drawn out to about this length along each line.
fn thread(along: u32, line: u32, length: u32) -> f32 {
    let along = along + (grain(line, 1) * TILE as f32) as u32;
    let knot = |number: u32| grain(number % (TILE / length) + TILE, line);
    let share = (along % length) as f32 / length as f32;
    knot(along / length).lerp(knot(along / length + 1), share)
}

fn spawn_camera_and_cloth(mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    const SIDE: f32 = 64.0;
    // Pictures bring their own smooth edges, and are shown in their own colours.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
    // A lamp hangs over the columns.
    let shade = images.add(mask(UVec2::splat(SIDE as u32), |point| {
        let from_lamp = (point / SIDE - vec2(0.5, 0.34)).length_squared();
        1.0 - 1.0 / (1.0 + from_lamp * 1.7).powi(2)
    }));
    commands.spawn((Layer::Cloth, Sprite::default(), Visibility::Hidden));
    commands.spawn((Layer::Shade, Sprite::from_image(shade), Visibility::Hidden));
}

fn choose_tints(deck: If<Res<CardArt>>, preferences: Res<Preferences>, mut tints: ResMut<Tints>) {
    let table = Cloth::of(preferences.table, &deck.look).colour;
    tints.set_if_neq(Tints::of(table, &deck.look));
}

pub(super) fn spread_cloth(
    layout: Res<Layout>,
    deck: Res<CardArt>,
    tints: Res<Tints>,
    preferences: Res<Preferences>,
    mut camera: Single<&mut Transform, (With<Camera2d>, Without<Layer>)>,
    mut layers: Query<(&Layer, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut clear: ResMut<ClearColor>,
    mut images: ResMut<Assets<Image>>,
    mut woven: Local<Option<(Weave, Handle<Image>)>>,
) {
    if !(layout.is_changed() || deck.is_changed() || preferences.is_changed()) {
        return;
    }
    let middle = layout.window / 2.0;
    camera.translation = world(middle, 0.0);
    clear.0 = tints.table;
    let own_picture = (deck.table.as_ref()).filter(|_| preferences.table == TableStyle::Deck);
    let weave = Cloth::of(preferences.table, &deck.look).weave;
    woven.take_if(|(old, _)| *old != weave);
    let (_, tile) = woven.get_or_insert_with(|| (weave, images.add(weave.tile())));
    // A light cloth has no brightness to spare, and looks dirty in deep shade.
    let (lamp, shade) = match tints.is_table_light() {
        true => (1.15, 0.5),
        false => (1.5, 1.0),
    };
    for (layer, mut sprite, mut transform, mut visibility) in &mut layers {
        *visibility = Visibility::Inherited;
        let height = match (layer, own_picture) {
            (Layer::Cloth, Some(picture)) => {
                *sprite = Sprite::from_image(picture.clone());
                -10.0
            }
            (Layer::Cloth, None) => {
                *sprite = Sprite::from_image(tile.clone());
                sprite.color = (tints.table.to_linear() * lamp).with_alpha(1.0).into();
                let thread = (layout.scale_factor / 2.0).ceil() / layout.scale_factor;
                sprite.rect = Some(Rect::from_corners(Vec2::ZERO, layout.window / thread));
                -10.0
            }
            (Layer::Shade, _) => {
                sprite.color = Color::BLACK.with_alpha(own_picture.map_or(shade, |_| 0.0));
                -9.0
            }
        };
        sprite.custom_size = Some(layout.window);
        transform.translation = world(middle, height);
    }
}
