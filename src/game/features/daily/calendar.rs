//! The daily deal's calendar.

use std::time::Duration;

use bevy::ui::InteractionDisabled;
use chrono::{Datelike, Local as LocalTime, Months, NaiveDate, Timelike};

use super::{PlayToday, result::result_button, trophies};
use crate::{game::features::prelude::*, profile::Medal};

pub const DAILY: Screen = Screen::new("daily-deal", 420).with_back();

pub(super) fn plugin(app: &mut App) {
    app.add_screen(DAILY, build)
        .rebuild_if(DAILY, resource_changed::<Month>)
        .rebuild_if(DAILY, resource_changed::<Today>)
        .init_resource::<Month>()
        .add_observer(turn_month)
        .add_systems(OnEnter(DAILY), |mut month: ResMut<Month>| month.0 = 0)
        .add_systems(
            Update,
            wake_at_midnight
                .run_if(in_state(DAILY))
                .in_set(UiStep::Offer),
        );
}

/// How many months before this one the calendar is open at.
#[derive(Resource, Default)]
struct Month(u32);

impl Month {
    fn first_day(&self, today: NaiveDate) -> NaiveDate {
        let first = today.with_day(1);
        let first = first.and_then(|day| day.checked_sub_months(Months::new(self.0)));
        first.unwrap_or(today)
    }
}

fn month_name(day: NaiveDate, words: &Words) -> String {
    let month = say!(words, "month", month = day.month());
    format!("{month} {}", day.year())
}

/// Turns the calendar on by this many months.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct TurnMonth(i32);

fn turn_month(
    turn: On<TurnMonth>,
    today: Res<Today>,
    words: Res<Words>,
    mut month: ResMut<Month>,
    mut announcements: MessageWriter<Announce>,
) {
    month.0 = month.0.saturating_add_signed(-turn.0);
    announcements.write(Announce(month_name(month.first_day(today.0), &words)));
}

fn wake_at_midnight(mut wakeups: ResMut<Wakeups>) {
    let now = LocalTime::now().num_seconds_from_midnight();
    wakeups.wake_within(Duration::from_secs((24 * 60 * 60 + 1 - now).into()));
}

fn build(
    mut ui: Ui,
    today: Res<Today>,
    month: Res<Month>,
    preferences: Res<Preferences>,
    host: Res<HostLink>,
    mut saves: ResMut<Saves>,
) {
    let (today, first) = (today.0, month.first_day(today.0));
    let statistics = saves.statistics().clone();
    let (progress, relaxed) = (saves.progress(), preferences.relaxed);
    if !relaxed && statistics.best_daily_streak() > 0 {
        ui.figures([
            (statistics.daily_streak(today).to_string(), "days-in-a-row"),
            (statistics.best_daily_streak().to_string(), "best-streak"),
        ]);
    }

    let is_won = statistics.won_daily(today);
    let id = if is_won { "daily-again" } else { "daily-play" };
    ui.button(Primary, id, PlayToday).insert(DefaultFocus);
    let wins = (statistics.recent().iter()).filter(|it| it.won && it.daily == Some(today));
    if let Some(&best) = wins.min_by_key(|it| (it.help, it.moves)) {
        result_button(&mut ui, Plain, best, &host);
    }
    ui.nest(column(space::TINY), |ui| {
        month_row(ui, first, month.0 == 0);
        let week = grid(7, px(if ui.metrics.narrow { 1 } else { 4 }));
        ui.nest(week, |ui| {
            for weekday in 1..=7 {
                let name = say!(ui.words, "weekday", day = weekday);
                ui.text(Type::Caption, name).insert(CENTRED);
            }
            for _ in 0..first.weekday().num_days_from_monday() {
                ui.spawn(Node::default());
            }
            for date in (first.iter_days()).take_while(|it| it.month() == first.month()) {
                let medal = progress.daily_medal(date).filter(|_| !relaxed);
                day(ui, date, today, statistics.won_daily(date), medal);
            }
        });
    });
    trophies::progress(&mut ui, first, statistics.dailies_won_in(first));
    ui.say(Type::Note, "daily-about");
}

fn month_row(ui: &mut Ui, first: NaiveDate, is_this_month: bool) {
    ui.nest(row(space::SMALL), |ui| {
        ui.icon_button(Quiet, Icon::Left, "month-before", TurnMonth(-1));
        ui.text(Type::Strong, month_name(first, &ui.words))
            .insert((filling(block()), CENTRED));
        ui.icon_button(Quiet, Icon::Right, "month-after", TurnMonth(1))
            .insert_if(InteractionDisabled, || is_this_month);
    });
}

fn day(ui: &mut Ui, date: NaiveDate, today: NaiveDate, won: bool, medal: Option<Medal>) {
    let mut label = ui.words.date(date);
    if won {
        let outcome = medal.map_or_else(|| ui.words.say("outcome-won"), |it| ui.words.medal(it));
        label = format!("{label}, {outcome}");
    }
    let node = centred().min_width(px(0));
    let emphasis = if won { Plain } else { Quiet };
    let fill = |ui: &mut Ui| {
        ui.text(Type::Strong, date.day().to_string());
        ui.nest(
            (absolute().top(px(-5)).right(px(-5)), Pickable::IGNORE),
            |ui| match medal {
                Some(medal) => _ = ui.prize(Prize::Medal(medal), 22.0),
                None if won => _ = ui.prize(Prize::Rosette, 22.0),
                None => {}
            },
        );
    };
    let ringed = (BorderColor::all(ui.tints.accent), OwnColour);
    ui.control(emphasis, label, PlayDay(date), node, fill)
        .insert_if(ringed, || date == today)
        .insert_if(InteractionDisabled, || date > today);
}
