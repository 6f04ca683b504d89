//! Wakes the game for a screen reader, so that its presses take effect at once.
//!
//! Bevy notes a reader's arrival and its presses without waking the event loop
//! (bevy_winit 0.19.1, src/accessibility.rs:85 and 116). A thread polls for both, but only while
//! there is a reader or one may be coming.

use std::{
    sync::mpsc::{self, Sender},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    a11y::AccessibilityRequested, prelude::*, winit::accessibility::WinitActionRequestHandlers,
};

const LOOK_EVERY: Duration = Duration::from_millis(50);
/// How long a reader may take from a sign of it until it asks for the window.
const ARRIVES_WITHIN: Duration = Duration::from_secs(10);

/// Needs the window. Send to the result at any sign that a reader may be coming.
pub(in crate::platform) fn start(world: &World, wake: impl Fn() + Send + 'static) -> Sender<()> {
    let requested = world.resource::<AccessibilityRequested>().clone();
    let handlers = world.resource::<WinitActionRequestHandlers>();
    let presses: Vec<_> = handlers.values().cloned().collect();
    let (sign, signs) = mpsc::channel();
    thread::spawn(move || {
        let is_pressed = || (presses.iter()).any(|it| it.lock().is_ok_and(|it| !it.is_empty()));
        while signs.recv().is_ok() {
            let (mut last_sign, mut was_there) = (Instant::now(), false);
            while was_there || last_sign.elapsed() < ARRIVES_WITHIN {
                thread::sleep(LOOK_EVERY);
                let (is_there, signed) = (requested.get(), signs.try_iter().count() > 0);
                if is_there && (signed || !was_there) || is_pressed() {
                    wake();
                }
                was_there = is_there;
                if signed {
                    last_sign = Instant::now();
                }
            }
        }
    });
    sign
}
