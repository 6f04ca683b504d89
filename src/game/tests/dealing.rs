//! New games and deal numbers.

use crate::{
    game::tests::prelude::*,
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
        rig.click_button(DealRequest::New(Some(difficulty)));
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
        rig.click_button(DealRequest::New(None));
    }
    assert_eq!((rig.tally().played, rig.tally().won), (1, 0));
}

#[test]
fn a_deal_number_is_typed_or_tapped() {
    let mut rig = Rig::deal(1);
    rig.keys("d2147483648\n");
    assert_eq!(rig.screen(), DEAL_NUMBER, "one too high");
    rig.keys("⌫7\n");
    assert_eq!(rig.board(), Board::deal(Deal::new(2_147_483_647).unwrap()));

    let deal = Deal::new(46).unwrap();
    rig.click_button(DEAL_NUMBER);
    for action in [
        Action::from(Keypad::Digit(4)),
        Keypad::Digit(6).into(),
        DealRequest::Number(deal.into()).into(),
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
fn a_deal_has_one_grade_however_it_is_reached() {
    let mut rig = Rig::deal(1);
    for grade in Difficulty::ALL {
        rig.act(DealRequest::New(Some(grade)));
        let deal = rig.get::<Current>().deal.unwrap();
        let mut linked = Rig::open(Start::Deal(deal), default());
        linked.rush(&[linked.board().legal_moves().next().unwrap()]);
        linked.act(DealRequest::New(None));
        assert_eq!(linked.statistics().by_difficulty(Some(grade)).played, 1);
    }
    rig.act(PlayToday);
    assert!(rig.get::<Current>().difficulty.is_some());
    assert_eq!(
        Rig::deal(130).get::<Current>().difficulty,
        None,
        "it is lost"
    );
}

#[test]
fn only_the_game_that_was_left_in_progress_is_said_to_be_kept() {
    let number = |number| DealRequest::Number(Deal::new(number).unwrap().into());
    let mut rig = Rig::deal(2);
    rig.rush(&[rig.board().legal_moves().next().unwrap()]);
    rig.act(number(1));
    rig.assert_shows("Your game in progress is kept");
    rig.rush(&win_of_deal_1());
    rig.settle();
    rig.act(number(3));
    assert!(!rig.shows("is kept"));
}
