//! Statistics: how the player is doing, the shelf of prizes, and recent games.

use chrono::Local as LocalTime;

use super::figures::FIGURES;
use crate::{
    game::features::prelude::*,
    profile::{GameResult, Help, Medal, Progress, Spell, Statistics, Trend},
};

pub const STATISTICS: Screen = Screen::new("statistics", 620).with_back();

pub(super) fn plugin(app: &mut App) {
    app.add_screen(STATISTICS, build)
        .fill(Slot::Menu, menu_entry(Icon::Chart, STATISTICS));
}

fn outcome(record: &GameResult) -> &'static str {
    match (record.won, record.help) {
        (_, Help::Demonstration) => "outcome-shown",
        (true, Help::None) => "outcome-won",
        (true, Help::Hints) => "outcome-helped",
        (false, _) => "outcome-lost",
    }
}

fn build(mut ui: Ui, mut saves: ResMut<Saves>, preferences: Res<Preferences>) {
    let ui = &mut ui;
    let kept = saves.finished_ids();
    let statistics = saves.statistics().clone();
    let (progress, recent, relaxed) = (saves.progress(), statistics.recent(), preferences.relaxed);
    lately(ui, &statistics);
    shelf(ui, Some(progress).filter(|_| !relaxed));
    if !relaxed {
        super::chart::build(ui, recent, progress);
    }
    ui.link("all-figures", FIGURES);
    if !recent.is_empty() {
        ui.nest(column(space::TINY), |ui| {
            ui.heading("recent");
            for record in recent {
                let medal = progress.medal_of(record).filter(|_| !relaxed);
                game(ui, record, medal, kept.contains(&record.id));
            }
        });
    }
}

fn lately(ui: &mut Ui, statistics: &Statistics) {
    let (
        Spell {
            played,
            won,
            average,
        },
        trend,
    ) = Spell::latest(statistics.recent());
    let words = &ui.words;
    let (icon, verdict) = match trend {
        Trend::TooSoon => (None, words.say("trend-too-soon")),
        Trend::Steady => (None, words.say("trend-steady")),
        Trend::WinsMore(Spell { won, played, .. }) => {
            (Some(Icon::Up), say!(words, "trend-wins-more", won, played))
        }
        Trend::WinsLess(Spell { won, played, .. }) => (
            Some(Icon::Down),
            say!(words, "trend-wins-less", won, played),
        ),
        Trend::Shorter(moves) => (Some(Icon::Up), say!(words, "trend-shorter", moves)),
        Trend::Longer(moves) => (Some(Icon::Down), say!(words, "trend-longer", moves)),
    };
    ui.nest(column(space::TINY), |ui| {
        let kind = ui.metrics.if_narrow(Type::Strong, Type::Title);
        ui.text(kind, say!(ui.words, "lately", won, played))
            .insert(CENTRED);
        ui.nest(centred(), |ui| {
            icon.map(|icon| ui.icon(icon));
            ui.text(Type::Note, verdict);
        });
    });
    let all = statistics.all();
    let share = (u64::from(all.won) * 100).checked_div(all.played.into());
    let figures = [
        (
            share.map(|number| say!(ui.words, "percent", number)),
            "share-won",
        ),
        (Some(all.streak.to_string()), "streak"),
        (average.map(|(moves, _)| moves.to_string()), "average-moves"),
        (
            average.map(|(_, seconds)| clock_text(seconds.into())),
            "average-time",
        ),
    ];
    if all.played > 0 {
        ui.figures(figures.map(|(value, id)| (value.unwrap_or("–".to_owned()), id)));
    }
}

fn shelf(ui: &mut Ui, medals: Option<&Progress>) {
    ui.section("shelf", |ui| {
        let node = row(px(0)).row_gap(space::SMALL).flex_wrap(FlexWrap::Wrap);
        ui.nest(node.align_items(AlignItems::Start), |ui| {
            for (medal, count) in medals.into_iter().flat_map(Progress::medals) {
                ui.shelved(Prize::Medal(medal), Some(count), ui.words.medal(medal));
            }
            ui.slot(Slot::Shelf);
        });
    });
}

fn game(ui: &mut Ui, record: &GameResult, medal: Option<Medal>, has_moves: bool) {
    let id = outcome(record);
    let outcome = medal.map_or_else(|| ui.words.say(id), |it| ui.words.medal(it));
    let title = format!("{outcome} · {}", ui.words.game(record.deal, record.daily));
    let ended = record.ended.with_timezone(&LocalTime).date_naive();
    let score = ui.words.score(record.moves as usize, record.seconds.into());
    let detail = match record.daily == Some(ended) {
        true => score,
        false => format!("{} · {score}", ui.words.date(ended)),
    };
    let again = match record.daily {
        Some(date) => Some(Action::from(PlayDay(date))),
        None => record.deal.map(|deal| DealRequest::Number(deal).into()),
    };
    let about = |ui: &mut Ui| {
        match medal {
            Some(medal) => ui.prize(Prize::Medal(medal), 30.0),
            None => ui.spawn(block().width(px(30)).flex_shrink(0.0)),
        };
        ui.title_and_detail(&title, &detail);
    };
    let (id, name) = (record.id, format!("{title}. {detail}"));
    ui.list_row(about, |ui| {
        if has_moves {
            ui.row_button("replay", &name, DealRequest::Replay(id));
            let (row, name) = (ui.parent(), name.clone());
            ui.commands.entity(row).insert(FinishedGame { id, name });
            ui.slot(Slot::FinishedGame);
        }
        if let Some(again) = again {
            ui.row_button("play-again", &name, again);
        }
    });
}
