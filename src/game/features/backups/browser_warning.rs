//! A browser may erase the saves. Once there is something to lose, it is asked not to, and if it
//! makes no promise the player is told, once.

use super::Export;
use crate::{
    game::features::prelude::*,
    platform::{HostEvent, PageNews, StorageRisk},
};

pub(super) fn plugin(app: &mut App) {
    if !app.world().resource::<HostLink>().abilities().page {
        return;
    }
    app.init_resource::<Warning>()
        .add_observer(note_seen)
        .add_observer(|_: On<SavesReplaced>, mut commands: Commands| {
            commands.run_system_cached_with(weigh_risk, true)
        })
        .add_observer(|event: On<HostEvent>, mut commands: Commands| {
            if matches!(*event, HostEvent::Exported(Ok(()))) {
                commands.trigger(WarningSeen);
            }
        })
        .add_systems(Update, follow_the_game.in_set(UiStep::Prepare))
        .add_systems(Update, offer_banner.in_set(UiStep::Offer));
}

#[derive(Resource, Default, PartialEq)]
enum Warning {
    #[default]
    NotNeeded,
    Due,
    Given,
}

/// Closing the warning, exporting and playing on all show that it was seen, if it was on show.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct WarningSeen;

fn follow_the_game(
    mut wins: MessageReader<GameWon>,
    mut goals: MessageReader<GoalReached>,
    mut changes: MessageReader<PositionChanged>,
    host_state: Res<HostState>,
    mut commands: Commands,
) {
    if changes.read().any(PositionChanged::is_move) {
        commands.trigger(WarningSeen);
    }
    let has_gained = wins.read().count() + goals.read().count() > 0;
    if has_gained || host_state.is_changed() {
        commands.run_system_cached_with(weigh_risk, has_gained);
    }
}

fn weigh_risk(
    In(has_gained): In<bool>,
    host_state: Res<HostState>,
    host: Res<HostLink>,
    mut saves: ResMut<Saves>,
    mut warning: ResMut<Warning>,
) {
    let statistics = saves.statistics();
    // A position's win is in no total, but is kept all the same.
    let has_won = statistics.all().won > 0 || statistics.recent().iter().any(|it| it.won);
    let at_stake = has_won || saves.progress().puzzles_solved().next().is_some();
    if has_gained && at_stake {
        host.tell_page(PageNews::WorthKeeping);
    }
    if *warning != Warning::Given {
        *warning = match host_state.storage_risk {
            StorageRisk::Untold if at_stake => Warning::Due,
            _ => Warning::NotNeeded,
        };
    }
}

fn offer_banner(warning: Res<Warning>, mut banners: Banners) {
    if *warning == Warning::Due {
        let banner = banners.say("keeping").button("export", Export);
        banners.offer(Priority::Warning, banner.closed_by(WarningSeen));
    }
}

fn note_seen(
    _: On<WarningSeen>,
    shown: Res<ShownBanner>,
    host: Res<HostLink>,
    mut warning: ResMut<Warning>,
) {
    let close = shown.iter().find_map(|banner| banner.close.as_ref());
    if close.is_some_and(|(_, action)| *action == WarningSeen.into()) {
        *warning = Warning::Given;
        host.tell_page(PageNews::RiskTold);
    }
}
