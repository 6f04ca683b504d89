//! Statistics: totals, medals, a table by difficulty, and recent games.

use accesskit::Role;
use bevy::prelude::*;
use chrono::Local as LocalTime;

use super::{Facts, chart};
use crate::{
    game::{
        dealing::DealRequest,
        palette,
        transfer::TransferRequest,
        ui::{
            Action,
            builder::{Builder, accessible},
            buttons::Emphasis,
            style::{Type, column, grid, row, space},
        },
        words::clock_text,
    },
    profile::{Help, Medal, Progress, Record, Reset, Statistics},
    rules::Difficulty,
};

fn outcome(record: &Record) -> (&'static str, Color) {
    match (record.won, record.help) {
        (_, Help::Demonstration) => ("outcome-shown", palette::FAINT),
        (true, Help::None) => ("outcome-won", palette::INK),
        (true, Help::Hints) => ("outcome-helped", palette::LEGAL),
        (false, _) => ("outcome-lost", palette::FAINT),
    }
}

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let kept = facts.saves.finished_ids();
    let statistics = facts.saves.statistics().clone();
    let (progress, relaxed) = (facts.saves.progress(), facts.preferences.relaxed);
    let all = statistics.all();
    let share = (u64::from(all.won) * 100).checked_div(all.played.into());
    let share = share.map(|share| ui.words.fill("percent", [("number", share.into())]));
    let across = if ui.layout.is_narrow() { 3 } else { 5 };
    ui.nest(grid(across, space::TINY), |ui| {
        ui.figure(all.played.to_string(), "played");
        ui.figure(all.won.to_string(), "won");
        ui.figure(share.unwrap_or("–".to_owned()), "share-won");
        ui.figure(all.streak.to_string(), "streak");
        ui.figure(all.best_streak.to_string(), "best-streak");
        if across == 3 {
            ui.figure(all.won_with_help.to_string(), "outcome-helped");
        }
    });
    if !relaxed {
        medals(ui, progress);
    }
    by_difficulty(ui, &statistics);
    let helped = [("helped", all.won_with_help.into())];
    ui.text(Type::Note, ui.words.fill("statistics-about", helped));
    let recent = statistics.recent();
    if !relaxed {
        chart::build(ui, recent, progress);
    }
    if !recent.is_empty() {
        ui.nest(column(space::TINY), |ui| {
            ui.say(Type::Strong, "recent");
            for record in recent {
                let medal = progress.medal_of(record).filter(|_| !relaxed);
                game(ui, record, medal, kept.contains(&record.id));
            }
        });
        ui.nest(grid(2, space::SMALL), |ui| {
            for (id, what) in [
                ("reset-records", Reset::Records),
                ("reset-statistics", Reset::Statistics),
            ] {
                ui.button(
                    Emphasis::Plain,
                    ui.words.say(id),
                    Action::Transfer(TransferRequest::Reset(what)),
                );
            }
        });
    }
}

fn medals(ui: &mut Builder, progress: &Progress) {
    ui.nest(grid(4, space::TINY), |ui| {
        for (medal, count) in progress.medals() {
            let cell = Node {
                align_items: AlignItems::Center,
                ..column(px(2))
            };
            ui.nest(cell, |ui| {
                ui.nest(row(px(6)), |ui| {
                    ui.medal(medal, 28.0, default());
                    ui.text(Type::Strong, count.to_string());
                });
                ui.text(Type::Caption, ui.words.medal(medal));
            });
        }
    });
}

fn by_difficulty(ui: &mut Builder, statistics: &Statistics) {
    let table = Node {
        grid_template_columns: RepeatedGridTrack::auto(6),
        align_items: AlignItems::End,
        column_gap: px(2),
        ..grid(6, space::SMALL)
    };
    let kind = if ui.layout.is_narrow() {
        Type::Note
    } else {
        Type::Body
    };
    let right = TextLayout::justify(Justify::Right);
    let mut role = accessible(Role::Table);
    role.set_column_count(6);
    role.set_label(ui.words.say("by-difficulty"));
    ui.nest((table, role), |ui| {
        ui.spawn(Node::default());
        for id in ["played", "won", "best-streak", "best-time", "fewest-moves"] {
            // On a phone, headings on one line would run together.
            let narrow = ui.layout.is_narrow();
            let wrapped = Node {
                max_width: px(48),
                justify_self: JustifySelf::End,
                ..default()
            };
            ui.say(Type::Caption, id)
                .insert(right)
                .insert_if(wrapped, || narrow);
        }
        for difficulty in Difficulty::ALL.map(Some).into_iter().chain([None]) {
            let tally = statistics.by_difficulty(difficulty);
            match difficulty {
                Some(_) => ui.text(Type::Strong, ui.words.difficulty(difficulty)),
                None => ui.say(Type::Strong, "difficulty-other"),
            };
            for cell in [
                Some(tally.played.to_string()),
                Some(tally.won.to_string()),
                Some(tally.best_streak.to_string()),
                tally.best_seconds.map(|seconds| clock_text(seconds.into())),
                tally.fewest_moves.map(|moves| moves.to_string()),
            ] {
                ui.text(kind, cell.unwrap_or("–".to_owned()))
                    .insert((right, TextColor(palette::INK)));
            }
        }
    });
}

fn swatch(ui: &mut Builder, colour: Color) {
    let node = Node {
        width: px(10),
        height: px(10),
        margin: UiRect::horizontal(px(5)),
        flex_shrink: 0.0,
        border_radius: BorderRadius::MAX,
        ..default()
    };
    ui.spawn((node, BackgroundColor(colour), Pickable::IGNORE));
}

fn game(ui: &mut Builder, record: &Record, medal: Option<Medal>, has_moves: bool) {
    let (id, colour) = outcome(record);
    let outcome = medal.map_or_else(|| ui.words.say(id), |it| ui.words.medal(it));
    let title = format!("{outcome} · {}", ui.words.game(record.deal, record.daily));
    let ended = record.ended.with_timezone(&LocalTime).date_naive();
    let score = ui.words.score(record.moves as usize, record.seconds.into());
    let detail = match record.daily == Some(ended) {
        true => score,
        false => format!("{} · {score}", ui.words.date(ended)),
    };
    let again = match record.daily {
        Some(date) => Some(DealRequest::Daily(date)),
        None => record.deal.map(DealRequest::Number),
    };
    let ways = [
        (
            "replay",
            has_moves.then_some(DealRequest::Replay(record.id)),
        ),
        (
            "review",
            has_moves.then_some(DealRequest::Review(record.id)),
        ),
        ("play-again", again),
    ];
    let node = Node {
        padding: UiRect::new(px(12), space::TINY, space::TINY, space::TINY),
        border_radius: BorderRadius::all(space::RADIUS),
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::End,
        ..row(px(0))
    };
    let about = Node {
        flex_grow: 1.0,
        max_width: percent(100),
        ..row(px(12))
    };
    let fill = |ui: &mut Builder| {
        ui.nest(about, |ui| {
            match medal {
                Some(medal) => ui.medal(medal, 20.0, default()),
                None => swatch(ui, colour),
            }
            ui.nest(
                Node {
                    flex_shrink: 1.0,
                    ..column(px(0))
                },
                |ui| {
                    ui.text(Type::Body, &title);
                    ui.text(Type::Caption, &detail);
                },
            );
        });
        ui.nest(row(px(0)), |ui| {
            for (id, request) in ways.into_iter().filter_map(|(id, it)| Some((id, it?))) {
                let name = ui.words.say(id);
                let label = AccessibleLabel(format!("{name}: {title}. {detail}"));
                ui.button(Emphasis::Quiet, name, Action::Deal(request))
                    .insert(label);
            }
        });
    };
    ui.nest(
        (node, BackgroundColor(palette::RAISED.with_alpha(0.5))),
        fill,
    );
}
