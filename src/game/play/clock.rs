//! The game's clock. It starts with the first move, and runs only while the player can play.

use std::time::Duration;

use bevy::prelude::*;

use super::{Current, has_begun};
use crate::game::{Frame, host::Surroundings, pace::Pace, saving::SaveNow, ui::Screen};

/// A running clock wakes the game each second, so a longer gap means that the machine slept.
const LONGEST_GAP: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tick.in_set(Frame::Sync));
}

fn tick(
    time: Res<Time<Real>>,
    screen: Res<Screen>,
    surroundings: Res<Surroundings>,
    mut current: ResMut<Current>,
    mut pace: ResMut<Pace>,
    mut saves: MessageWriter<SaveNow>,
    mut running_for: Local<Option<u64>>,
) {
    // Only the toolbar shows the time, and it looks every frame.
    let current = current.bypass_change_detection();
    if *running_for == Some(current.id) {
        current.elapsed = current
            .elapsed
            .saturating_add(time.delta().min(LONGEST_GAP));
    }
    let running = has_begun(current)
        && !current.board().is_won()
        && *screen == Screen::Table
        && !surroundings.hidden;
    if running {
        let into_second = Duration::from_nanos(current.elapsed.subsec_nanos().into());
        pace.wake_within(Duration::from_millis(1005) - into_second);
    } else if running_for.is_some() {
        saves.write(SaveNow);
    }
    *running_for = running.then_some(current.id);
}
