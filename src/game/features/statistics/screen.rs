//! Statistics: totals, medals, a table by difficulty, and recent games.

use accesskit::Role;
use chrono::Local as LocalTime;

use crate::{
    game::features::prelude::*,
    profile::{GameResult, Help, Medal, Progress, Statistics},
    rules::Difficulty,
};

pub const STATISTICS: Screen = Screen::new("statistics", 620).with_back();

pub(super) fn plugin(app: &mut App) {
    app.add_screen(STATISTICS, build)
        .fill(Slot::Menu, menu_entry(Icon::Chart, STATISTICS));
}

fn outcome(record: &GameResult) -> (&'static str, Color) {
    match (record.won, record.help) {
        (_, Help::Demonstration) => ("outcome-shown", palette::FAINT),
        (true, Help::None) => ("outcome-won", palette::INK),
        (true, Help::Hints) => ("outcome-helped", palette::LEGAL),
        (false, _) => ("outcome-lost", palette::FAINT),
    }
}

fn build(mut ui: Ui, mut saves: ResMut<Saves>, preferences: Res<Preferences>) {
    let ui = &mut ui;
    let kept = saves.finished_ids();
    let statistics = saves.statistics().clone();
    let (progress, relaxed) = (saves.progress(), preferences.relaxed);
    let all = statistics.all();
    let share = (u64::from(all.won) * 100).checked_div(all.played.into());
    let share = share.map(|share| say!(ui.words, "percent", number = share));
    let across = if ui.metrics.narrow { 3 } else { 5 };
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
    let helped = all.won_with_help;
    ui.text(Type::Note, say!(ui.words, "statistics-about", helped));
    let recent = statistics.recent();
    if !relaxed {
        super::chart::build(ui, recent, progress);
    }
    if !recent.is_empty() {
        ui.nest(column(space::TINY), |ui| {
            ui.say(Type::Strong, "recent");
            for record in recent {
                let medal = progress.medal_of(record).filter(|_| !relaxed);
                game(ui, record, medal, kept.contains(&record.id));
            }
        });
        ui.slot(Slot::Statistics);
    }
}

fn medals(ui: &mut Ui, progress: &Progress) {
    ui.nest(grid(4, space::TINY), |ui| {
        for (medal, count) in progress.medals() {
            let cell = column(px(2)).align_items(AlignItems::Center);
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

fn by_difficulty(ui: &mut Ui, statistics: &Statistics) {
    let table = Node {
        grid_template_columns: RepeatedGridTrack::auto(6),
        align_items: AlignItems::End,
        column_gap: px(2),
        ..grid(6, space::SMALL)
    };
    let kind = ui.metrics.if_narrow(Type::Note, Type::Body);
    let right = TextLayout::justify(Justify::Right);
    let mut role = accessible(Role::Table);
    role.set_column_count(6);
    role.set_label(ui.words.say("by-difficulty"));
    ui.nest((table, role), |ui| {
        ui.spawn(Node::default());
        for id in ["played", "won", "best-streak", "best-time", "fewest-moves"] {
            // On a phone, headings on one line would run together.
            let narrow = ui.metrics.narrow;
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

fn swatch(ui: &mut Ui, colour: Color) {
    let node = sized(px(10), px(10))
        .margin(UiRect::horizontal(px(5)))
        .flex_shrink(0.0)
        .round();
    ui.spawn(patch(node, colour));
}

fn game(ui: &mut Ui, record: &GameResult, medal: Option<Medal>, has_moves: bool) {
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
        Some(date) => Some(Action::from(PlayDay(date))),
        None => record.deal.map(|deal| DealRequest::Number(deal).into()),
    };
    let about = |ui: &mut Ui| {
        match medal {
            Some(medal) => ui.medal(medal, 20.0, default()),
            None => swatch(ui, colour),
        }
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
