//! Which sound each event has.

use bevy::prelude::*;

use super::{
    frame::Frame,
    host::HostLink,
    input::PickedUp,
    play::{Change, GameWon, MoveRefused, PositionChanged, PuzzleSolved, RunCompleted},
    preferences::{Dial, Preferences, Setting},
};
use crate::jobs::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_sounds.in_set(Frame::Animate));
}

fn play_sounds(
    mut picks: MessageReader<PickedUp>,
    mut changes: MessageReader<PositionChanged>,
    mut refusals: MessageReader<MoveRefused>,
    mut completions: MessageReader<RunCompleted>,
    mut wins: MessageReader<GameWon>,
    mut solutions: MessageReader<PuzzleSolved>,
    mut settings: MessageReader<Setting>,
    preferences: Res<Preferences>,
    host: Res<HostLink>,
) {
    let change = changes.read().last().map(|change| &change.0);
    let completed = completions.read().count() > 0;
    let turned_volume = |setting: &&Setting| matches!(setting, Setting::Turn(Dial::Volume, _));
    // The most telling sound of the frame is the one played.
    let heard = [
        (
            wins.read().count() + solutions.read().count() > 0,
            Sound::Win,
        ),
        (
            completed && matches!(change, Some(Change::Moved { .. })),
            Sound::FinishedSuit,
        ),
        (refusals.read().count() > 0, Sound::Refusal),
        (!matches!(change, None | Some(Change::Dealt)), Sound::Place),
        (
            settings.read().filter(turned_volume).count() > 0,
            Sound::Place,
        ),
        (picks.read().count() > 0, Sound::Pick),
    ];
    if let Some((_, sound)) = heard.into_iter().find(|(happened, _)| *happened)
        && !preferences.muted
        && preferences.volume > 0.0
    {
        host.play_sound(sound, preferences.volume);
    }
}
