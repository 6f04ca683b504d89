//! A timer that wakes the game for one frame, so that a ticking clock uses little CPU. Bevy's own
//! timed wake runs a frame and then asks for another (bevy_winit 0.19.1, src/state.rs:708).

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

pub(in crate::platform) struct Alarm(Sender<Option<Instant>>);

impl Alarm {
    pub(in crate::platform) fn start(ring: impl Fn() + Send + 'static) -> Self {
        let (sender, settings) = mpsc::channel();
        thread::spawn(move || {
            let mut due: Option<Instant> = None;
            loop {
                let wait = due.map_or(Duration::MAX, |due| {
                    due.saturating_duration_since(Instant::now())
                });
                due = match settings.recv_timeout(wait) {
                    Ok(when) => when,
                    Err(RecvTimeoutError::Timeout) => {
                        ring();
                        None
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self(sender)
    }

    pub(in crate::platform) fn set(&self, when: Option<Instant>) {
        _ = self.0.send(when);
    }
}
