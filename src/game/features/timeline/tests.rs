//! The timeline: scrubbing, branches, bookmarks, and finished games.

use crate::{
    game::tests::prelude::*,
    profile::{GameTree, Help},
};

const SLIDER: PlayCommand = PlayCommand::Scrub(0);

fn branches(rig: &Rig) -> usize {
    rig.get::<Current>().history.branches().len()
}

/// Deal 1, played to move 25, then another move in place of the tenth.
fn second_try() -> Rig {
    let (mut rig, line) = (Rig::deal(1), win_of_deal_1());
    rig.rush(&line[..25]);
    rig.act(PlayCommand::Seek(9));
    let other = rig.board().legal_moves().find(|&step| step != line[9]);
    rig.rush(&[other.unwrap()]);
    rig.settle();
    rig
}

#[test]
fn the_move_count_opens_a_timeline_that_scrubs_with_suits_going_home_and_back() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1()[..67]);
    rig.click_button(ToggleTimeline);
    rig.assert_shows("Move 67 of 67");
    let home = rig.count::<OnFoundation>();
    assert_eq!(home, 39);

    let rail = rig.button(SLIDER).rect;
    let along = |share: f32| {
        vec2(
            (rail.min.x + 10.0).lerp(rail.max.x - 10.0, share),
            rail.center().y,
        )
    };
    rig.point_at(along(1.0));
    rig.frame();
    rig.press(along(1.0));
    for (share, moves) in [(0.8, 54), (0.2, 13), (0.0, 0), (1.0, 67), (0.6, 40)] {
        rig.point_at(along(share));
        rig.settle();
        assert_eq!(rig.moves(), moves);
        rig.assert_cards_rest();
    }
    rig.release(along(0.6));
    rig.keys("⇥");
    assert_eq!(rig.count::<OnFoundation>(), home);
    rig.keys("⇤y");
    rig.assert_shows("Move 1 of 67");
    assert_eq!(rig.get::<Current>().help, Help::None);
    rig.keys("⎋");
    assert!(!rig.shows("of 67") && rig.screen() == TABLE);
}

#[test]
fn the_slider_works_by_keys_and_says_where_it_is() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1()[..5]);
    rig.keys("t");
    for _ in 0..30 {
        if rig.focused() != Some(SLIDER.into()) {
            rig.keys("\t");
        }
    }
    rig.keys("←←←→");
    assert_eq!(rig.moves(), 3);
    assert!(
        rig.host
            .notes()
            .announcements
            .iter()
            .any(|it| it == "Back at move 2.")
    );
}

#[test]
fn the_timeline_and_the_review_never_lie_over_a_card_or_leave_the_window() {
    let mut rig = Rig::with_board(
        "2H 4H 6H 8H TH QH AS KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH/KS JS 9S 7S 5S 3S",
    );
    rig.keys("23");
    for keys in ["t", "vvz"] {
        rig.keys(keys);
        for (width, height) in [
            (320.0, 568.0),
            (390.0, 750.0),
            (667.0, 331.0),
            (1280.0, 720.0),
        ] {
            rig.resize(width, height, 2.0);
            rig.settle();
            let cards = rig
                .get::<Spreads>()
                .around(rig.get::<Layout>(), 0, usize::MAX);
            let window = Rect::new(0.0, 0.0, width, height);
            assert!(rig.button(SLIDER).rect.width() > 150.0, "{keys} at {width}");
            for button in rig.buttons() {
                let case = format!("{:?} at {width}", button.action);
                assert!(button.rect.intersect(cards).is_empty(), "{case}");
                assert_eq!(window.union(button.rect), window, "{case}");
            }
        }
    }
}

#[test]
fn a_new_move_keeps_the_old_line_which_is_saved_and_can_be_returned_to_or_removed() {
    let mut rig = second_try();
    rig.assert_shows("The 16 moves that you took back are kept");
    let second = rig.board();

    let mut rig = rig.reopen();
    rig.keys("t");
    rig.assert_shows("Move 10 of 10 · 1 branch");
    rig.click_button(BRANCHES);
    rig.assert_shows("Move 10: the");
    rig.assert_shows("Ends at move 25");
    rig.click_button(BranchCommand::GoTo(0));
    assert_eq!((rig.moves(), rig.screen()), (25, TABLE));
    rig.assert_cards_rest();

    rig.keys("l");
    rig.click_button(BranchCommand::GoTo(0));
    assert_eq!(rig.board(), second);
    rig.keys("l");
    rig.click_button(BranchCommand::Remove(0));
    rig.assert_shows("none yet");
    assert_eq!(branches(&rig.reopen()), 0);
}

#[test]
fn a_bookmark_leads_back_to_its_position_on_any_line() {
    let mut rig = second_try();
    let marked = rig.board();
    rig.keys("b");
    rig.act(BranchCommand::GoTo(0));

    let mut rig = rig.reopen();
    rig.keys("l");
    rig.assert_shows("Bookmark at move 10");
    rig.click_button(BranchCommand::GoToBookmark(0));
    assert_eq!(rig.board(), marked);
    rig.keys("b");
    assert!(rig.get::<Current>().history.bookmarks().is_empty());

    rig.act(BranchCommand::GoTo(0));
    for _ in 0..=GameTree::MAX_BOOKMARKS {
        rig.stroke('z');
        rig.stroke('b');
    }
    rig.settle();
    rig.assert_shows("holds 20 bookmarks");
}

#[test]
fn tapping_cards_from_place_to_place_leaves_no_branches() {
    let mut rig = Rig::with_board(
        "KS QS JS TS 9S/KH QH JH TH 9H/8H 7H 6H 5H 4H 3H 2H AH 7S 6S 5S 4S 3S 2S AS 8S",
    );
    for column in [2, 0] {
        rig.frame_after(std::time::Duration::from_secs(1));
        rig.click(rig.point_on(column, 1));
    }
    assert!(rig.column(1).ends_with("8S"));
    assert_eq!((rig.moves(), branches(&rig)), (1, 0));
}

#[test]
fn statistics_replay_a_finished_game_and_the_one_in_progress_waits() {
    let mut rig = Rig::with_board(SPADES_ONE_MOVE_AWAY);
    rig.keys("213443");
    let record = rig.statistics().recent()[0];

    let mut rig = Rig::open(
        Start::Deal(crate::rules::Deal::FIRST.into()),
        rig.storage.clone(),
    );
    rig.keys("86");
    let in_progress = rig.get::<Current>().id;
    rig.act(STATISTICS);
    rig.click_button(DealRequest::Replay(record.id));
    rig.assert_shows("Move 0 of 3");
    rig.keys("yyy");
    assert!(rig.board().is_won());
    rig.keys("z35");
    assert_eq!(rig.get::<Current>().mode(), &Mode::Finished(Some(record)));

    rig.click_button(DealRequest::Resume(in_progress));
    assert_eq!((rig.moves(), rig.statistics().recent()), (1, &[record][..]));
    assert!(!rig.shows("of 1"), "the timeline closes with its game");
    rig.act(DealRequest::Replay(record.id));
    assert_eq!(branches(&rig), 1, "what was tried in it is kept");
    rig.act(DealRequest::Replay(7));
    rig.assert_shows("no longer kept");
}

#[test]
fn a_game_of_5000_moves_needs_no_more_entities_than_a_short_one() {
    let mut rig = Rig::with_board(SPADES_ONE_MOVE_AWAY);
    rig.deal_long_game();
    rig.keys("t");
    let before = rig.entities();
    rig.host.notes().studies = true;
    rig.keys("vv");
    rig.assert_shows("5000 moves, par 3: no key moments");
    assert!(rig.entities() < before + 200);
    rig.act(PlayCommand::Scrub(1));
    rig.assert_shows("Move 2, the 2 of hearts to empty column 4, cost one move.");
}
