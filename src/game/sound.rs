//! Which sound each event has.

use bevy::prelude::*;

use super::{
    Frame,
    actions::Action,
    host::HostLink,
    input::PickedUp,
    play::{Change, Current, MoveRefused, PositionChanged, RunCompleted},
    preferences::{Dial, Preferences, Setting},
};
use crate::jobs::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_sounds.in_set(Frame::React));
}

fn play_sounds(
    mut picks: MessageReader<PickedUp>,
    mut changes: MessageReader<PositionChanged>,
    mut refusals: MessageReader<MoveRefused>,
    mut completions: MessageReader<RunCompleted>,
    mut actions: MessageReader<Action>,
    current: Res<Current>,
    preferences: Res<Preferences>,
    host: Res<HostLink>,
) {
    use Setting::{Lower, Raise};

    let completed = completions.read().count() > 0;
    let moved = |change: &&PositionChanged| !matches!(change.0, Change::Dealt);
    let turned_volume = |action: &&Action| {
        matches!(
            action,
            Action::Set(Raise(Dial::Volume) | Lower(Dial::Volume))
        )
    };
    // The most telling sound of the frame is the one played.
    let heard = [
        (completed && current.board().is_won(), Sound::Win),
        (completed, Sound::FinishedSuit),
        (refusals.read().count() > 0, Sound::Refusal),
        (changes.read().filter(moved).count() > 0, Sound::Place),
        (
            actions.read().filter(turned_volume).count() > 0,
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
