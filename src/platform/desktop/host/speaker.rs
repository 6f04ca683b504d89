//! Sound. The device is open only while there is something to hear, as an open one keeps the CPU busy.

use std::{
    num::NonZero,
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

use rodio::{DeviceSinkBuilder, buffer::SamplesBuffer};

use crate::jobs::Sound;

const MONO: NonZero<u16> = NonZero::<u16>::MIN;
const RATE: NonZero<u32> = NonZero::new(Sound::RATE).unwrap();
/// Longer than the longest sound.
const KEPT_OPEN: Duration = Duration::from_secs(6);

pub(super) struct Clip {
    pub(super) sound: Sound,
    pub(super) volume: f32,
}

pub(super) fn start() -> Sender<Clip> {
    let (sender, clips) = mpsc::channel::<Clip>();
    thread::spawn(move || {
        while let Ok(first) = clips.recv() {
            // With no sound card, ALSA would complain on the player's terminal.
            #[cfg(target_os = "linux")]
            let _complaints = alsa::Output::local_error_handler();
            // Each sound tries again, as headphones may have been plugged in.
            let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else {
                continue;
            };
            device.log_on_drop(false);
            let later = std::iter::from_fn(|| clips.recv_timeout(KEPT_OPEN).ok());
            for Clip { sound, volume } in [first].into_iter().chain(later) {
                device
                    .mixer()
                    .add(SamplesBuffer::new(MONO, RATE, sound.samples(volume)));
            }
        }
    });
    sender
}
