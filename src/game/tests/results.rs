//! An attempt is recorded once, and the screen shows that record.

use std::time::Duration;

use crate::{game::tests::prelude::*, profile::Help};

const BY_HAND: &str = "213443";

#[test]
fn restart_after_a_win_is_a_new_attempt_with_a_fresh_clock() {
    let mut rig = Rig::short_deal();
    rig.keys("21");
    (0..10).for_each(|_| _ = rig.frame_after(Duration::from_secs(3)));
    rig.keys("3443");
    let slow = rig.statistics().recent()[0];
    assert_eq!(rig.get::<Current>().result(), Some(slow));
    rig.assert_shows(&clock_text(slow.seconds.into()));

    rig.keys("r");
    assert_eq!(rig.get::<Current>().elapsed, Duration::ZERO);
    rig.keys(BY_HAND);
    let fast = rig.statistics().recent()[0];
    assert!(fast.seconds < 30 && slow.seconds >= 30);
    assert_eq!(rig.get::<Current>().result(), Some(fast));
    assert_eq!(
        (rig.tally().won, rig.tally().best_seconds),
        (2, Some(fast.seconds))
    );
}

#[test]
fn a_win_by_hand_after_a_demonstration_counts_unaided() {
    let mut rig = Rig::short_deal();
    rig.keys("s");
    rig.assert_shows("does not count");
    rig.keys("r");
    rig.keys(BY_HAND);
    rig.assert_shows("You won!");
    assert!(!rig.shows("does not count") && !rig.shows("with help"));
    let tally = rig.tally();
    assert_eq!((tally.played, tally.won, tally.won_with_help), (2, 1, 0));
}

#[test]
fn undoing_past_a_result_is_just_looking() {
    let mut rig = Rig::short_deal();
    rig.keys("s");
    let (record, time) = (rig.statistics().recent()[0], rig.get::<Current>().elapsed);
    assert_eq!(record.help, Help::Demonstration);
    rig.keys("zzz");
    rig.assert_shows("Just looking");
    assert_eq!(rig.host.notes().alarm, None, "the clock stands still");
    rig.keys("213543");
    rig.keys("53");
    assert!(rig.board().is_won() && rig.screen() == TABLE);
    rig.click_button(RESULT);
    rig.assert_shows("does not count");
    assert_eq!(rig.statistics().recent(), [record]);
    assert_eq!(rig.get::<Current>().elapsed, time);
}

#[test]
fn a_game_that_has_its_result_is_not_returned_to() {
    let mut rig = Rig::deal(1);
    rig.act(PlayToday);
    rig.keys("s");
    assert!(rig.board().is_won());
    rig.keys("z");
    rig.act(PlayToday);
    let current = rig.get::<Current>();
    assert_eq!((current.mode(), current.help), (&Mode::Attempt, Help::None));
    assert!(current.daily.is_some() && rig.moves() == 0);

    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1());
    rig.keys("z");
    assert_eq!(rig.reopen().moves(), 0);
}

#[test]
fn restart_before_a_result_is_the_same_attempt() {
    let mut rig = Rig::open(Start::Resume, default());
    let id = rig.get::<Current>().id;
    rig.keys("pr");
    let current = rig.get::<Current>();
    assert_eq!((current.id, current.help), (id, Help::Hints));
    assert_eq!(rig.tally().played, 0);
}
