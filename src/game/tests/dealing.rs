//! New games, deal numbers, the daily deal and the lesson.

use bevy::prelude::*;
use chrono::Local;

use super::rig::{Rig, win_of_deal_1};
use crate::{
    game::{
        Start,
        actions::Action,
        play::{Current, Lesson},
        ui::Screen,
    },
    rules::{Board, Deal, Difficulty},
    solver::{self, Budget, Verdict},
};

fn is_winnable(board: &Board) -> bool {
    let verdict = solver::solve(board, Budget::HINT, &|| false).verdict;
    matches!(verdict, Verdict::Winnable(_))
}

#[test]
fn a_first_start_deals_a_winnable_game() {
    let mut rig = Rig::open(Start::Resume, default());
    assert_eq!(rig.get::<Current>().difficulty, Some(Difficulty::Easy));
    assert!(is_winnable(&rig.board()));
    rig.assert_cards_rest();
}

#[test]
fn a_new_game_of_each_grade_is_winnable_and_does_not_wait_for_the_solver() {
    let mut rig = Rig::deal(1);
    for difficulty in Difficulty::ALL {
        rig.host.notes().solver_is_busy = false;
        rig.keys("n");
        rig.host.notes().solver_is_busy = true;
        rig.click_button(Action::NewGame(Some(difficulty)));
        assert_eq!(rig.get::<Current>().difficulty, Some(difficulty));
        assert!(is_winnable(&rig.board()));
    }
}

#[test]
fn a_game_given_up_counts_as_played_only_after_a_move() {
    let mut rig = Rig::deal(1);
    rig.keys("86");
    for _ in 0..2 {
        rig.keys("n");
        rig.click_button(Action::NewGame(None));
    }
    assert_eq!((rig.tally().played, rig.tally().won), (1, 0));
}

#[test]
fn a_deal_number_is_typed_or_tapped() {
    let mut rig = Rig::deal(1);
    rig.keys("d2147483648\n");
    assert_eq!(*rig.get::<Screen>(), Screen::DealNumber, "one too high");
    rig.keys("⌫7\n");
    assert_eq!(rig.board(), Board::deal(Deal::new(2_147_483_647).unwrap()));

    let deal = Deal::new(46).unwrap();
    rig.click_button(Action::Open(Screen::DealNumber));
    for action in [
        Action::TypeDigit(4),
        Action::TypeDigit(6),
        Action::PlayDeal(deal, None),
    ] {
        rig.click_button(action);
    }
    assert_eq!(rig.board(), Board::deal(deal));
    rig.assert_shows("no moves left");
}

#[test]
fn a_bad_link_gives_a_message_and_a_normal_game() {
    let mut rig = Rig::open(Start::BadLink("<b>x".into()), default());
    rig.assert_shows("“<b>x” is not a deal number");
    rig.keys("h");
    rig.assert_shows("Move the ");
    rig.keys("⎋");
    rig.assert_shows("is not a deal number");
    rig.assert_cards_rest();
}

#[test]
fn a_daily_deal_that_is_won_shows_in_the_calendar() {
    let today = Local::now().date_naive();
    let mut rig = Rig::deal(1);
    rig.keys("n");
    rig.click_button(Action::Open(Screen::Daily));
    rig.click_button(Action::PlayDaily(today));
    assert_eq!(rig.board(), Board::deal(solver::daily_deal(today)));

    let Verdict::Winnable(line) = solver::solve(&rig.board(), Budget::HINT, &|| false).verdict
    else {
        panic!("the daily deal must be winnable");
    };
    rig.rush(&line);
    rig.settle();
    rig.keys("n");
    rig.click_button(Action::Open(Screen::Daily));
    rig.assert_shows("Won today!");
}

#[test]
fn the_lesson_teaches_on_a_real_board_and_gives_the_game_back() {
    let mut rig = Rig::deal(1);
    let own = rig.board();
    rig.click_button(Action::StartLesson);
    for number in 1..5 {
        rig.assert_shows(&format!("{number} of 5"));
        let taught = rig.get::<Lesson>().step(&rig.board()).unwrap();
        rig.drag(taught.step.unwrap());
        rig.settle();
    }
    rig.assert_shows("5 of 5");
    rig.keys("7696");
    rig.assert_shows("Well played");
    rig.click_button(Action::EndLesson);
    assert_eq!((rig.board(), rig.tally().played), (own, 0));
    assert!(!rig.shows("New to Simple Simon?"));
}

#[test]
fn the_lesson_is_offered_until_the_player_moves() {
    let mut rig = Rig::deal(1);
    rig.assert_shows("New to Simple Simon?");
    rig.rush(&win_of_deal_1()[..1]);
    assert!(!Rig::open(Start::Resume, rig.storage.clone()).shows("New to Simple Simon?"));
}
