//! When the game and the settings are stored. The game's mode decides what that means.

use std::time::Duration;

use bevy::{prelude::*, window::WindowFocused};

use super::{
    dealing::GivenUp,
    frame::Frame,
    host::Surroundings,
    notices::{Notice, Notices, Outcome},
    pace::Pace,
    play::{
        Change, ClockStopped, CommandQueue, Current, GameLeft, GameNoted, Leaving, PositionChanged,
    },
    preferences::Preferences,
    saves::{Saves, SavesReplaced, Unsaved},
};
use crate::profile::StorageNotice;

/// A scrub along the timeline makes no move, and is stored when it slows down.
const BETWEEN_JUMPS: Duration = Duration::from_millis(400);

const ASK_DISK_EVERY: Duration = Duration::from_millis(200);
/// A disk that is this far behind is shown as not saving, and one that fails is tried again.
const PATIENCE: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            save_games_left,
            save_game,
            notice_replacement,
            report_trouble,
        )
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

fn save_games_left(
    mut departures: MessageReader<GameLeft>,
    mut saves: ResMut<Saves>,
    mut given_up: ResMut<GivenUp>,
) {
    for GameLeft(game, leaving) in departures.read() {
        let mut left = game.reviewed().unwrap_or(game).clone();
        left.store(&mut saves, *leaving);
        given_up.0 = left.result().filter(|_| game.is_at_stake());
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
        let standing = |game: &Current| (game.result(), game.help);
        let before = standing(&current);
        (current.bypass_change_detection()).store(&mut saves, Leaving::Keep);
        if standing(&current) != before {
            current.set_changed();
        }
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

/// Another window may have imported, while this one was out of use or just before it saved.
fn notice_replacement(
    mut focus: MessageReader<WindowFocused>,
    mut changes: MessageReader<PositionChanged>,
    surroundings: Res<Surroundings>,
    mut saves: ResMut<Saves>,
    mut preferences: ResMut<Preferences>,
    mut queue: ResMut<CommandQueue>,
    mut notices: ResMut<Notices>,
    mut replacements: MessageWriter<SavesReplaced>,
) {
    let is_in_use = focus.read().count() + changes.read().count() > 0 || surroundings.is_changed();
    if is_in_use && saves.take_replacement() {
        preferences.0 = saves.settings().clone();
        saves.last_word = None;
        queue.forget();
        replacements.write(SavesReplaced);
        notices.outcome = Some(Outcome::ReplacedElsewhere);
    }
}

fn report_trouble(
    time: Res<Time<Real>>,
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
    mut unsaved: ResMut<Unsaved>,
    mut pace: ResMut<Pace>,
    mut behind_since: Local<Option<Duration>>,
) {
    let now = time.elapsed();
    *behind_since = saves.is_behind().then(|| behind_since.unwrap_or(now));
    let is_late = behind_since.is_some_and(|since| now - since >= PATIENCE);
    if is_late && saves.save_error().is_some() {
        saves.catch_up();
        *behind_since = Some(now);
    }
    let is_failing = saves.save_error().is_some();
    if saves.is_behind() {
        pace.wake_within(if is_failing { PATIENCE } else { ASK_DISK_EVERY });
    }
    if unsaved.set_if_neq(Unsaved(saves.is_behind() && (is_failing || is_late))) && !unsaved.0 {
        notices.withdraw(|it| matches!(it, Notice::Storage(StorageNotice::CannotSave(_), _)));
    }
    for notice in saves.take_notices() {
        if matches!(notice, StorageNotice::CannotSave(_)) {
            // Clear the import notice so that the save error shows.
            notices
                .outcome
                .take_if(|it| matches!(it, Outcome::Replaced { .. }));
        }
        let in_settings =
            matches!(&notice, StorageNotice::Damaged { file, .. } if file.starts_with("settings"));
        let mistake = saves.settings_mistake().filter(|_| in_settings).cloned();
        notices.post(Notice::Storage(notice, mistake));
    }
}
