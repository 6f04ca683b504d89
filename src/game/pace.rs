//! The game sleeps unless something moves, and wakes only when something is due.

use std::time::Duration;

use bevy::{
    a11y::ActionRequest,
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};
use bevy_tweening::TweenAnim;

use super::host::{HostHeard, HostLink, Surroundings};

/// Text, layout and images take a frame each to follow a change.
const SETTLING_FRAMES: u8 = 2;
const FIRST_STEP: Duration = Duration::from_millis(16);
const LONGEST_STEP: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>()
        .add_systems(Last, sleep_or_redraw);
    // Its requests add up in any order.
    app.allow_ambiguous_resource::<Pace>();
}

/// For a real event loop.
pub(super) fn windowed_plugin(app: &mut App) {
    let on_demand = UpdateMode::Reactive {
        wait: Duration::MAX,
        react_to_device_events: false,
        // A wake from the host also asks for a redraw, so reacting to both would run two frames.
        react_to_user_events: false,
        react_to_window_events: true,
    };
    app.insert_resource(WinitSettings {
        focused_mode: on_demand,
        unfocused_mode: on_demand,
    });
}

/// What systems want of the frames to come. They say so again each frame.
#[derive(Resource, Default)]
pub(super) struct Pace {
    frames_wanted: u8,
    next_due: Option<Duration>,
}

impl Pace {
    pub(super) fn stay_awake(&mut self) {
        self.frames_wanted = SETTLING_FRAMES;
    }

    pub(super) fn wake_within(&mut self, delay: Duration) {
        self.next_due = Some(self.next_due.map_or(delay, |due| due.min(delay)));
    }
}

fn sleep_or_redraw(
    mut pace: ResMut<Pace>,
    host: Res<HostLink>,
    surroundings: Res<Surroundings>,
    tweens: Query<(), With<TweenAnim>>,
    mut window_events: MessageReader<WindowEvent>,
    mut news: MessageReader<HostHeard>,
    mut operations: MessageReader<ActionRequest>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut time: ResMut<Time<Virtual>>,
) {
    let touched = window_events
        .read()
        .filter(|event| !matches!(event, WindowEvent::CursorMoved(_)))
        .count();
    if touched + news.read().count() + operations.read().count() > 0 || !tweens.is_empty() {
        pace.stay_awake();
    }
    let awake = pace.frames_wanted > 0 && !surroundings.hidden;
    pace.frames_wanted = pace.frames_wanted.saturating_sub(1);
    if awake {
        redraw.write(RequestRedraw);
    }
    host.wake_after(pace.next_due.take().filter(|_| !surroundings.hidden));
    // Time asleep must not swallow the start of the next animation.
    time.set_max_delta(if awake { LONGEST_STEP } else { FIRST_STEP });
}
