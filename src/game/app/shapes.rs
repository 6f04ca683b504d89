//! Small pictures drawn from distance fields: shadows, rings and icons.
//!
//! The shapes are white, to be tinted, and need no SVG renderer in the web build.

use bevy::{
    asset::RenderAssetUsages,
    image::ToExtents,
    prelude::*,
    render::render_resource::{TextureDimension, TextureFormat},
};

/// A white picture whose opacity at each pixel's centre is `opacity`.
pub fn mask(size: UVec2, opacity: impl Fn(Vec2) -> f32) -> Image {
    let mut rgba = vec![255; (size.x * size.y * 4) as usize];
    for (at, pixel) in (0..).zip(rgba.chunks_exact_mut(4)) {
        let centre = uvec2(at % size.x, at / size.x).as_vec2() + 0.5;
        pixel[3] = (opacity(centre) * 255.0).round() as u8;
    }
    picture(size, rgba, RenderAssetUsages::default())
}

pub fn picture(size: UVec2, rgba: Vec<u8>, usage: RenderAssetUsages) -> Image {
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(size.to_extents(), TextureDimension::D2, rgba, format, usage)
}

/// The distance from a rounded rectangle about the origin; negative inside.
pub fn from_rounded(point: Vec2, half_size: Vec2, radius: f32) -> f32 {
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

    /// With points as in SVG: `"4,5 12,9"`.
    pub fn path(points: &str) -> Self {
        Self::Line(parse_points(points))
    }

    pub fn polygon(points: &str) -> Self {
        Self::Filled(parse_points(points))
    }

    /// Clockwise from three o'clock, in degrees.
    pub fn arc(centre: [f32; 2], radius: f32, from: f32, to: f32) -> Self {
        let point = |step| Vec2::from_angle(from.lerp(to, step as f32 / 14.0).to_radians());
        let points = (0..=14).map(|step| Vec2::from(centre) + point(step) * radius);
        Self::Line(points.collect())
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

fn parse_points(points: &str) -> Vec<Vec2> {
    let numbers = Vec::from_iter(points.split([' ', ',']).flat_map(str::parse));
    numbers.chunks_exact(2).map(Vec2::from_slice).collect()
}

pub fn paint(figures: &[Figure], pixels: u32) -> Image {
    let scale = pixels as f32 / 24.0;
    mask(UVec2::splat(pixels), |point| {
        let distances = figures.iter().map(|figure| figure.distance(point / scale));
        0.5 - distances.fold(f32::MAX, f32::min) * scale
    })
}
