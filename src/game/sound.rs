//! The game's sounds, made from a few decaying partials: no files to load.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    Frame,
    actions::Action,
    host::HostLink,
    input::PickedUp,
    play::{Change, Current, MoveRefused, PositionChanged, RunCompleted},
    preferences::{Dial, Preferences, Setting},
};

const RATE: u32 = 22_050;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_sounds.in_set(Frame::React));
}

#[derive(Clone, Copy)]
pub(super) enum Sound {
    Pick,
    Place,
    Refusal,
    FinishedSuit,
    Win,
}

/// When it starts, its pitch in hertz, how long it takes to fade to a third, and how loud it is.
type Note = (f32, f32, f32, f32);

impl Sound {
    fn notes(self) -> &'static [Note] {
        match self {
            Self::Pick => &[(0.0, 620.0, 0.010, 0.10), (0.0, 1490.0, 0.005, 0.05)],
            Self::Place => &[(0.0, 190.0, 0.020, 0.26), (0.0, 730.0, 0.007, 0.09)],
            Self::Refusal => &[(0.0, 220.0, 0.045, 0.16), (0.09, 174.6, 0.06, 0.16)],
            // A rising pentatonic run, as the cards rise.
            Self::FinishedSuit => &[
                (0.0, 190.0, 0.02, 0.26),
                (0.18, 523.3, 0.14, 0.11),
                (0.30, 587.3, 0.14, 0.11),
                (0.42, 659.3, 0.14, 0.11),
                (0.54, 784.0, 0.16, 0.11),
                (0.66, 1046.5, 0.26, 0.11),
            ],
            Self::Win => &[
                (0.0, 190.0, 0.02, 0.26),
                (0.18, 392.0, 0.2, 0.11),
                (0.36, 523.3, 0.2, 0.11),
                (0.54, 659.3, 0.2, 0.11),
                (0.72, 784.0, 0.2, 0.11),
                (1.0, 880.0, 0.14, 0.10),
                (1.14, 987.8, 0.14, 0.10),
                (1.3, 261.6, 0.5, 0.10),
                (1.3, 659.3, 0.5, 0.07),
                (1.34, 784.0, 0.5, 0.07),
                (1.38, 1046.5, 0.5, 0.09),
            ],
        }
    }

    pub(super) fn samples(self, volume: f32) -> Vec<f32> {
        let mut samples = Vec::new();
        for &(start, pitch, fade, level) in self.notes() {
            let first = (start * RATE as f32) as usize;
            let length = (fade * 6.0 * RATE as f32) as usize;
            samples.resize(samples.len().max(first + length), 0.0);
            // A damped phasor: one multiplication a sample, where `sin` and `exp` would stall a frame.
            let partial = |pitch: f32, fade: f32| {
                Vec2::from_angle(TAU * pitch / RATE as f32) * (-1.0 / (fade * RATE as f32)).exp()
            };
            let turns = [partial(pitch, fade), partial(pitch * 4.0, fade / 4.0)];
            let mut phasors = [Vec2::X * level * volume, Vec2::X * level * volume * 0.18];
            for (index, sample) in samples[first..first + length].iter_mut().enumerate() {
                let attack = (index as f32 / 24.0).min(1.0);
                *sample += (phasors[0].y + phasors[1].y) * attack;
                phasors = [phasors[0].rotate(turns[0]), phasors[1].rotate(turns[1])];
            }
        }
        samples
    }
}

fn play_sounds(
    mut picks: MessageReader<PickedUp>,
    mut changes: MessageReader<PositionChanged>,
    mut refusals: MessageReader<MoveRefused>,
    mut completions: MessageReader<RunCompleted>,
    mut actions: MessageReader<Action>,
    current: Res<Current>,
    preferences: Res<Preferences>,
    host: Res<HostLink>,
) {
    use Setting::{Lower, Raise};

    let completed = completions.read().count() > 0;
    let moved = |change: &&PositionChanged| !matches!(change.0, Change::Dealt);
    let turned_volume = |action: &&Action| {
        matches!(
            action,
            Action::Set(Raise(Dial::Volume) | Lower(Dial::Volume))
        )
    };
    // The most telling sound of the frame is the one played.
    let heard = [
        (completed && current.board().is_won(), Sound::Win),
        (completed, Sound::FinishedSuit),
        (refusals.read().count() > 0, Sound::Refusal),
        (changes.read().filter(moved).count() > 0, Sound::Place),
        (
            actions.read().filter(turned_volume).count() > 0,
            Sound::Place,
        ),
        (picks.read().count() > 0, Sound::Pick),
    ];
    if let Some((_, sound)) = heard.into_iter().find(|(happened, _)| *happened)
        && !preferences.muted
        && preferences.volume > 0.0
    {
        host.play_sound(sound.samples(preferences.volume), RATE);
    }
}
