//! When the game and the settings are stored. The game's mode decides what that means.

use std::time::Duration;

use bevy::{prelude::*, window::WindowFocused};

use super::{
    clock::ClockStopped,
    commands::{Change, CommandQueue, GameLeft, GameNoted, PlayCommand, PositionChanged},
    current::Current,
    dealer::{FoundDeals, PlayNotice, PreviousGame},
};
use crate::{game::app::*, profile::Leaving};

/// A scrub through the game makes no move, and is stored when it slows down.
const BETWEEN_JUMPS: Duration = Duration::from_millis(400);

const ASK_DISK_EVERY: Duration = Duration::from_millis(200);
/// A disk that is this far behind is shown as not saving, and one that fails is tried again.
const PATIENCE: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let systems = (
        save_games_left,
        save_game,
        notice_replacement,
        watch_storage,
    )
        .chain();
    app.init_resource::<Unsaved>()
        .add_observer(forget_replaced_game)
        .add_systems(Update, systems.in_set(Frame::Save))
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

/// The disk or the browser has not taken the latest changes.
#[derive(Resource, Default, PartialEq)]
pub struct Unsaved(pub bool);

fn save_games_left(
    mut departures: MessageReader<GameLeft>,
    mut saves: ResMut<Saves>,
    mut previous: ResMut<PreviousGame>,
) {
    for GameLeft(game, leaving) in departures.read() {
        let mut left = game.own_game().clone();
        left.store(&mut saves, *leaving);
        if let Some(result) = left.result().filter(|_| game.is_at_stake()) {
            *previous = PreviousGame::GivenUp(result);
        }
    }
}

#[derive(Default)]
struct SaveTimer {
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
    mut wakeups: ResMut<Wakeups>,
    mut timer: Local<SaveTimer>,
) {
    let mut urgent = notes.read().count() + stops.read().count() > 0;
    for PositionChanged(change) in changes.read() {
        timer.unsaved = true;
        urgent |= !matches!(change, Change::Jumped { .. });
    }
    let seconds = current.elapsed.as_secs();
    if std::mem::replace(&mut timer.seconds, seconds) != seconds {
        let mut game = current.clone();
        saves.pending_save = Some(Box::new(move |profile| game.store(profile, Leaving::Keep)));
    }
    let wait = timer.quiet_at.saturating_sub(time.elapsed());
    if urgent || timer.unsaved && wait.is_zero() {
        let standing = |game: &Current| (game.result(), game.help);
        let before = standing(&current);
        (current.bypass_change_detection()).store(&mut saves, Leaving::Keep);
        if standing(&current) != before {
            current.set_changed();
        }
        (timer.unsaved, saves.pending_save) = (false, None);
        if !urgent {
            timer.quiet_at = time.elapsed() + BETWEEN_JUMPS;
        }
    } else if timer.unsaved {
        wakeups.wake_within(wait);
    }
}

fn save_on_exit(mut current: ResMut<Current>, mut saves: ResMut<Saves>) {
    saves.pending_save = None;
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
    host_state: Res<HostState>,
    mut saves: ResMut<Saves>,
    mut commands: Commands,
) {
    let is_in_use = focus.read().count() + changes.read().count() > 0 || host_state.is_changed();
    if is_in_use && saves.take_replacement() {
        commands.trigger(SavesReplaced);
        commands.trigger(PlayNotice::ReplacedElsewhere);
    }
}

fn forget_replaced_game(
    _: On<SavesReplaced>,
    mut saves: ResMut<Saves>,
    mut preferences: ResMut<Preferences>,
    mut queue: ResMut<CommandQueue>,
    mut found: ResMut<FoundDeals>,
) {
    preferences.0 = saves.settings().clone();
    (saves.pending_save, found.awaited) = (None, None);
    // The commands that wait were meant for that game.
    queue.0 = [PlayCommand::Forget].into();
}

fn watch_storage(
    time: Res<Time<Real>>,
    saves: Res<Saves>,
    mut unsaved: ResMut<Unsaved>,
    mut wakeups: ResMut<Wakeups>,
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
        wakeups.wake_within(if is_failing { PATIENCE } else { ASK_DISK_EVERY });
    }
    unsaved.set_if_neq(Unsaved(saves.is_behind() && (is_failing || is_late)));
}
