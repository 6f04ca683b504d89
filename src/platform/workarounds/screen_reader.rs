//! Where AccessKit falls short on a desktop. A screen reader's request does not wake a sleeping
//! app, and on Linux a disabled button is reported as enabled.

use std::{thread, time::Duration};

use bevy::{
    a11y::AccessibilityRequested,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent, accessibility::WinitActionRequestHandlers},
};

const LOOK_EVERY: Duration = Duration::from_millis(100);

pub(in crate::platform) fn plugin(app: &mut App) {
    app.add_systems(Last, wake_for_requests);
    #[cfg(target_os = "linux")]
    app.add_systems(
        PostUpdate,
        disguise_disabled_buttons.before(bevy::a11y::AccessibilitySystems::Update),
    );
}

/// Only once a screen reader has shown itself, so that the game otherwise sleeps undisturbed.
fn wake_for_requests(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    event_loop: Res<EventLoopProxyWrapper>,
    mut watching: Local<bool>,
) {
    let Some(requests) = (handlers.values().next()).filter(|_| requested.get() && !*watching)
    else {
        return;
    };
    *watching = true;
    let (requests, event_loop) = (requests.clone(), (**event_loop).clone());
    thread::spawn(move || {
        while let Ok(waiting) = requests.lock().map(|requests| requests.len()) {
            if waiting > 0 && event_loop.send_event(WinitUserEvent::WakeUp).is_err() {
                return;
            }
            thread::sleep(LOOK_EVERY);
        }
    });
}

/// AT-SPI is told that a colour well is a button, and a colour well can be disabled.
#[cfg(target_os = "linux")]
fn disguise_disabled_buttons(
    mut nodes: Query<&mut bevy::a11y::AccessibilityNode, Changed<bevy::a11y::AccessibilityNode>>,
) {
    use accesskit::Role;

    for mut node in &mut nodes {
        match (node.role(), node.is_disabled()) {
            (Role::Button, true) => node.set_role(Role::ColorWell),
            (Role::ColorWell, false) => node.set_role(Role::Button),
            _ => {}
        }
    }
}
