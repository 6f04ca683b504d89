//! The game sleeps unless something moves, and wakes only when something is due.

use std::time::Duration;

use bevy::{
    a11y::ActionRequest,
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};
use bevy_tweening::TweenAnim;

use super::host::{HostHeard, HostLink, HostState};

/// Text, layout and images take a frame each to follow a change.
const SETTLING_FRAMES: u8 = 2;
const FIRST_STEP: Duration = Duration::from_millis(16);
const LONGEST_STEP: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wakeups>()
        .add_observer(|_: On<HostHeard>, mut wakeups: ResMut<Wakeups>| wakeups.stay_awake())
        .add_systems(Last, sleep_or_redraw);
    // Requests to wake add up in any order.
    app.allow_ambiguous_resource::<Wakeups>();
}

/// For a real event loop.
pub(super) fn windowed_plugin(app: &mut App) {
    let on_demand = UpdateMode::Reactive {
        wait: Duration::MAX,
        react_to_device_events: false,
        // Saves a frame at each wake, which asks for a redraw already
        // (bevy_winit 0.19.1, src/state.rs:189).
        react_to_user_events: false,
        react_to_window_events: true,
    };
    app.insert_resource(WinitSettings {
        focused_mode: on_demand,
        unfocused_mode: on_demand,
    });
}

/// When the game must next run. Systems ask again each frame.
#[derive(Resource, Default)]
pub struct Wakeups {
    frames_wanted: u8,
    next_due: Option<Duration>,
}

impl Wakeups {
    pub fn stay_awake(&mut self) {
        self.frames_wanted = SETTLING_FRAMES;
    }

    pub fn wake_within(&mut self, delay: Duration) {
        self.next_due = Some(self.next_due.map_or(delay, |due| due.min(delay)));
    }
}

fn sleep_or_redraw(
    mut wakeups: ResMut<Wakeups>,
    host: Res<HostLink>,
    host_state: Res<HostState>,
    unsettled: Query<(), Or<(With<TweenAnim>, Added<Node>)>>,
    mut window_events: MessageReader<WindowEvent>,
    mut operations: MessageReader<ActionRequest>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut time: ResMut<Time<Virtual>>,
) {
    let touched = window_events
        .read()
        .filter(|event| !matches!(event, WindowEvent::CursorMoved(_)))
        .count();
    if touched + operations.read().count() > 0 || !unsettled.is_empty() {
        wakeups.stay_awake();
    }
    let awake = wakeups.frames_wanted > 0 && !host_state.hidden;
    wakeups.frames_wanted = wakeups.frames_wanted.saturating_sub(1);
    if awake {
        redraw.write(RequestRedraw);
    }
    host.wake_after(wakeups.next_due.take().filter(|_| !host_state.hidden));
    // Time asleep must not swallow the start of the next animation.
    time.set_max_delta(if awake { LONGEST_STEP } else { FIRST_STEP });
}
