//! The patterns that a won game's cards form.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::{layout::Layout, placement::Place};
use crate::rules::Card;

/// The pattern on the table, once the cards have left the foundations to celebrate.
#[derive(Resource, Default, PartialEq)]
pub struct Finale(pub Option<Pattern>);

/// In each, a suit runs from its Ace to its King, which lies on top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Wreath,
    Fans,
    Waves,
    /// Kept for a perfect game.
    Whirl,
}

/// A card of a pattern, in card widths.
struct Pose {
    centre: Vec2,
    /// Clockwise, in radians.
    lean: f32,
    size: f32,
}

impl Pattern {
    pub const EVERYDAY: [Self; 3] = [Self::Wreath, Self::Fans, Self::Waves];

    /// In the order of [`Card::all`], and as large as the stage allows.
    pub(super) fn places(self, layout: &Layout, stage: Rect) -> Vec<Place> {
        let (card, ratio) = (layout.card / layout.card.x, stage.width() / stage.height());
        let poses = Card::all().map(|it| {
            let (suit, along) = (it.suit as u8, f32::from(it.rank.number() - 1) / 12.0);
            match self {
                Self::Wreath => wreath(suit.into(), along, ratio),
                Self::Fans => fan(suit, along, ratio, card.y),
                Self::Waves => wave(suit.into(), along, ratio, card.y),
                Self::Whirl => whirl(suit.into(), along, ratio),
            }
        });
        let poses: Vec<Pose> = poses.collect();
        let bounds = poses.iter().fold(Rect::EMPTY, |bounds, pose| {
            let turn = Mat2::from_angle(pose.lean).abs();
            bounds.union(Rect::from_center_size(pose.centre, turn * card * pose.size))
        });
        let unit = (stage.size() * 0.98 / bounds.size()).min_element();
        // Only a dense screen hides that a picture is enlarged.
        let scale = (unit / layout.card.x).min((layout.scale_factor / 2.0).max(1.0));
        let place = |(card, pose): (Card, Pose)| Place {
            centre: stage.center() + (pose.centre - bounds.center()) * unit,
            height: f32::from(card.rank.number() * 4 + card.suit as u8),
            scale: Vec2::splat(scale * pose.size),
            turn: -pose.lean,
        };
        Card::all().zip(poses).map(place).collect()
    }
}

/// Each suit has a quarter of an ellipse, with a gap before the next.
fn wreath(suit: f32, along: f32, ratio: f32) -> Pose {
    const STEPS: usize = 96;
    let stretch = ratio.powf(1.25).clamp(0.42, 2.4).sqrt();
    let radii = vec2(stretch, 1.0 / stretch) * 3.4;
    let around = |step: usize| Vec2::from_angle(TAU * (step as f32 / STEPS as f32 - 0.25));
    let lengths = (0..STEPS).map(|step| ((around(step + 1) - around(step)) * radii).length());
    // Equal angles would crowd the cards at the ellipse's ends.
    let whole: f32 = lengths.clone().sum();
    let gap = 1.35 / whole;
    let mut left = whole * (suit / 4.0 + gap / 2.0 + along * (0.25 - gap));
    let mut direction = around(0);
    for (step, length) in lengths.enumerate() {
        if (0.0..length).contains(&left) {
            direction = around(step).lerp(around(step + 1), left / length);
        }
        left -= length;
    }
    Pose {
        centre: direction * radii,
        lean: Vec2::NEG_Y.angle_to(direction * radii.yx()),
        size: 1.0,
    }
}

/// As a hand holds them: in the corners, or one above another on a tall stage.
fn fan(suit: u8, along: f32, ratio: f32, height: f32) -> Pose {
    let (lean, row) = ((along - 0.5) * 1.55, height + 0.95);
    let hand = match ratio < 0.85 {
        true => vec2(0.0, f32::from(suit) * row),
        false => {
            uvec2(suit as u32 % 2, suit as u32 / 2).as_vec2()
                * vec2((ratio * row * 2.0 - 4.6).clamp(4.5, 9.0), row)
        }
    };
    Pose {
        centre: hand + Vec2::from_angle(lean - FRAC_PI_2) * 1.9,
        lean,
        size: 1.0,
    }
}

fn wave(suit: f32, along: f32, ratio: f32, height: f32) -> Pose {
    const SWELL: f32 = 0.3;
    let row = height * 1.18;
    let length = (ratio * row * 4.3 - 1.0).clamp(5.0, 12.6);
    let phase = TAU * (along + suit * 0.03);
    Pose {
        centre: vec2(along * length, suit * row + SWELL * phase.sin()),
        lean: (SWELL * TAU / length * phase.cos()).atan(),
        size: 1.0,
    }
}

/// Four arms, in which the cards grow from the Aces in the middle.
fn whirl(suit: f32, along: f32, ratio: f32) -> Pose {
    let stretch = vec2(ratio.clamp(1.0, 1.55), (1.0 / ratio).clamp(1.0, 1.55));
    let direction = Vec2::from_angle(TAU * (suit / 4.0 + 0.58 * along.powf(0.8)));
    Pose {
        centre: direction * stretch * (0.72 + 2.9 * along),
        lean: Vec2::NEG_Y.angle_to(direction * stretch.yx()),
        size: 0.42f32.lerp(1.0, along),
    }
}
