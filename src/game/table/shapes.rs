//! Small pictures drawn from distance fields: shadows, rings, pips and icons.
//!
//! They are white, to be tinted, and need no SVG renderer in the web build.

use std::f32::consts::TAU;

use bevy::{
    asset::RenderAssetUsages,
    image::ToExtents,
    prelude::*,
    render::render_resource::{TextureDimension, TextureFormat},
};

use crate::rules::Suit;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pips>();
}

/// A white picture whose opacity at each pixel's centre is `opacity`.
pub(super) fn mask(size: UVec2, opacity: impl Fn(Vec2) -> f32) -> Image {
    let mut rgba = vec![255; (size.x * size.y * 4) as usize];
    for (at, pixel) in (0..).zip(rgba.chunks_exact_mut(4)) {
        let centre = uvec2(at % size.x, at / size.x).as_vec2() + 0.5;
        pixel[3] = (opacity(centre) * 255.0).round() as u8;
    }
    picture(size, rgba, RenderAssetUsages::default())
}

pub(super) fn picture(size: UVec2, rgba: Vec<u8>, usage: RenderAssetUsages) -> Image {
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(size.to_extents(), TextureDimension::D2, rgba, format, usage)
}

/// The distance from a rounded rectangle about the origin; negative inside.
pub(super) fn from_rounded(point: Vec2, half_size: Vec2, radius: f32) -> f32 {
    let corner = point.abs() - half_size + radius;
    corner.max(Vec2::ZERO).length() + corner.max_element().min(0.0) - radius
}

/// Part of a drawing on a grid of 24 by 24.
pub enum Figure {
    Line(Vec<Vec2>),
    Filled(Vec<Vec2>),
    Disc(Vec2, f32),
}

impl Figure {
    const HALF_STROKE: f32 = 1.0;

    pub fn line(points: &[[f32; 2]]) -> Self {
        Self::Line(points.iter().copied().map(Vec2::from).collect())
    }

    pub fn filled(points: &[[f32; 2]]) -> Self {
        Self::Filled(points.iter().copied().map(Vec2::from).collect())
    }

    /// Clockwise from three o'clock, in degrees.
    pub fn arc(centre: [f32; 2], radius: f32, from: f32, to: f32) -> Self {
        let point = |step| Vec2::from_angle(from.lerp(to, step as f32 / 14.0).to_radians());
        Self::Line(
            (0..=14)
                .map(|step| Vec2::from(centre) + point(step) * radius)
                .collect(),
        )
    }

    fn distance(&self, point: Vec2) -> f32 {
        let from_edge = |a: Vec2, b: Vec2| {
            let along = ((point - a).dot(b - a) / (b - a).length_squared()).clamp(0.0, 1.0);
            point.distance(a.lerp(b, along))
        };
        match self {
            Self::Disc(centre, radius) => point.distance(*centre) - radius,
            Self::Line(points) => {
                let edges = points.windows(2).map(|edge| from_edge(edge[0], edge[1]));
                edges.fold(f32::MAX, f32::min) - Self::HALF_STROKE
            }
            Self::Filled(points) => {
                let (mut nearest, mut sign) = (f32::MAX, 1.0);
                for (&a, &b) in points.iter().zip(points.iter().cycle().skip(1)) {
                    nearest = nearest.min(from_edge(a, b));
                    let spans = (a.y > point.y) != (b.y > point.y);
                    if spans && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x) {
                        sign = -sign;
                    }
                }
                nearest * sign
            }
        }
    }
}

pub fn paint(figures: &[Figure], pixels: u32) -> Image {
    let scale = pixels as f32 / 24.0;
    mask(UVec2::splat(pixels), |point| {
        let distances = figures.iter().map(|figure| figure.distance(point / scale));
        0.5 - distances.fold(f32::MAX, f32::min) * scale
    })
}

/// The four suits' symbols, in the order of [`Suit::ALL`].
#[derive(Resource, Deref)]
pub struct Pips([Handle<Image>; 4]);

impl FromWorld for Pips {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        Self(Suit::ALL.map(|suit| images.add(paint(&pip(suit), 56))))
    }
}

pub(super) fn pip(suit: Suit) -> Vec<Figure> {
    // Two lobes, and the tangents from them to the point.
    let heart = |lobes: f32, tip: f32, radius: f32| {
        let side = (tip - lobes).signum();
        let (wide, low) = (radius * 1.66, lobes + side * radius * 0.66);
        vec![
            Figure::Disc(vec2(12.0 - radius * 0.9, lobes), radius),
            Figure::Disc(vec2(12.0 + radius * 0.9, lobes), radius),
            Figure::filled(&[
                [12.0 - wide, low],
                [12.0, lobes],
                [12.0 + wide, low],
                [12.0, tip],
            ]),
        ]
    };
    let stem = Figure::filled(&[
        [12.0, 10.0],
        [13.0, 18.5],
        [15.5, 22.5],
        [8.5, 22.5],
        [11.0, 18.5],
    ]);
    match suit {
        Suit::Diamonds => vec![Figure::filled(&[
            [12.0, 1.0],
            [20.5, 12.0],
            [12.0, 23.0],
            [3.5, 12.0],
        ])],
        Suit::Hearts => heart(8.0, 22.5, 5.5),
        Suit::Spades => heart(13.6, 1.0, 5.0).into_iter().chain([stem]).collect(),
        Suit::Clubs => {
            let leaf =
                |third: f32| vec2(12.0, 11.6) + Vec2::from_angle(TAU * (third / 3.0 - 0.25)) * 5.6;
            let leaves = [0.0, 1.0, 2.0].map(|third| Figure::Disc(leaf(third), 4.7));
            leaves
                .into_iter()
                .chain([stem, Figure::Disc(vec2(12.0, 11.6), 2.0)])
                .collect()
        }
    }
}
