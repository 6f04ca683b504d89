//! What the game says by itself: that the player is stuck, or that only gathering is left.

use super::playback::Playback;
use crate::game::features::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Declined>()
        .add_observer(finish)
        .add_observer(|what: On<Decline>, mut declined: ResMut<Declined>| declined.0.push(*what))
        .add_systems(Update, describe.in_set(UiStep::Offer));
}

/// Gathers the suits.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Finish;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Decline {
    WaysOut,
    Finish,
}

/// What the player has waved away must not come back with every move.
#[derive(Resource, Default)]
struct Declined(Vec<Decline>);

fn finish(_: On<Finish>, analysis: Res<Analysis>, mut commands: Commands) {
    let moves = analysis.gathering.clone().unwrap_or_default();
    if !moves.is_empty() {
        commands.insert_resource(Playback::new(moves, Mover::Finisher));
    }
}

pub(super) fn with_ways_out(mut banner: Banner, current: &Current) -> Banner {
    if current.can_undo() {
        banner = banner
            .about(Topic::Stuck)
            .button("undo", PlayCommand::Undo)
            .button("restart", PlayCommand::Restart);
    }
    banner.button("new", NEW_GAME)
}

fn describe(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    analysis: Res<Analysis>,
    mut declined: ResMut<Declined>,
    mut banners: Banners,
) {
    for change in changes.read().filter(|change| !change.is_move()) {
        declined
            .0
            .retain(|it| *it == Decline::Finish && !change.is_deal());
    }
    let is_wanted = |what| !declined.0.contains(&what);
    let no_moves = analysis.no_moves;
    let banner = if (no_moves || analysis.only_shuffles) && is_wanted(Decline::WaysOut) {
        let id = if no_moves {
            "no-moves"
        } else {
            "only-shuffles"
        };
        with_ways_out(banners.say(id).about(Topic::Lost), &current).closed_by(Decline::WaysOut)
    } else if analysis.gathering.is_some() && is_wanted(Decline::Finish) {
        banners
            .say("only-gathering")
            .button("finish", Finish)
            .closed_by(Decline::Finish)
    } else {
        return;
    };
    banners.offer(Priority::Position, banner);
}
