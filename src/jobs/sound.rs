//! The game's own sounds, made from a few decaying partials: no files to load.

use std::f32::consts::TAU;

/// In the order of [`SOUNDS`](crate::theme::SOUNDS).
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sound {
    Pick,
    Place,
    Refusal,
    FinishedSuit,
    Win,
}

/// A note's start time, its pitch in hertz, how long it takes to fade to a third, and its volume.
type Note = (f32, f32, f32, f32);

impl Sound {
    /// Samples a second, in one channel.
    pub(crate) const RATE: u32 = 22_050;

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

    pub(crate) fn samples(self, volume: f32) -> Vec<f32> {
        let mut samples = Vec::new();
        for &(start, pitch, fade, level) in self.notes() {
            let first = (start * Self::RATE as f32) as usize;
            let end = first + (fade * 6.0 * Self::RATE as f32) as usize;
            samples.resize(samples.len().max(end), 0.0);
            let tone = partial(pitch, fade).zip(partial(pitch * 4.0, fade / 4.0));
            for (index, (sample, (low, high))) in
                samples[first..end].iter_mut().zip(tone).enumerate()
            {
                let attack = (index as f32 / 24.0).min(1.0);
                *sample += (low + high * 0.18) * attack * level * volume;
            }
        }
        samples
    }
}

/// A fading sine, as a point that spirals inwards: `sin` and `exp` for each sample are far slower.
fn partial(pitch: f32, fade: f32) -> impl Iterator<Item = f32> {
    let rate = Sound::RATE as f32;
    let (sin, cos) = (TAU * pitch / rate).sin_cos();
    let decay = (-1.0 / (fade * rate)).exp();
    let (sin, cos) = (sin * decay, cos * decay);
    let turn = move |&(x, y): &(f32, f32)| Some((x * cos - y * sin, x * sin + y * cos));
    std::iter::successors(Some((1.0, 0.0)), turn).map(|(_, y)| y)
}
