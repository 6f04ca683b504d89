//! The indicator, which says after each move whether the game can be won.

use super::advice::advise;
use crate::game::features::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let systems = (hold_back, follow).chain().after(advise);
    app.init_resource::<Indicator>()
        .add_observer(|it: On<Indicator>, mut indicator: ResMut<Indicator>| *indicator = *it)
        .add_systems(Update, systems.in_set(Frame::Advise))
        .add_systems(Update, describe.in_set(UiStep::Offer));
}

/// Triggering one answers [`Indicator::Asking`].
#[derive(Resource, Event, Clone, Copy, Debug, Default, PartialEq)]
pub enum Indicator {
    #[default]
    Off,
    /// A game that was played unaided must not be marked just for coming to the table.
    Asking,
    Hidden,
    Shown,
}

fn hold_back(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    preferences: Res<Preferences>,
    mut indicator: ResMut<Indicator>,
) {
    let is_deal = changes.read().last().map(PositionChanged::is_deal);
    let is_begun = current.history.is_played() || current.overlaps_unaided_game();
    *indicator = match (*indicator, is_deal) {
        _ if !preferences.indicator || current.goal().is_some() => Indicator::Off,
        _ if !current.help_would_mark() => Indicator::Shown,
        (_, Some(true)) if is_begun => Indicator::Asking,
        (_, Some(true)) | (Indicator::Off, _) => Indicator::Shown,
        (Indicator::Asking, Some(false)) => Indicator::Hidden,
        (unchanged, _) => unchanged,
    };
}

fn follow(
    indicator: Res<Indicator>,
    current: Res<Current>,
    host: Res<HostLink>,
    mut analysis: ResMut<Analysis>,
    mut queue: ResMut<CommandQueue>,
) {
    if *indicator != Indicator::Shown {
        return;
    }
    analysis.ask(&current, &host);
    // Being told after a move whether it lost is help.
    let has_verdict = [Winnability::Winnable, Winnability::Lost].contains(&analysis.winnability);
    let has_moved = current.can_undo() || current.overlaps_unaided_game();
    if has_verdict && has_moved && current.help_would_mark() {
        queue.mark_helped();
    }
}

fn describe(
    indicator: Res<Indicator>,
    analysis: Res<Analysis>,
    current: Res<Current>,
    mut banners: Banners,
    mut gauges: ResMut<Offers<Gauge>>,
    mut last_said: Local<Option<&'static str>>,
    mut announcements: MessageWriter<Announce>,
) {
    let (value, colour) = match (*indicator, analysis.winnability) {
        (Indicator::Off, _) => return *last_said = None,
        (Indicator::Asking | Indicator::Hidden, _) => ("outlook-hidden", palette::MUTED),
        (_, Winnability::Checking) => ("outlook-checking", palette::MUTED),
        (_, Winnability::Winnable) => ("outlook-winnable", palette::LEGAL),
        (_, Winnability::Lost) => ("outlook-lost", palette::DANGER),
        (_, Winnability::Undecided) => ("outlook-undecided", palette::GOLD),
    };
    gauges.offer(Priority::Position, Gauge("outlook", value, colour));
    let has_verdict =
        *indicator == Indicator::Shown && analysis.winnability != Winnability::Checking;
    if has_verdict && last_said.replace(value) != Some(value) {
        announcements.write(Announce(format!("{}.", banners.words.say(value))));
    }
    if *indicator == Indicator::Asking {
        let banner = banners.help_warning("indicator-counts-as-help", &current, Indicator::Shown);
        banners.offer(Priority::Setting, banner.closed_by(Indicator::Hidden));
    }
}
