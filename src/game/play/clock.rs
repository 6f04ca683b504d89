//! The game's clock. It starts with the first move, and runs only while the player can play.

use std::time::Duration;

use bevy::prelude::*;

use super::{current::Current, validation::run_commands};
use crate::game::app::*;

/// A running clock wakes the game each second, so a longer gap means that the machine slept.
const LONGEST_GAP: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let systems = tick.before(run_commands).run_if(resource_exists::<Current>);
    app.init_resource::<Paused>()
        .init_resource::<Running>()
        .add_message::<ClockStopped>()
        .add_systems(Update, systems.in_set(Frame::Validate))
        .add_systems(Update, start_or_stop.in_set(Frame::React));
}

/// Something lies over the table, so nothing on it moves.
#[derive(Resource, Default, PartialEq)]
pub struct Paused(pub bool);

#[derive(Message)]
pub struct ClockStopped;

#[derive(Resource, Default)]
struct Running(bool);

/// Before the frame's command, so that a result has the time up to its last move.
fn tick(time: Res<Time<Real>>, running: Res<Running>, mut current: ResMut<Current>) {
    if running.0 {
        // Only the toolbar shows the time, and it looks every frame.
        let elapsed = &mut current.bypass_change_detection().game.elapsed;
        *elapsed = elapsed.saturating_add(time.delta().min(LONGEST_GAP));
    }
}

fn start_or_stop(
    current: Res<Current>,
    paused: Res<Paused>,
    host_state: Res<HostState>,
    mut running: ResMut<Running>,
    mut wakeups: ResMut<Wakeups>,
    mut stops: MessageWriter<ClockStopped>,
) {
    let playing = current.allows().result && current.history.is_played();
    let runs = playing && !paused.0 && !host_state.hidden && !host_state.away;
    if runs {
        let into_second = Duration::from_nanos(current.elapsed.subsec_nanos().into());
        wakeups.wake_within(Duration::from_millis(1005) - into_second);
    } else if running.0 {
        stops.write(ClockStopped);
    }
    running.0 = runs;
}
