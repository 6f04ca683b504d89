//! The daily deal's calendar.

use std::time::Duration;

use bevy::{prelude::*, ui::InteractionDisabled};
use chrono::{Datelike, Local as LocalTime, Months, NaiveDate, Timelike};

use super::{Facts, keypad::type_digits};
use crate::{
    game::{
        dealing::DealRequest,
        pace::Pace,
        palette,
        today::Today,
        ui::{
            Action, Screen, Stage,
            access::Announce,
            builder::{Builder, centred},
            buttons::{Emphasis, OwnColour},
            focus::Home,
            icons::Icon,
            share::{Share, Subject, Way},
            style::{Type, column, filling, grid, row, space},
        },
        words::Words,
    },
    profile::{Medal, Record},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TurnMonth>()
        .init_resource::<Month>()
        .add_systems(Update, turn_month.after(type_digits).in_set(Stage::Forms));
}

/// How many months before this one the calendar is open at.
#[derive(Resource, Default)]
pub(super) struct Month(u32);

impl Month {
    fn first_day(&self, today: NaiveDate) -> NaiveDate {
        let first = today.with_day(1);
        let first = first.and_then(|day| day.checked_sub_months(Months::new(self.0)));
        first.unwrap_or(today)
    }
}

fn month_name(day: NaiveDate, words: &Words) -> String {
    let month = words.fill("month", [("month", day.month().into())]);
    format!("{month} {}", day.year())
}

/// Turns the calendar on by this many months.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct TurnMonth(i32);

fn turn_month(
    mut turns: MessageReader<TurnMonth>,
    screen: Res<Screen>,
    today: Res<Today>,
    words: Res<Words>,
    mut month: ResMut<Month>,
    mut announcements: MessageWriter<Announce>,
    mut pace: ResMut<Pace>,
) {
    if *screen == Screen::Daily {
        let now = LocalTime::now().num_seconds_from_midnight();
        pace.wake_within(Duration::from_secs((24 * 60 * 60 + 1 - now).into()));
        if screen.is_changed() {
            month.0 = 0;
        }
    }
    for TurnMonth(by) in turns.read() {
        month.0 = month.0.saturating_add_signed(-by);
        announcements.write(Announce(month_name(month.first_day(today.0), &words)));
    }
}

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let today = facts.today.0;
    let first = facts.month.first_day(today);
    let statistics = facts.saves.statistics().clone();
    let (progress, relaxed) = (facts.saves.progress(), facts.preferences.relaxed);
    if !relaxed && statistics.best_daily_streak() > 0 {
        ui.nest(grid(2, space::SMALL), |ui| {
            ui.figure(statistics.daily_streak(today).to_string(), "days-in-a-row");
            ui.figure(statistics.best_daily_streak().to_string(), "best-streak");
        });
    }

    let id = if statistics.won_daily(today) {
        "daily-again"
    } else {
        "daily-play"
    };
    ui.button(
        Emphasis::Primary,
        ui.words.say(id),
        Action::Deal(DealRequest::Today),
    )
    .insert(Home);
    let wins = statistics
        .recent()
        .iter()
        .filter(|it| it.won && it.daily == Some(today));
    if let Some(&best) = wins.min_by_key(|it| (it.help, it.moves)) {
        result_button(ui, best, facts.host.can_send());
    }
    ui.nest(column(space::TINY), |ui| {
        ui.nest(row(space::SMALL), |ui| {
            ui.icon_button(
                Emphasis::Quiet,
                Icon::Left,
                ui.words.say("month-before"),
                Action::TurnMonth(TurnMonth(-1)),
            );
            ui.text(Type::Strong, month_name(first, ui.words))
                .insert((filling(default()), TextLayout::justify(Justify::Center)));
            ui.icon_button(
                Emphasis::Quiet,
                Icon::Right,
                ui.words.say("month-after"),
                Action::TurnMonth(TurnMonth(1)),
            )
            .insert_if(InteractionDisabled, || facts.month.0 == 0);
        });
        ui.nest(
            grid(7, px(if ui.layout.is_narrow() { 1 } else { 4 })),
            |ui| {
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
                    let medal = progress.daily_medal(date).filter(|_| !relaxed);
                    day(ui, date, today, statistics.won_daily(date), medal);
                }
            },
        );
    });
    ui.say(Type::Note, "daily-about");
}

pub(super) fn result_button(ui: &mut Builder, result: Record, can_send: bool) {
    let (id, way) = match can_send {
        true => ("send-result", Way::Send),
        false => ("copy-result", Way::Text),
    };
    let share = Action::Share(Share(Subject::DailyResult(result), way));
    ui.button(Emphasis::Plain, ui.words.say(id), share);
}

fn day(ui: &mut Builder, date: NaiveDate, today: NaiveDate, won: bool, medal: Option<Medal>) {
    let mut label = ui.words.date(date);
    if won {
        let outcome = medal.map_or_else(|| ui.words.say("outcome-won"), |it| ui.words.medal(it));
        label = format!("{label}, {outcome}");
    }
    let node = Node {
        min_width: px(0),
        border: UiRect::all(px(if date == today { 2 } else { 0 })),
        ..centred()
    };
    let emphasis = if date > today {
        Emphasis::Quiet
    } else {
        Emphasis::Plain
    };
    let fill = |ui: &mut Builder| {
        ui.text(Type::Body, date.day().to_string());
        let corner = Node {
            position_type: PositionType::Absolute,
            top: px(-1),
            right: px(-1),
            width: px(18),
            height: px(18),
            ..default()
        };
        if let Some(medal) = medal {
            ui.medal(medal, 18.0, corner);
        } else if won {
            let color = palette::LEGAL;
            ui.icon(Icon::Tick)
                .insert((corner, ImageNode { color, ..default() }, OwnColour));
        }
    };
    ui.control(
        emphasis,
        label,
        Action::Deal(DealRequest::Daily(date)),
        node,
        fill,
    )
    .insert(BorderColor::all(palette::LEGAL))
    .insert_if(InteractionDisabled, || date > today);
}
