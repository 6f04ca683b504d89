//! A win: the suits whirl out into a wreath, pips burst over it, and then the result is shown.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;
use bevy_tweening::{Delay, Lens, Tween, TweenAnim};
use rand::RngExt;

use super::{
    Tempo,
    flights::WHOLE_FLIGHT,
    hop::{Hop, set_off},
};
use crate::game::{
    pace::Pace,
    palette,
    play::{GameWon, PositionChanged},
    random::Random,
    table::{AIRBORNE, Layout, Pips, Place, Wreath, world},
};

/// From the first card leaving its foundation until the result is shown, in seconds.
const BLOOM: f32 = 1.7;
const BURSTS: u8 = 5;
const PIPS_IN_A_BURST: usize = 28;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Celebration {
    #[default]
    None,
    /// The last suit is still flying.
    Landing,
    Blooming,
    Over,
}

/// The win is a perfect game, and gets a shower of gold.
#[derive(Resource, Default, PartialEq)]
pub struct Gilded(pub bool);

#[derive(Component)]
pub(super) struct Confetti;

pub(super) fn follow_the_game(
    mut changes: MessageReader<PositionChanged>,
    mut wins: MessageReader<GameWon>,
    time: Res<Time>,
    tempo: Tempo,
    mut celebration: ResMut<Celebration>,
    mut pace: ResMut<Pace>,
    mut wreath: ResMut<Wreath>,
    mut seconds: Local<f32>,
) {
    if changes.read().count() > 0 {
        let won = wins.read().count() > 0;
        celebration.set_if_neq(if won {
            Celebration::Landing
        } else {
            Celebration::None
        });
        *seconds = 0.0;
        wreath.set_if_neq(Wreath(false));
    }
    if matches!(*celebration, Celebration::None | Celebration::Over) {
        return;
    }
    pace.stay_awake();
    *seconds += tempo
        .speed()
        .map_or(f32::MAX, |speed| time.delta_secs() * speed);
    if *seconds > WHOLE_FLIGHT + BLOOM {
        *celebration = Celebration::Over;
    } else if *seconds > WHOLE_FLIGHT {
        celebration.set_if_neq(Celebration::Blooming);
    }
    wreath.set_if_neq(Wreath(*seconds > WHOLE_FLIGHT));
}

pub(super) fn bloom(
    celebration: Res<Celebration>,
    layout: Res<Layout>,
    pips: Res<Pips>,
    gilded: Res<Gilded>,
    tempo: Tempo,
    cards: Query<(Entity, &Place, &Transform)>,
    mut random: ResMut<Random>,
    mut commands: Commands,
) {
    if !celebration.is_changed() || *celebration != Celebration::Blooming {
        return;
    }
    let middle = world(layout.area.center(), 0.0).xy();
    for (card, place, &from) in &cards {
        let to = place.transform();
        let halfway = from.translation.xy().midpoint(to.translation.xy());
        // Each suit is dealt from its King, and swings round the middle of the table.
        let swing = middle + (to.translation.xy() - middle).perp() * 0.45;
        let hop = Hop {
            start: (place.height - 1.0) * 0.022,
            seconds: 0.8,
            ease: EaseFunction::SineOut,
            bow: swing - halfway,
            tilt: 0.9,
            ..Hop::glide(to)
        };
        set_off(commands.entity(card), from, &[hop], tempo.speed());
    }

    let reach = layout.area.size().min_element();
    let (bursts, colours) = match gilded.0 {
        true => (
            BURSTS * 3,
            [palette::GOLD, palette::GOLD, palette::INK, palette::PERFECT],
        ),
        false => (
            BURSTS,
            [palette::GOLD, palette::DANGER, palette::INK, palette::LEGAL],
        ),
    };
    let interval = if gilded.0 { 0.22 } else { 0.4 };
    for burst in 0..bursts {
        let origin = middle
            + Vec2::from_angle(f32::from(burst) * TAU * 0.382 + 0.5)
                * layout.area.half_size()
                * 0.6;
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
                color: colours[random.random_range(0..colours.len())],
                custom_size: Some(Vec2::splat(reach * random.random_range(0.025..0.05))),
                ..default()
            };
            let wait = Delay::new(Duration::from_secs_f32(0.3 + f32::from(burst) * interval));
            let flight = Duration::from_secs_f32(random.random_range(1.4..2.2));
            let tween = wait.then(Tween::new(EaseFunction::Linear, flight, toss));
            commands.spawn((
                Confetti,
                sprite,
                Transform::from_scale(Vec3::ZERO),
                TweenAnim::new(tween),
            ));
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

pub(super) fn sweep_confetti(
    wreath: Res<Wreath>,
    confetti: Query<(Entity, Has<TweenAnim>), With<Confetti>>,
    mut commands: Commands,
) {
    for (pip, flying) in &confetti {
        if !flying || !wreath.0 {
            commands.entity(pip).despawn();
        }
    }
}
