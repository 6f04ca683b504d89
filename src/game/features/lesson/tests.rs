use crate::{game::tests::prelude::*, rules::Difficulty};

#[test]
fn the_lesson_teaches_on_a_real_board_and_gives_the_game_back() {
    let mut rig = Rig::deal(1);
    let own = rig.board();
    rig.click_button(StartLesson);
    for number in 1..5 {
        rig.assert_shows(&format!("{number} of 5"));
        let taught = rig.get::<Current>().script().first().copied();
        rig.drag(taught.unwrap());
        rig.settle();
    }
    rig.assert_shows("5 of 5");
    rig.keys("7696");
    rig.assert_shows("Well played");
    rig.click_button(DealRequest::RealGame);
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
fn a_new_game_from_the_lesson_leaves_the_real_one_unfinished() {
    let mut rig = Rig::deal(1);
    rig.keys("86");
    let (id, board) = (rig.get::<Current>().id, rig.board());
    rig.act(StartLesson);
    rig.keys("37n");
    assert!(!rig.shows("gives up"));
    rig.click_button(DealRequest::New(Some(Difficulty::Easy)));
    rig.keys("n");
    rig.click_button(DealRequest::Resume(id));
    assert_eq!((rig.board(), rig.tally().played), (board, 0));
}

#[test]
fn the_lesson_does_not_end_at_a_won_table() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1());
    rig.act(StartLesson);
    rig.click_button(DealRequest::RealGame);
    assert!(!rig.board().is_won() && rig.get::<Current>().deal.is_some());
    assert_eq!(rig.tally().played, 1);
}

#[test]
fn a_step_of_the_lesson_holds_until_it_is_done() {
    let mut rig = Rig::deal(1);
    rig.act(StartLesson);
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
