//! The pips that burst over a win, or over a goal that is reached.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;
use bevy_tweening::{Delay, Lens, Tween, TweenAnim};
use rand::RngExt;

use crate::game::{app::*, play::*, table::*};

const PIPS_IN_A_BURST: usize = 28;

#[derive(Component)]
pub(super) struct Confetti;

pub(super) fn burst(
    mut goals: MessageReader<GoalReached>,
    finale: Res<Finale>,
    layout: Res<Layout>,
    reserved: Res<Reserved>,
    pips: Res<Pips>,
    tints: Res<Tints>,
    motion: AnimationSpeed,
    mut random: ResMut<Random>,
    mut commands: Commands,
) {
    use palette::{DANGER, GOLD, IVORY, LEGAL};

    let is_goal = goals.read().count() > 0;
    let (bursts, interval, colours): (u8, _, _) = match finale.0.filter(|_| finale.is_changed()) {
        _ if motion.speed().is_none() => return,
        None if is_goal => (2, 0.2, [GOLD, DANGER, IVORY, LEGAL]),
        None => return,
        Some(Pattern::Whirl) => (15, 0.22, [GOLD, GOLD, GOLD, IVORY]),
        Some(_) => (5, 0.4, [GOLD, DANGER, IVORY, LEGAL]),
    };
    let stage = layout.stage(*reserved);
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
        if !flying || finale.is_changed() && finale.0.is_none() {
            commands.entity(pip).despawn();
        }
    }
}
