//! New games, deal numbers, the daily deal and the lesson.

use bevy::prelude::*;
use chrono::Local;

use super::rig::{Rig, win_of_deal_1};
use crate::{
    game::{
        Start,
        dealing::DealRequest,
        play::Current,
        today::Today,
        ui::{Action, Keypad, Screen},
    },
    platform::HostEvent,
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
        rig.click_button(Action::Deal(DealRequest::New(Some(difficulty))));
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
        rig.click_button(Action::Deal(DealRequest::New(None)));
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
        Action::Keypad(Keypad::Digit(4)),
        Action::Keypad(Keypad::Digit(6)),
        Action::Deal(DealRequest::Number(deal.into())),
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
    rig.click_button(Action::Deal(DealRequest::Today));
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
    rig.click_button(Action::Deal(DealRequest::Lesson));
    for number in 1..5 {
        rig.assert_shows(&format!("{number} of 5"));
        let taught = rig.get::<Current>().script().next();
        rig.drag(taught.unwrap());
        rig.settle();
    }
    rig.assert_shows("5 of 5");
    rig.keys("7696");
    rig.assert_shows("Well played");
    rig.click_button(Action::Deal(DealRequest::RealGame));
    assert_eq!((rig.board(), rig.tally().played), (own, 0));
    assert!(!rig.shows("New to Simple Simon?"));
}

#[test]
fn the_lesson_is_offered_until_the_player_moves() {
    let mut rig = Rig::deal(1);
    rig.assert_shows("New to Simple Simon?");
    rig.rush(&win_of_deal_1()[..1]);
    assert!(!rig.reopen().shows("New to Simple Simon?"));
}

#[test]
fn a_deal_has_one_grade_however_it_is_reached() {
    let mut rig = Rig::deal(1);
    for grade in Difficulty::ALL {
        rig.act(Action::Deal(DealRequest::New(Some(grade))));
        let deal = rig.get::<Current>().deal.unwrap();
        let mut linked = Rig::open(Start::Deal(deal), default());
        linked.rush(&[linked.board().legal_moves().next().unwrap()]);
        linked.act(Action::Deal(DealRequest::New(None)));
        assert_eq!(linked.statistics().by_difficulty(Some(grade)).played, 1);
    }
    rig.act(Action::Deal(DealRequest::Today));
    assert!(rig.get::<Current>().difficulty.is_some());
    assert_eq!(
        Rig::deal(130).get::<Current>().difficulty,
        None,
        "it is lost"
    );
}

#[test]
fn a_new_game_from_the_lesson_leaves_the_real_one_unfinished() {
    let mut rig = Rig::deal(1);
    rig.keys("86");
    let (id, board) = (rig.get::<Current>().id, rig.board());
    rig.act(Action::Deal(DealRequest::Lesson));
    rig.keys("37n");
    assert!(!rig.shows("gives up"));
    rig.click_button(Action::Deal(DealRequest::New(Some(Difficulty::Easy))));
    rig.keys("n");
    rig.click_button(Action::Deal(DealRequest::Resume(id)));
    assert_eq!((rig.board(), rig.tally().played), (board, 0));
}

#[test]
fn a_daily_deal_that_is_not_found_leaves_the_game_alone() {
    let mut rig = Rig::deal(1);
    rig.keys("86");
    rig.host.notes().solver_is_busy = true;
    rig.act(Action::Deal(DealRequest::Today));
    let failed = rig.host.notes().questions.pop_back().unwrap().no_answer();
    rig.hear(HostEvent::Answer(failed));
    rig.assert_shows("did not find");
    assert_eq!((rig.moves(), rig.tally().played), (1, 0));
}

#[test]
fn only_the_game_that_was_left_in_progress_is_said_to_be_kept() {
    let number = |number| Action::Deal(DealRequest::Number(Deal::new(number).unwrap().into()));
    let mut rig = Rig::deal(2);
    rig.rush(&[rig.board().legal_moves().next().unwrap()]);
    rig.act(number(1));
    rig.assert_shows("Your game in progress is kept");
    rig.rush(&win_of_deal_1());
    rig.settle();
    rig.act(number(3));
    assert!(!rig.shows("is kept"));
}

#[test]
fn the_lesson_does_not_end_at_a_won_table() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1());
    rig.act(Action::Deal(DealRequest::Lesson));
    rig.click_button(Action::Deal(DealRequest::RealGame));
    assert!(!rig.board().is_won() && rig.get::<Current>().deal.is_some());
    assert_eq!(rig.tally().played, 1);
}

#[test]
fn the_daily_dialog_follows_the_date_over_midnight() {
    let mut rig = Rig::deal(1);
    rig.act(Action::Open(Screen::Daily));
    let tomorrow = rig.get::<Today>().0.succ_opt().unwrap();
    assert!(rig.host.notes().alarm.is_some(), "it would sleep on");
    rig.app.insert_resource(Today(tomorrow));
    rig.keys("\n");
    assert_eq!(rig.get::<Current>().daily, Some(tomorrow));
}

#[test]
fn a_step_of_the_lesson_holds_until_it_is_done() {
    let mut rig = Rig::deal(1);
    rig.act(Action::Deal(DealRequest::Lesson));
    rig.keys("52");
    rig.assert_shows("First make the move that is ringed");
    rig.assert_shows("1 of 5");
    // Each tap is on the bottom card of what is ringed.
    for (column, next) in [(2, "2 of 5"), (2, "3 of 5"), (4, "4 of 5")] {
        rig.click(rig.point_on(column, 1));
        rig.assert_shows(next);
    }
    assert!(rig.column(0).ends_with("7S 6S 5S 4S"));
    rig.keys("z");
    rig.assert_shows("3 of 5");
    rig.keys("53hp");
    rig.assert_shows("5 of 5");
}
