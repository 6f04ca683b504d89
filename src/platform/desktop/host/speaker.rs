//! Sound. The device is open only while there is something to hear, as an open one keeps the CPU busy.

use std::{
    num::NonZero,
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

use rodio::{DeviceSinkBuilder, buffer::SamplesBuffer};

/// Longer than the longest sound.
const KEPT_OPEN: Duration = Duration::from_secs(6);

pub(super) struct Clip {
    pub(super) samples: Vec<f32>,
    pub(super) rate: u32,
}

pub(super) fn start() -> Sender<Clip> {
    let (sender, clips) = mpsc::channel::<Clip>();
    thread::spawn(move || {
        let mut has_worked = false;
        while let Ok(first) = clips.recv() {
            let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else {
                // A machine with no sound is asked once: ALSA complains aloud each time.
                if has_worked {
                    continue;
                }
                return;
            };
            has_worked = true;
            device.log_on_drop(false);
            let later = std::iter::from_fn(|| clips.recv_timeout(KEPT_OPEN).ok());
            for Clip { samples, rate } in [first].into_iter().chain(later) {
                if let Some(rate) = NonZero::new(rate) {
                    device
                        .mixer()
                        .add(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples));
                }
            }
        }
    });
    sender
}
