//! Sharing the result of a daily deal, in words that name no card and no move.

use chrono::Datelike;

use crate::{
    game::features::prelude::*,
    platform::{Abilities, PageNews},
    profile::{GameResult, Help},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share).fill(
        Slot::DayResult,
        |mut ui: Ui, current: Res<Current>, host: Res<HostLink>| {
            if let Some(result) = current.result() {
                result_button(&mut ui, Quiet, result, &host);
            }
        },
    );
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShareResult(pub GameResult);

pub(super) fn result_button(ui: &mut Ui, emphasis: Emphasis, result: GameResult, host: &HostLink) {
    let sends = host.abilities().share_sheet;
    let id = if sends { "send-result" } else { "copy-result" };
    ui.button(emphasis, id, ShareResult(result));
}

fn share(
    request: On<ShareResult>,
    host: Res<HostLink>,
    words: Res<Words>,
    preferences: Res<Preferences>,
    today: Res<Today>,
    mut saves: ResMut<Saves>,
    mut commands: Commands,
) {
    let ShareResult(result) = *request;
    let Some(day) = result.daily else {
        return;
    };
    let (date, year) = (words.date(day), day.year().to_string());
    let mut lines = vec![say!(words, "result-title", date, year)];
    let progress = saves.progress();
    let outcome = match (result.help, progress.medal_of(&result)) {
        (Help::None, Some(medal)) if !preferences.relaxed => words.medal(medal),
        (Help::None, _) => words.say("outcome-won"),
        _ => words.say("outcome-helped"),
    };
    let par = result
        .deal
        .and_then(|deal| progress.par(deal))
        .filter(|par| par.proven);
    lines.push(match preferences.relaxed {
        true => outcome.clone(),
        false => say!(
            words,
            "result-score",
            outcome = &outcome,
            moves = result.moves,
            par = par.map_or(0, |par| par.moves),
            time = clock_text(result.seconds.into())
        ),
    });
    let days = saves.statistics().daily_streak(today.0);
    lines.extend((days > 1).then(|| say!(words, "daily-streak", days)));
    let Abilities {
        site, share_sheet, ..
    } = host.abilities();
    lines.push(link(&site.unwrap_or_default(), &format!("daily={day}")));
    match share_sheet {
        true => host.tell_page(PageNews::Send(&lines.join("\n"))),
        false => commands.trigger(CopyText(lines.join("\n"))),
    }
}
