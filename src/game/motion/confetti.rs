//! The pips that burst over a win.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;
use bevy_tweening::{Delay, Lens, Tween, TweenAnim};
use rand::RngExt;

use super::AnimationSpeed;
use crate::game::{app::*, table::*};

const PIPS_IN_A_BURST: usize = 28;

#[derive(Component)]
pub(super) struct Confetti;

pub(super) fn burst(
    finale: Res<Finale>,
    layout: Res<Layout>,
    pips: Res<Pips>,
    tints: Res<Tints>,
    motion: AnimationSpeed,
    mut random: ResMut<Random>,
    mut commands: Commands,
) {
    use palette::{DANGER, GOLD, INK, LEGAL, PERFECT};

    let (bursts, interval, colours): (u8, _, _) = match finale.0 {
        _ if !finale.is_changed() || motion.speed().is_none() => return,
        None => return,
        Some(Pattern::Whirl) => (15, 0.22, [GOLD, GOLD, INK, PERFECT]),
        Some(_) => (5, 0.4, [GOLD, DANGER, INK, LEGAL]),
    };
    let stage = layout.stage();
    let reach = stage.size().min_element();
    for burst in (0..bursts).map(f32::from) {
        let side = Vec2::from_angle(burst * TAU * 0.382 + 0.5);
        let origin = world(stage.center() + side * stage.half_size() * 0.6, 0.0).xy();
        for index in 0..PIPS_IN_A_BURST {
            let toss = Toss {
                origin,
                throw: Vec2::from_angle(random.random_range(0.0..TAU))
                    * random.random_range(0.12..0.55)
                    * reach,
                fall: reach * 0.35,
                spin: random.random_range(-9.0..9.0),
            };
            let sprite = Sprite {
                image: pips[index % 4].clone(),
                color: tints.on_table(colours[random.random_range(0..colours.len())]),
                custom_size: Some(Vec2::splat(reach * random.random_range(0.025..0.05))),
                ..default()
            };
            let wait = Delay::new(Duration::from_secs_f32(0.3 + burst * interval));
            let flight = Duration::from_secs_f32(random.random_range(1.4..2.2));
            let tween = wait.then(Tween::new(EaseFunction::Linear, flight, toss));
            let unseen = Transform::from_scale(Vec3::ZERO);
            commands.spawn((Confetti, sprite, unseen, TweenAnim::new(tween)));
        }
    }
}

struct Toss {
    origin: Vec2,
    throw: Vec2,
    fall: f32,
    spin: f32,
}

impl Lens<Transform> for Toss {
    fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
        let thrown = self.throw * (1.0 - (1.0 - ratio).powi(4));
        let at = self.origin + thrown + Vec2::NEG_Y * self.fall * ratio * ratio;
        *target = Transform {
            translation: at.extend(AIRBORNE + 200.0),
            rotation: Quat::from_rotation_z(self.spin * ratio),
            scale: Vec3::splat((ratio * 12.0).min((1.0 - ratio) * 3.0).min(1.0)),
        };
    }
}

pub(super) fn sweep(
    finale: Res<Finale>,
    confetti: Query<(Entity, Has<TweenAnim>), With<Confetti>>,
    mut commands: Commands,
) {
    for (pip, flying) in &confetti {
        if !flying || finale.0.is_none() {
            commands.entity(pip).despawn();
        }
    }
}
