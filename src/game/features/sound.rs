//! Which sound each event has.

use crate::{game::features::prelude::*, jobs::Sound};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_sounds.in_set(Frame::Animate));
}

fn play_sounds(
    mut picks: MessageReader<PickedUp>,
    mut changes: MessageReader<PositionChanged>,
    mut refusals: MessageReader<MoveRefused>,
    mut completions: MessageReader<RunCompleted>,
    mut wins: MessageReader<GameWon>,
    mut solutions: MessageReader<GoalReached>,
    mut last_volume: Local<Option<f32>>,
    preferences: Res<Preferences>,
    host: Res<HostLink>,
) {
    let change = changes.read().last().map(|change| &change.0);
    let completed = completions.read().count() > 0;
    let has_moved = matches!(change, Some(Change::Moved { .. }));
    let has_won = wins.read().count() + solutions.read().count() > 0;
    let is_new_volume = last_volume
        .replace(preferences.volume)
        .is_some_and(|it| it != preferences.volume);
    // The most telling sound of the frame is the one played.
    let heard = [
        (has_won, Sound::Win),
        (completed && has_moved, Sound::FinishedSuit),
        (refusals.read().count() > 0, Sound::Refusal),
        (!matches!(change, None | Some(Change::Dealt)), Sound::Place),
        (is_new_volume, Sound::Place),
        (picks.read().count() > 0, Sound::Pick),
    ];
    if let Some((_, sound)) = heard.into_iter().find(|(happened, _)| *happened)
        && !preferences.muted
        && preferences.volume > 0.0
    {
        host.play_sound(sound, preferences.volume);
    }
}
