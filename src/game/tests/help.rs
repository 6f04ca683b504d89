//! Marks of help are never lost, and never a surprise.

use crate::{
    game::tests::prelude::*,
    profile::{Help, Profile},
    puzzles::{Puzzle, PuzzleResult},
};

const SIGN: &str = "With help";

fn is_marked(rig: &mut Rig) -> bool {
    let current = rig.get::<Current>();
    let is_marked = current.original().unwrap_or(current).help != Help::None;
    assert_eq!(rig.shows(SIGN), is_marked);
    is_marked
}

#[test]
fn a_hint_in_a_puzzle_outlasts_a_kill_until_the_puzzle_is_solved() {
    let (puzzle, answer) = (PuzzleRequest::Number(1), Puzzle::numbered(1).unwrap().moves);
    let mut rig = Rig::deal(1);
    rig.act(puzzle);
    rig.keys("h");
    let mut rig = rig.reopen();
    for (marked, feat) in [(true, PuzzleResult::Helped), (false, PuzzleResult::Solved)] {
        rig.act(puzzle);
        assert_eq!(is_marked(&mut rig), marked);
        rig.rush(&answer);
        let mut stored = Profile::open(Box::new(rig.storage.clone()));
        assert_eq!(stored.progress().puzzles(), [(1, feat)]);
    }
}

#[test]
fn a_hint_before_the_first_move_outlasts_other_games_and_is_no_loss() {
    let mut rig = Rig::deal(1);
    for away in ["d2\nd3\n", "n\n"] {
        rig.keys("h");
        rig.keys(away);
        assert!(!is_marked(&mut rig));
        rig.keys("d1\n");
        assert!(is_marked(&mut rig) && rig.tally().played == 0);
    }
}

#[test]
fn a_hint_in_one_window_marks_even_the_winning_move_in_another() {
    let (mut rig, line) = (Rig::deal(1), win_of_deal_1());
    rig.rush(&line[..60]);
    let mut other = rig.reopen();
    rig.rush(&line[60..67]);
    other.keys("h");
    rig.rush(&line[67..]);
    rig.settle();
    rig.assert_shows("Marked as won with help");
    assert_eq!((rig.tally().played, rig.tally().won_with_help), (1, 1));
}

#[test]
fn a_hint_in_a_copy_of_ones_own_game_says_so_first_and_marks_that_game() {
    for copy in [shared_game(5), deal_1_after(5).to_string()] {
        let mut rig = Rig::deal(1);
        rig.rush(&win_of_deal_1()[..5]);
        let own = rig.get::<Current>().id;
        rig.paste(&copy);
        rig.keys("h");
        rig.assert_shows("the cards of your game in progress");
        rig.keys("h");
        rig.assert_shows("Move the");
        rig.act(DealRequest::Resume(own));
        assert!(is_marked(&mut rig) && rig.moves() == 5);
    }
}

#[test]
fn a_review_says_in_each_unaided_game_that_it_is_help_and_marks_once_it_tells_something() {
    let mut rig = Rig::short_deal();
    rig.keys("45v");
    rig.assert_shows("This is help");
    rig.keys("v⎋");
    assert!(!is_marked(&mut rig), "the solver has said nothing");
    rig.host.notes().studies = true;
    rig.keys("vv");
    assert!(is_marked(&mut rig));
    rig.keys("⎋v");
    assert!(rig.get::<Current>().original().is_some(), "it asks no more");
}

#[test]
fn the_indicator_waits_to_be_wanted_in_a_game_that_comes_back_unaided() {
    let mut rig = Rig::deal(1);
    rig.keys("86d2\n");
    rig.prefer(|settings| settings.indicator = true);
    rig.keys("d1\n");
    let mut rig = rig.reopen();
    rig.assert_shows("its outlook is hidden");
    rig.keys("56");
    assert!(rig.shows("Hidden") && !is_marked(&mut rig));
    let mut rig = rig.reopen();
    rig.click_button(Indicator::Shown);
    assert!(rig.shows("Winnable") && is_marked(&mut rig));
}

#[test]
fn an_answer_that_gives_nothing_is_no_help() {
    let mut rig = Rig::deal(1);
    rig.host.notes().solver_is_busy = true;
    rig.keys("h⎋");
    rig.host.notes().solver_is_busy = false;
    rig.settle();
    assert!(!is_marked(&mut rig));
    rig.keys("d130\nh");
    assert!(rig.shows("cannot be won") && !is_marked(&mut rig));
}
