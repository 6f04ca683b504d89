//! Statistics: totals, a table by difficulty, a chart, and recent games.

use bevy::prelude::*;
use chrono::Local as LocalTime;

use super::{Facts, daily::date_text};
use crate::{
    game::{
        dealing::DealRequest,
        palette,
        ui::{
            Action,
            builder::Builder,
            buttons::Emphasis,
            style::{Type, column, grid, row, space},
        },
        words::clock_text,
    },
    profile::{Help, Record, Statistics},
    rules::Difficulty,
};

const CHARTED: usize = 30;
const OUTCOMES: [(&str, Color); 3] = [
    ("outcome-won", palette::GOLD),
    ("outcome-helped", palette::LEGAL),
    ("outcome-lost", palette::FAINT),
];

fn outcome(record: &Record) -> (&'static str, Color) {
    match (record.won, record.help) {
        (_, Help::Demonstration) => ("outcome-shown", palette::FAINT),
        (true, Help::None) => OUTCOMES[0],
        (true, Help::Hints) => OUTCOMES[1],
        (false, _) => OUTCOMES[2],
    }
}

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let kept = facts.saves.finished_ids();
    let statistics = facts.saves.statistics();
    let all = statistics.all();
    ui.nest(grid(4, space::SMALL), |ui| {
        ui.figure(all.played.to_string(), "played");
        ui.figure(all.won.to_string(), "won");
        ui.figure(all.streak.to_string(), "streak");
        ui.figure(all.best_streak.to_string(), "best-streak");
    });
    by_difficulty(ui, statistics);
    ui.text(
        Type::Note,
        ui.words
            .fill("statistics-about", [("helped", all.won_with_help.into())]),
    );
    let recent = statistics.recent();
    if !recent.is_empty() {
        chart(ui, &recent[..recent.len().min(CHARTED)]);
        ui.nest(column(space::TINY), |ui| {
            ui.say(Type::Strong, "recent");
            for record in recent {
                game(ui, record, kept.contains(&record.id));
            }
        });
    }
}

fn by_difficulty(ui: &mut Builder, statistics: &Statistics) {
    let table = Node {
        grid_template_columns: RepeatedGridTrack::auto(6),
        align_items: AlignItems::End,
        ..grid(6, space::SMALL)
    };
    let right = TextLayout::justify(Justify::Right);
    ui.nest(table, |ui| {
        ui.spawn(Node::default());
        for id in ["played", "won", "best-streak", "best-time", "fewest-moves"] {
            ui.say(Type::Caption, id).insert(right);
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
                ui.text(Type::Body, cell.unwrap_or("–".to_owned()))
                    .insert(right);
            }
        }
    });
}

/// A bar for each game, oldest first, as high as its moves.
fn chart(ui: &mut Builder, records: &[Record]) {
    let most = records.iter().map(|record| record.moves).fold(1, u32::max);
    ui.nest(column(space::SMALL), |ui| {
        ui.text(
            Type::Strong,
            ui.words.fill("chart", [("most", most.into())]),
        );
        let plot = Node {
            height: px(84),
            align_items: AlignItems::End,
            grid_template_rows: vec![GridTrack::percent(100.0)],
            border: UiRect::bottom(px(1)),
            ..grid(CHARTED as u16, px(3))
        };
        ui.nest((plot, BorderColor::all(palette::FAINT)), |ui| {
            for record in records.iter().rev() {
                let bar = Node {
                    height: percent(record.moves as f32 / most as f32 * 100.0),
                    min_height: px(2),
                    border_radius: BorderRadius::top(px(3)),
                    ..default()
                };
                ui.spawn((bar, BackgroundColor(outcome(record).1)));
            }
        });
        ui.nest(row(space::MEDIUM), |ui| {
            for (id, colour) in OUTCOMES {
                ui.nest(row(px(6)), |ui| {
                    swatch(ui, colour);
                    ui.say(Type::Caption, id);
                });
            }
        });
    });
}

fn swatch(ui: &mut Builder, colour: Color) {
    let node = Node {
        width: px(10),
        height: px(10),
        flex_shrink: 0.0,
        border_radius: BorderRadius::MAX,
        ..default()
    };
    ui.spawn((node, BackgroundColor(colour), Pickable::IGNORE));
}

fn game(ui: &mut Builder, record: &Record, has_moves: bool) {
    let (id, colour) = outcome(record);
    let deal = record.deal.map_or("–".to_owned(), |deal| deal.to_string());
    let title = format!("{} · {deal}", ui.words.say(id));
    let detail = ui.words.fill(
        "recent-game",
        [
            (
                "date",
                date_text(
                    record.ended.with_timezone(&LocalTime).date_naive(),
                    ui.words,
                )
                .into(),
            ),
            ("moves", record.moves.into()),
            ("time", clock_text(record.seconds.into()).into()),
        ],
    );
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
        ..row(px(12))
    };
    let fill = |ui: &mut Builder| {
        ui.nest(about, |ui| {
            swatch(ui, colour);
            ui.nest(column(px(0)), |ui| {
                ui.text(Type::Body, &title);
                ui.text(Type::Caption, &detail);
            });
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
