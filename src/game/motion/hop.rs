//! A card's journey as a sequence of hops, and the lens that draws one.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_tweening::{Delay, Lens, Sequence, Tween, TweenAnim};

use crate::game::app::*;
use crate::game::table::*;

/// How long an ordinary move takes, in seconds at normal speed.
pub(super) const GLIDE: f32 = 0.24;

#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub(super) to: Transform,
    /// When it sets off and how long it takes, in seconds at normal speed from the journey's start.
    pub(super) start: f32,
    pub(super) seconds: f32,
    pub(super) ease: EaseFunction,
    /// How far the path bows out at its middle.
    pub(super) bow: Vec2,
    /// How far the card turns, and back, on the way.
    pub(super) tilt: f32,
    /// Whether it passes over the cards at rest.
    pub(super) airborne: bool,
}

impl Hop {
    pub(super) fn glide(to: Transform) -> Self {
        Self {
            to,
            start: 0.0,
            seconds: GLIDE,
            ease: EaseFunction::CubicOut,
            bow: Vec2::ZERO,
            tilt: 0.0,
            airborne: true,
        }
    }
}

struct HopLens {
    from: Transform,
    hop: Hop,
}

impl Lens<Transform> for HopLens {
    fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
        let Self { from, hop } = self;
        if ratio >= 1.0 {
            *target = hop.to;
            return;
        }
        let swell = 4.0 * ratio * (1.0 - ratio);
        let along = from.translation.xy().lerp(hop.to.translation.xy(), ratio);
        let height = hop.to.translation.z + if hop.airborne { AIRBORNE } else { 0.0 };
        *target = Transform {
            translation: (along + hop.bow * swell).extend(height),
            rotation: from.rotation.slerp(hop.to.rotation, ratio)
                * Quat::from_rotation_z(hop.tilt * swell),
            scale: from.scale.lerp(hop.to.scale, ratio),
        };
    }
}

#[derive(SystemParam)]
pub(super) struct Animator<'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    motion: AnimationSpeed<'w>,
}

impl Animator<'_, '_> {
    pub(super) fn put(&mut self, card: Entity, at: Transform) {
        self.commands.entity(card).remove::<TweenAnim>().insert(at);
    }

    /// Starts a card on its hops, in place of whatever it was doing.
    pub(super) fn send(&mut self, card: Entity, mut from: Transform, hops: &[Hop]) {
        let Some(speed) = self.motion.speed() else {
            return self.put(card, hops.last().map_or(from, |hop| hop.to));
        };
        let duration = |seconds: f32| Duration::from_secs_f32(seconds / speed);
        let mut sequence = Sequence::with_capacity(hops.len() * 2);
        let mut clock = 0.0;
        for &hop in hops {
            // A zero `Delay` panics.
            if hop.start > clock + 0.001 {
                sequence = sequence.then(Delay::new(duration(hop.start - clock)));
            }
            let lens = HopLens { from, hop };
            sequence = sequence.then(Tween::new(hop.ease, duration(hop.seconds), lens));
            (from, clock) = (hop.to, hop.start.max(clock) + hop.seconds);
        }
        self.commands.entity(card).insert(TweenAnim::new(sequence));
    }
}
