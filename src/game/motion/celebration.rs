//! A win: the suits dance into a pattern, pips burst over it, and then the result is shown.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use rand::RngExt;

use super::{
    flights::WHOLE_FLIGHT,
    hop::{Animator, Hop},
};
use crate::game::{app::*, play::*, table::*};

/// From the first card leaving its foundation until the result is shown, in seconds.
const BLOOM: f32 = 2.0;
const PERFECT_BLOOM: f32 = 3.2;
/// A press this soon after the winning move belongs to that move.
const STRAY_PRESS: f32 = 0.4;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Celebration {
    #[default]
    None,
    /// The last suit is still flying.
    Landing,
    Blooming,
    Over,
}

/// The win is a perfect game, and gets the whirl and a shower of gold.
#[derive(Resource, Default, PartialEq)]
pub struct PerfectWin(pub bool);

/// Ends the wait for the result.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct SkipCelebration;

/// How long the celebration has run, in seconds at the usual speed.
#[derive(Resource, Default)]
pub(super) struct Elapsed(f32);

impl Celebration {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Landing | Self::Blooming)
    }
}

pub(super) fn skip(_: On<SkipCelebration>, mut elapsed: ResMut<Elapsed>) {
    if elapsed.0 > STRAY_PRESS {
        elapsed.0 = f32::MAX;
    }
}

pub(super) fn follow_the_game(
    mut changes: MessageReader<PositionChanged>,
    mut wins: MessageReader<GameWon>,
    time: Res<Time>,
    motion: AnimationSpeed,
    perfect: Res<PerfectWin>,
    mut celebration: ResMut<Celebration>,
    mut wakeups: ResMut<Wakeups>,
    mut finale: ResMut<Finale>,
    mut random: ResMut<Random>,
    mut elapsed: ResMut<Elapsed>,
    mut everyday: Local<Option<usize>>,
) {
    let Elapsed(seconds) = &mut *elapsed;
    if changes.read().count() > 0 {
        let won = wins.read().count() > 0;
        celebration.set_if_neq(if won {
            Celebration::Landing
        } else {
            Celebration::None
        });
        *seconds = 0.0;
        finale.set_if_neq(Finale(None));
    }
    if celebration.is_running() {
        wakeups.stay_awake();
        *seconds += motion
            .speed()
            .map_or(f32::MAX, |speed| time.delta_secs() * speed);
        if *celebration == Celebration::Landing && *seconds > WHOLE_FLIGHT {
            // Never the same twice running.
            let count = Pattern::EVERYDAY.len();
            let next = match *everyday {
                Some(last) => (last + random.random_range(1..count)) % count,
                None => random.random_range(0..count),
            };
            (*everyday, finale.0) = (Some(next), Some(Pattern::EVERYDAY[next]));
            *celebration = Celebration::Blooming;
        }
        if *seconds > WHOLE_FLIGHT + if perfect.0 { PERFECT_BLOOM } else { BLOOM } {
            *celebration = Celebration::Over;
        }
    }
    // Par can be proven after the dance has begun.
    if perfect.0 && finale.0.is_some() {
        finale.set_if_neq(Finale(Some(Pattern::Whirl)));
    }
}

pub(super) fn dance(
    finale: Res<Finale>,
    layout: Res<Layout>,
    reserved: Res<Reserved>,
    cards: Query<(Entity, &Rank, &Suit, &Place, &Transform)>,
    mut animator: Animator,
) {
    let Some(pattern) = finale.0.filter(|_| finale.is_changed()) else {
        return;
    };
    let stage = layout.stage(*reserved);
    let middle = world(stage.center(), 0.0).xy();
    for (card, rank, suit, place, &from) in &cards {
        let to = place.transform();
        // Each foundation is dealt from its top.
        let (down, suit) = (f32::from(13 - rank.0.number()), f32::from(suit.0 as u8));
        let hop = Hop {
            start: (suit * 13.0 + down) * 0.022,
            seconds: 0.8,
            ease: EaseFunction::SineOut,
            ..Hop::glide(to)
        };
        let hops = match pattern {
            Pattern::Wreath => {
                let swing = middle + (to.translation.xy() - middle).perp() * 0.45;
                let bow = swing - from.translation.xy().midpoint(to.translation.xy());
                let tilt = 0.9;
                vec![Hop { bow, tilt, ..hop }]
            }
            Pattern::Fans => {
                let mut kin = cards.iter().filter(|it| f32::from(it.2.0 as u8) == suit);
                let ace = kin.find(|it| it.1.0.number() == 1).map_or(place, |it| it.3);
                open_fan(*ace, *place, suit * 0.2)
            }
            Pattern::Waves => {
                let bow = Vec2::Y * layout.card.y * 0.9;
                let start = down * 0.07 + suit * 0.09;
                vec![Hop { bow, start, ..hop }]
            }
            Pattern::Whirl => whirl(to, middle, stage.size(), down * 0.06),
        };
        animator.send(card, from, &hops);
    }
}

/// The suit arrives as one pile, where its Ace belongs, and then spreads.
fn open_fan(ace: Place, place: Place, start: f32) -> Vec<Hop> {
    let height = place.height;
    let hop = |place: Place, start| Hop {
        start,
        seconds: 0.6,
        ease: EaseFunction::CubicInOut,
        ..Hop::glide(place.transform())
    };
    vec![
        hop(Place { height, ..ace }, start),
        hop(place, start + 0.65),
    ]
}

/// Once round the middle of the stage, a quarter at a time.
fn whirl(to: Transform, middle: Vec2, stage: Vec2, start: f32) -> Vec<Hop> {
    let out = (to.translation.xy() - middle) / stage;
    let at = |quarters: f32| middle + Vec2::from_angle(quarters * FRAC_PI_2).rotate(out) * stage;
    let hop = |quarters: u8| {
        let left = f32::from(quarters);
        let pose = Transform {
            translation: at(left).extend(to.translation.z),
            rotation: to.rotation * Quat::from_rotation_z(left * FRAC_PI_2),
            ..to
        };
        let (seconds, ease) = match quarters {
            4 => (0.6, EaseFunction::SineIn),
            0 => (0.66, EaseFunction::SineOut),
            _ => (0.42, EaseFunction::Linear),
        };
        Hop {
            start,
            seconds,
            ease,
            bow: at(left + 0.5) - at(left).midpoint(at(left + 1.0)),
            ..Hop::glide(pose)
        }
    };
    (0..=4).rev().map(hop).collect()
}
