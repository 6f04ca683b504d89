use chrono::{Days, Local, NaiveDate, Utc};

use crate::{
    game::{
        features::statistics::tests::{a_win, hear_par},
        tests::prelude::*,
    },
    platform::HostEvent,
    profile::{Game, Leaving},
    rules::{Board, Deal},
    solver::{self, Budget, Verdict},
};

#[test]
fn a_daily_deal_that_is_won_shows_in_the_calendar() {
    let today = Local::now().date_naive();
    let mut rig = Rig::deal(1);
    rig.keys("m");
    rig.click_button(DAILY);
    rig.click_button(PlayToday);
    assert_eq!(rig.board(), Board::deal(solver::daily_deal(today)));

    let Verdict::Winnable(line) = solver::solve(&rig.board(), Budget::HINT, &|| false).verdict
    else {
        panic!("the daily deal must be winnable");
    };
    rig.rush(&line);
    rig.settle();
    rig.keys("m");
    rig.click_button(DAILY);
    rig.assert_shows("Won today!");
}

#[test]
fn a_daily_deal_that_is_not_found_leaves_the_game_alone() {
    let mut rig = Rig::deal(1);
    rig.keys("86");
    rig.host.notes().solver_is_busy = true;
    rig.act(PlayToday);
    let failed = rig.host.notes().questions.pop_back().unwrap().no_answer();
    rig.hear(HostEvent::Answer(failed));
    rig.assert_shows("did not find");
    assert_eq!((rig.moves(), rig.tally().played), (1, 0));
}

#[test]
fn the_daily_dialog_follows_the_date_over_midnight() {
    let mut rig = Rig::deal(1);
    rig.act(DAILY);
    let tomorrow = rig.get::<Today>().0.succ_opt().unwrap();
    assert!(rig.host.notes().alarm.is_some(), "it would sleep on");
    rig.app.insert_resource(Today(tomorrow));
    rig.keys("\n");
    assert_eq!(rig.get::<Current>().daily, Some(tomorrow));
}

#[test]
fn daily_deals_make_a_streak_with_medals_a_mark_and_a_result_to_send() {
    let mut rig = Rig::deal(1);
    let first = NaiveDate::from_ymd_opt(2026, 3, 10).unwrap();
    for day in [first, first + Days::new(1)] {
        rig.app.insert_resource(Today(day));
        rig.settle();
        assert!(rig.get::<DailyWaits>().0);
        rig.act(PlayToday);
        assert!(!rig.get::<DailyWaits>().0);
        let line = a_win(&rig);
        hear_par(&mut rig, line.clone(), line.len());
        rig.rush(&line);
        rig.settle();
    }
    rig.assert_shows("2 days in a row");
    let result = rig.statistics().recent()[0];
    rig.click_button(ShareResult(result));
    let sent = rig.host.notes().sent.clone();
    let lines: Vec<&str> = sent.lines().collect();
    assert_eq!(lines[0], "Simple Simon, daily deal of 11 March 2026");
    assert!(lines[1].starts_with(&format!("Perfect: {0} moves (par {0}) in ", result.moves)));
    assert_eq!(
        lines[2..],
        [
            "2 days in a row.",
            "https://example.com/simon/?daily=2026-03-11"
        ]
    );

    rig.act(STATISTICS);
    rig.assert_shows("Daily deal, 10 March");
    rig.act(DAILY);
    rig.assert_shows("Days in a row");
    let day = rig.button(PlayDay(first)).entity;
    let label = rig
        .app
        .world()
        .get::<bevy::prelude::AccessibleLabel>(day)
        .unwrap();
    assert_eq!(label.0, "10 March, Perfect");

    // It counts for a friend to whom that day is tomorrow, and no sooner.
    for (today, daily) in [
        (first - Days::new(1), None),
        (first, result.daily),
        (first + Days::new(1), result.daily),
    ] {
        let mut friend = Rig::deal(1);
        friend.app.insert_resource(Today(today));
        friend.hear(HostEvent::GameDropped(Ok(sent.clone().into())));
        let game = friend.get::<Current>();
        assert_eq!((game.deal, game.daily), (result.deal, daily));
        assert_eq!(friend.shows("11 March has not come yet"), daily.is_none());
    }
}

#[test]
fn the_last_daily_deal_of_a_month_earns_its_trophy_with_the_days_that_were_stored() {
    let mut rig = Rig::deal(1);
    let february = |day| NaiveDate::from_ymd_opt(2026, 2, day);
    let game = |day: u32, moves: usize| {
        let mut game = Game::of_deal(day.into(), Deal::FIRST.into());
        (win_of_deal_1()[..moves].iter()).for_each(|&step| _ = game.history.play(&[step]).unwrap());
        game.daily = february(day);
        game
    };
    for day in (1..=28).filter(|&day| day != 14) {
        let mut saves = rig.app.world_mut().resource_mut::<Saves>();
        saves.leave(&mut game(day, 68), Leaving::Keep, Utc::now());
    }
    rig.app.insert_resource(Today(february(28).unwrap()));
    rig.act(DAILY);
    rig.assert_shows("27 of 28 days won");
    rig.act(STATISTICS);
    rig.assert_shows("No trophy yet");

    let last = Current::new(game(14, 67), Mode::Attempt).into();
    rig.act(PlayCommand::Deal(last, Leaving::Keep));
    rig.assert_shows("14 Feb");
    rig.rush(&win_of_deal_1()[67..]);
    rig.settle();
    rig.assert_shows("February’s trophy is yours!");
    let mut rig = rig.reopen();
    rig.act(STATISTICS);
    rig.assert_shows("Feb 2026");
}
