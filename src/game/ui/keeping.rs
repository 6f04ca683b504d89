//! A browser may erase the saves. Once there is something to lose, it is asked not to, and if it
//! makes no promise the player is told, once.

use bevy::prelude::*;

use super::{
    Stage,
    offers::{Dismiss, Offer},
};
use crate::{
    game::{
        frame::Frame,
        host::{HostLink, Surroundings},
        notices::Success,
        play::{Change, GameWon, PositionChanged, PuzzleSolved},
        saves::{Saves, SavesReplaced},
    },
    platform::{PageNews, StorageRisk},
};

pub(super) fn plugin(app: &mut App) {
    let before_offers = (weigh_risk, note_answer).chain().before(Stage::Offer);
    app.init_resource::<Warning>().add_systems(
        Update,
        before_offers.after(Stage::Steer).in_set(Frame::Interface),
    );
}

#[derive(Resource, Default, PartialEq)]
pub(super) enum Warning {
    #[default]
    NotNeeded,
    Due,
    Given,
}

fn weigh_risk(
    mut wins: MessageReader<GameWon>,
    mut solutions: MessageReader<PuzzleSolved>,
    mut imports: MessageReader<SavesReplaced>,
    surroundings: Res<Surroundings>,
    host: Res<HostLink>,
    mut saves: ResMut<Saves>,
    mut warning: ResMut<Warning>,
) {
    let gained = wins.read().count() + solutions.read().count() + imports.read().count() > 0;
    if !host.has_page() || !(gained || surroundings.is_changed()) {
        return;
    }
    let at_stake =
        saves.statistics().all().won > 0 || saves.progress().puzzles_solved().next().is_some();
    if gained && at_stake {
        host.tell_page(PageNews::WorthKeeping);
    }
    if *warning != Warning::Given {
        *warning = match surroundings.storage_risk {
            StorageRisk::Untold if at_stake => Warning::Due,
            _ => Warning::NotNeeded,
        };
    }
}

/// Closing the warning, exporting and playing on all show that it was seen.
fn note_answer(
    mut dismissals: MessageReader<Dismiss>,
    mut successes: MessageReader<Success>,
    mut changes: MessageReader<PositionChanged>,
    offer: Res<Offer>,
    host: Res<HostLink>,
    mut warning: ResMut<Warning>,
) {
    let closed = dismissals.read().filter(|it| **it == Dismiss::Keeping);
    let exported = successes
        .read()
        .filter(|it| matches!(it, Success::Exported));
    let moved = (changes.read()).filter(|it| matches!(it.0, Change::Moved { .. }));
    if closed.count() + exported.count() + moved.count() > 0 && *offer == Offer::Keeping {
        *warning = Warning::Given;
        host.tell_page(PageNews::RiskTold);
    }
}
