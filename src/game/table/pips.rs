//! The suits' symbols, as pictures to be tinted.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{game::app::*, rules::Suit};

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
    let stem = Figure::polygon("12,10 13,18.5 15.5,22.5 8.5,22.5 11,18.5");
    match suit {
        Suit::Diamonds => vec![Figure::polygon("12,1 20.5,12 12,23 3.5,12")],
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
