//! When the game and the settings are stored. The game's mode decides what that means.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    frame::Frame,
    notices::{Notice, Notices, Outcome},
    pace::Pace,
    play::{Change, ClockStopped, Current, GameLeft, GameNoted, Leaving, PositionChanged},
    preferences::Preferences,
    saves::Saves,
};
use crate::profile::StorageNotice;

/// A scrub along the timeline makes no move, and is stored when it slows down.
const BETWEEN_JUMPS: Duration = Duration::from_millis(400);

const ASK_DISK_EVERY: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (save_games_left, save_game, report_trouble)
            .chain()
            .in_set(Frame::Save),
    )
    .add_systems(
        // After the window's own systems, which announce the exit in `Last` too.
        Last,
        (
            save_settings.run_if(resource_changed::<Preferences>),
            save_on_exit
                .run_if(resource_exists::<Current>)
                .run_if(on_message::<AppExit>),
        )
            .chain()
            .after(bevy::window::ExitSystems),
    );
}

fn save_games_left(mut departures: MessageReader<GameLeft>, mut saves: ResMut<Saves>) {
    for GameLeft(game, leaving) in departures.read() {
        game.clone().store(&mut saves, *leaving);
    }
}

#[derive(Default)]
struct Pacing {
    unsaved: bool,
    quiet_at: Duration,
    /// What the clock showed at the last look.
    seconds: u64,
}

fn save_game(
    mut changes: MessageReader<PositionChanged>,
    mut notes: MessageReader<GameNoted>,
    mut stops: MessageReader<ClockStopped>,
    time: Res<Time<Real>>,
    mut current: ResMut<Current>,
    mut saves: ResMut<Saves>,
    mut pace: ResMut<Pace>,
    mut pacing: Local<Pacing>,
) {
    let mut urgent = notes.read().count() + stops.read().count() > 0;
    for PositionChanged(change) in changes.read() {
        pacing.unsaved = true;
        urgent |= !matches!(change, Change::Jumped { .. });
    }
    let seconds = current.elapsed.as_secs();
    if std::mem::replace(&mut pacing.seconds, seconds) != seconds {
        let mut game = current.clone();
        saves.last_word = Some(Box::new(move |profile| game.store(profile, Leaving::Keep)));
    }
    let wait = pacing.quiet_at.saturating_sub(time.elapsed());
    if urgent || pacing.unsaved && wait.is_zero() {
        current
            .bypass_change_detection()
            .store(&mut saves, Leaving::Keep);
        (pacing.unsaved, saves.last_word) = (false, None);
        if !urgent {
            pacing.quiet_at = time.elapsed() + BETWEEN_JUMPS;
        }
    } else if pacing.unsaved {
        pace.wake_within(wait);
    }
}

fn save_on_exit(mut current: ResMut<Current>, mut saves: ResMut<Saves>) {
    saves.last_word = None;
    current.store(&mut saves, Leaving::Keep);
}

fn save_settings(mut saves: ResMut<Saves>, preferences: Res<Preferences>) {
    if *saves.settings() != preferences.0 {
        saves.set_settings(preferences.0.clone());
    }
}

fn report_trouble(mut saves: ResMut<Saves>, mut notices: ResMut<Notices>, mut pace: ResMut<Pace>) {
    if saves.storage().is_behind() {
        pace.wake_within(ASK_DISK_EVERY);
    }
    for notice in saves.take_notices() {
        if matches!(notice, StorageNotice::CannotSave { .. }) {
            // That news would hide this, and is no longer the whole truth.
            notices.outcome.take_if(|it| *it == Outcome::Imported);
        }
        let in_settings =
            matches!(&notice, StorageNotice::Damaged { file, .. } if file.starts_with("settings"));
        let mistake = saves.settings_mistake().filter(|_| in_settings).cloned();
        notices.post(Notice::Storage(notice, mistake));
    }
}
