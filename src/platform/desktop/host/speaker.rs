//! Sound. The device is open only while there is something to hear, as an open one keeps the CPU busy.

use std::{
    num::NonZero,
    sync::{
        Arc, Mutex,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use rodio::{Source, buffer::SamplesBuffer};

use crate::{
    jobs::Sound,
    platform::workarounds::sound_device::{Devices, OpenDevice},
};

const MONO: NonZero<u16> = NonZero::<u16>::MIN;
const RATE: NonZero<u32> = NonZero::new(Sound::RATE).unwrap();
/// Longer than the longest of the game's own sounds.
const KEPT_OPEN: Duration = Duration::from_secs(6);
/// How often an open device is checked for having been lost.
const CHECKED_EVERY: Duration = Duration::from_millis(250);
/// With no device, a sound this much later looks again: headphones may have been plugged in.
const RETRY_AFTER: Duration = Duration::from_secs(5);

pub(super) struct Clip {
    sound: Sound,
    /// The theme's, in place of the game's own.
    recording: Option<SamplesBuffer>,
    volume: f32,
}

impl Clip {
    pub(super) fn source(self) -> impl Source {
        let own = || SamplesBuffer::new(MONO, RATE, self.sound.samples(1.0));
        self.recording.unwrap_or_else(own).amplify(self.volume)
    }
}

/// The sounds of the theme in use, in the order of [`Sound`].
#[derive(Clone, Default)]
pub(super) struct Recordings(Arc<Mutex<Vec<Option<SamplesBuffer>>>>);

impl Recordings {
    pub(super) fn replace(&self, new: Vec<Option<SamplesBuffer>>) {
        _ = self.0.lock().map(|mut old| *old = new);
    }

    pub(super) fn clip(&self, sound: Sound, volume: f32) -> Clip {
        let all = self.0.lock().ok();
        Clip {
            sound,
            recording: all.and_then(|all| all.get(sound as usize)?.clone()),
            volume,
        }
    }
}

trait Output {
    fn play(&self, clip: Clip);
    fn is_lost(&self) -> bool;
}

impl Output for OpenDevice {
    fn play(&self, clip: Clip) {
        self.sink.mixer().add(clip.source());
    }

    fn is_lost(&self) -> bool {
        self.is_lost()
    }
}

/// Decides when to open the device and when to close it.
struct Speaker<O> {
    /// With the time of its last sound, or of the end of a recording.
    open: Option<(O, Instant)>,
    failed: Option<Instant>,
}

impl<O: Output> Speaker<O> {
    fn new() -> Self {
        Self {
            open: None,
            failed: None,
        }
    }

    fn play(&mut self, clip: Clip, now: Instant, open: impl FnOnce() -> Option<O>) {
        self.close_if_done(now);
        if self.failed.is_some_and(|failed| now < failed + RETRY_AFTER) {
            return;
        }
        let length = clip.recording.as_ref().and_then(Source::total_duration);
        let earlier = self.open.as_ref().map_or(now, |(_, heard)| *heard);
        let heard = earlier.max(now + length.unwrap_or_default());
        match self.open.take().map(|(output, _)| output).or_else(open) {
            Some(output) => {
                output.play(clip);
                self.open = Some((output, heard));
            }
            None => self.failed = Some(now),
        }
    }

    fn close_if_done(&mut self, now: Instant) {
        self.open
            .take_if(|(output, heard)| output.is_lost() || now >= *heard + KEPT_OPEN);
    }

    /// How long the thread may sleep if no sound comes.
    fn rest(&self) -> Duration {
        self.open.as_ref().map_or(Duration::MAX, |_| CHECKED_EVERY)
    }
}

pub(super) fn start() -> Sender<Clip> {
    let (sender, clips) = mpsc::channel();
    thread::spawn(move || {
        // Made for the first sound, so that a muted game never loads ALSA's plugins.
        let mut devices = None;
        let mut speaker = Speaker::new();
        loop {
            match clips.recv_timeout(speaker.rest()) {
                Ok(clip) => speaker.play(clip, Instant::now(), || {
                    devices = devices.take().or_else(Devices::new);
                    devices.as_ref()?.open()
                }),
                Err(RecvTimeoutError::Timeout) => speaker.close_if_done(Instant::now()),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    });
    sender
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    const CLIP: Clip = Clip {
        sound: Sound::Place,
        recording: None,
        volume: 1.0,
    };

    #[derive(Default)]
    struct Headphones {
        plugged_in: Cell<bool>,
        attempts: Cell<u32>,
        heard: Cell<u32>,
    }

    impl Headphones {
        fn open(&self) -> Option<&Self> {
            self.attempts.update(|attempts| attempts + 1);
            self.plugged_in.get().then_some(self)
        }

        fn attempts_and_sounds(&self) -> (u32, u32) {
            (self.attempts.get(), self.heard.get())
        }
    }

    impl Output for &Headphones {
        fn play(&self, _: Clip) {
            self.heard.update(|heard| heard + 1);
        }

        fn is_lost(&self) -> bool {
            !self.plugged_in.get()
        }
    }

    #[test]
    fn a_missing_device_is_seldom_looked_for_and_is_heard_once_it_is_there() {
        let (headphones, mut speaker, start) =
            (Headphones::default(), Speaker::new(), Instant::now());
        for sound in 0..1000 {
            speaker.play(CLIP, start + RETRY_AFTER * sound / 500, || {
                headphones.open()
            });
        }
        assert_eq!(
            (headphones.attempts_and_sounds(), speaker.rest()),
            ((2, 0), Duration::MAX)
        );

        headphones.plugged_in.set(true);
        (0..3).for_each(|_| speaker.play(CLIP, start + RETRY_AFTER * 2, || headphones.open()));
        assert_eq!(headphones.attempts_and_sounds(), (3, 3));
    }

    #[test]
    fn a_device_is_closed_when_it_falls_silent_or_is_unplugged() {
        let (headphones, mut speaker, start) =
            (Headphones::default(), Speaker::new(), Instant::now());
        for (plugged_in, later, rest) in [
            (true, KEPT_OPEN / 2, CHECKED_EVERY),
            (true, KEPT_OPEN, Duration::MAX),
            (false, Duration::ZERO, Duration::MAX),
        ] {
            headphones.plugged_in.set(true);
            speaker.play(CLIP, start, || headphones.open());
            headphones.plugged_in.set(plugged_in);
            speaker.close_if_done(start + later);
            assert_eq!(speaker.rest(), rest);
        }
        assert_eq!(headphones.attempts_and_sounds(), (2, 3));
    }
}
