//! The daily deal's calendar.

use bevy::{prelude::*, ui::InteractionDisabled};
use chrono::{Datelike, Local as LocalTime, Months, NaiveDate};

use super::Facts;
use crate::game::{
    Frame,
    actions::Action,
    ui::{
        Screen,
        builder::{Builder, centred},
        buttons::Look,
        focus::Home,
        icons::Icon,
        style::{Type, column, filling, grid, palette, row, space},
    },
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Month>()
        .add_systems(Update, turn_month.in_set(Frame::Act));
}

/// How many months before this one the calendar is open at.
#[derive(Resource, Default)]
pub(super) struct Month(u32);

fn turn_month(mut actions: MessageReader<Action>, mut month: ResMut<Month>) {
    for action in actions.read() {
        match *action {
            Action::Open(Screen::Daily) => month.0 = 0,
            Action::TurnMonth(by) => month.0 = month.0.saturating_add_signed(-by),
            _ => {}
        }
    }
}

pub(super) fn date_text(date: NaiveDate, words: &Words) -> String {
    let month = words.fill("month", [("month", date.month().into())]);
    words.fill(
        "date",
        [("day", date.day().into()), ("month", month.into())],
    )
}

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let today = LocalTime::now().date_naive();
    let first = today
        .with_day(1)
        .and_then(|day| day.checked_sub_months(Months::new(facts.month.0)));
    let first = first.unwrap_or(today);
    let statistics = facts.saves.statistics();

    let id = if statistics.won_daily(today) {
        "daily-again"
    } else {
        "daily-play"
    };
    ui.button(Look::Primary, ui.words.say(id), Action::PlayDaily(today))
        .insert(Home);
    ui.nest(column(space::TINY), |ui| {
        ui.nest(row(space::SMALL), |ui| {
            ui.icon_button(
                Look::Quiet,
                Icon::Left,
                ui.words.say("month-before"),
                Action::TurnMonth(-1),
            );
            let month = ui.words.fill("month", [("month", first.month().into())]);
            ui.text(Type::Strong, format!("{month} {}", first.year()))
                .insert((filling(default()), TextLayout::justify(Justify::Center)));
            ui.icon_button(
                Look::Quiet,
                Icon::Right,
                ui.words.say("month-after"),
                Action::TurnMonth(1),
            )
            .insert_if(InteractionDisabled, || facts.month.0 == 0);
        });
        ui.nest(grid(7, px(if ui.is_narrow() { 1 } else { 4 })), |ui| {
            for weekday in 1..=7 {
                ui.text(
                    Type::Caption,
                    ui.words.fill("weekday", [("day", weekday.into())]),
                )
                .insert(TextLayout::justify(Justify::Center));
            }
            for _ in 0..first.weekday().num_days_from_monday() {
                ui.spawn(Node::default());
            }
            for date in first
                .iter_days()
                .take_while(|date| date.month() == first.month())
            {
                day(ui, date, today, statistics.won_daily(date));
            }
        });
    });
    ui.say(Type::Note, "daily-about");
}

fn day(ui: &mut Builder, date: NaiveDate, today: NaiveDate, won: bool) {
    let mut label = date_text(date, ui.words);
    if won {
        label = format!("{label}, {}", ui.words.say("outcome-won"));
    }
    let node = Node {
        min_width: px(0),
        border: UiRect::all(px(if date == today { 2 } else { 0 })),
        ..centred()
    };
    let look = if date > today {
        Look::Quiet
    } else {
        Look::chosen_if(won)
    };
    let fill = |ui: &mut Builder| {
        ui.text(Type::Body, date.day().to_string());
        if won {
            let corner = Node {
                position_type: PositionType::Absolute,
                top: px(1),
                right: px(1),
                width: px(14),
                height: px(14),
                ..default()
            };
            ui.icon(Icon::Tick).insert(corner);
        }
    };
    ui.control(look, label, Action::PlayDaily(date), node, fill)
        .insert(BorderColor::all(palette::LEGAL))
        .insert_if(InteractionDisabled, || date > today);
}
