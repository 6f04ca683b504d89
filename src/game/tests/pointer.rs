//! Playing by mouse and by touch.

use std::time::Duration;

use bevy::input::{ButtonState, touch::TouchPhase};
use bevy_tweening::TweenAnim;

use crate::{game::tests::prelude::*, profile::Tap, rules::Move};

/// In deal 1: the 9 of clubs, onto the 10 of clubs.
const NINE_ON_TEN: Move = Move {
    from: 7,
    to: 5,
    cards: 1,
};
/// The 5 of hearts fits on the 6 of spades, on the 6 of hearts, and in five empty columns.
const THREE_PLACES: &str =
    "AH 5H/KS QS JS TS 9S 8S 7S 6S/5S 4S 3S 2S AS/KH QH JH TH 9H 8H 7H 6H/4H 3H 2H";
const MIXED: &str = "KH 5H 4S 3H/KS QS JS TS 9S 8S 7S 6S/5S 3S 2S AS/QH JH TH 9H 8H 7H 6H 4H 2H AH";

#[test]
fn a_dragged_card_stays_where_it_was_grabbed_and_legal_columns_light_up() {
    let mut rig = Rig::deal(1);
    let (grabbed, home) = (rig.point_on(7, 1) + vec2(17.0, 23.0), rig.drawn_at("9C"));
    rig.press(grabbed);
    rig.point_at(grabbed + vec2(30.0, 90.0));
    rig.frame();
    assert_eq!(rig.drawn_at("9C"), home + vec2(30.0, 90.0));
    assert_eq!(rig.ringed(Highlight::Target), [5]);

    let target = rig.point_on(5, 1);
    rig.point_at(target);
    rig.frame();
    assert_eq!(rig.ringed(Highlight::Hint), [5]);
    rig.release(target);
    assert!(rig.column(5).ends_with("TC 9C"));
    rig.settle();
    rig.assert_cards_rest();
}

#[test]
fn a_drop_goes_to_the_legal_column_that_it_barely_overlaps() {
    let mut rig = Rig::deal(1);
    let (from, to) = rig.way_of(NINE_ON_TEN);
    let card = rig.get::<Layout>().card;
    rig.press(from);
    rig.release(to + card * vec2(0.9, 1.5));
    assert!(rig.column(5).ends_with("TC 9C"));
}

#[test]
fn a_drop_between_two_legal_columns_goes_to_the_nearer() {
    for (share, column) in [(0.4, 5), (0.6, 6)] {
        let mut rig = Rig::with_board(THREE_PLACES);
        rig.press(rig.point_on(0, 1));
        rig.release(rig.point_on(5, 1).lerp(rig.point_on(6, 1), share));
        assert_eq!(rig.column(column), "5H");
    }
}

#[test]
fn a_refused_drop_glides_home_and_says_why() {
    let mut rig = Rig::deal(1);
    let (before, home) = (rig.board(), rig.drawn_at("9C"));
    rig.drag(Move::new(7, 1, 1));
    rig.frame();
    assert_ne!(rig.drawn_at("9C"), home);
    rig.settle();
    assert_eq!((rig.board(), rig.drawn_at("9C")), (before, home));
    rig.assert_shows("A 9 goes on a 10");
    rig.frame_after(Duration::from_secs(4));
    assert!(!rig.shows("A 9 goes on a 10"));
}

#[test]
fn cards_that_cannot_be_lifted_say_why() {
    let mut rig = Rig::with_board(MIXED);
    rig.drag(Move::new(0, 1, 3));
    rig.settle();
    rig.assert_shows("Only cards of one suit move together");
    rig.drag(Move::new(0, 5, 4));
    rig.settle();
    rig.assert_shows("Other cards are in the way");
    assert_eq!(rig.moves(), 0);
}

#[test]
fn taps_try_the_same_suit_then_any_suit_then_an_empty_column() {
    let mut rig = Rig::with_board(THREE_PLACES);
    let mut from = 0;
    for to in [3, 1, 5, 3] {
        rig.click(rig.point_on(from, 1));
        assert!(rig.column(to).ends_with("5H"), "{}", rig.board());
        assert_eq!(rig.moves(), 1, "a second thought is no new move");
        from = to;
    }
}

#[test]
fn a_shaky_tap_is_a_tap_and_a_double_click_is_one_move() {
    let mut rig = Rig::with_board(THREE_PLACES);
    let point = rig.point_on(0, 1);
    for _ in 0..2 {
        rig.press(point);
        rig.release(point + vec2(5.0, 4.0));
    }
    assert_eq!(rig.column(0), "AH");
}

#[test]
fn a_tap_on_cards_that_fit_nowhere_says_so() {
    let mut rig = Rig::deal(1);
    rig.click(rig.point_on(1, 1));
    rig.assert_shows("nowhere");
    rig.assert_cards_rest();
}

#[test]
fn a_source_and_then_a_target_can_be_picked() {
    let mut rig = Rig::with_board(THREE_PLACES);
    rig.prefer(|settings| settings.tap = Tap::PickTarget);
    rig.click(rig.point_on(0, 1));
    assert_eq!((rig.moves(), rig.ringed(Highlight::Hint)), (0, vec![0]));
    rig.click(rig.point_on(8, 1));
    assert_eq!(rig.column(8), "5H");
}

#[test]
fn a_finger_drags_on_a_phone() {
    let mut rig = Rig::deal(1);
    rig.resize(360.0, 640.0, 3.0);
    rig.settle();
    let (from, to) = rig.way_of(NINE_ON_TEN);
    for (phase, point) in [
        (TouchPhase::Started, from),
        (TouchPhase::Moved, to),
        (TouchPhase::Ended, to),
    ] {
        rig.touch(1, phase, point);
        rig.frame();
    }
    assert!(rig.column(5).ends_with("TC 9C"));
}

#[test]
fn an_interrupted_drag_leaves_every_card_in_its_place() {
    let interruptions: [(&str, fn(&mut Rig)); 6] = [
        ("lost focus", Rig::lose_focus),
        ("second finger", |rig| {
            rig.touch(2, TouchPhase::Started, vec2(90.0, 200.0))
        }),
        ("other button", |rig| {
            rig.mouse(MouseButton::Right, ButtonState::Pressed)
        }),
        ("escape", |rig| rig.stroke('⎋')),
        ("undo", |rig| rig.stroke('z')),
        ("new deal", |rig| rig.keys("d2\n")),
    ];
    for (name, interrupt) in interruptions {
        let mut rig = Rig::deal(1);
        rig.drag(NINE_ON_TEN);
        let over_target = rig.carry(Move::new(4, 5, 1));
        interrupt(&mut rig);
        rig.frame();
        rig.release(over_target);
        rig.settle();
        assert!(rig.moves() < 2, "{name}");
        rig.assert_cards_rest();
    }
}

#[test]
fn a_finished_suit_flies_card_by_card_and_undo_takes_it_back() {
    let mut rig = Rig::with_board(SPADES_ONE_MOVE_AWAY);
    let before = rig.board();
    rig.drag(Move::new(1, 0, 6));
    assert_eq!(rig.count::<OnFoundation>(), 39);

    let pile = rig.get::<Layout>().foundations[3].center();
    let mut arrivals = ["AS", "7S", "KS"].map(|name| (name, 0));
    while rig.count::<TweenAnim>() > 0 {
        rig.frame();
        for (name, frames) in &mut arrivals {
            *frames += usize::from(rig.drawn_at(name).distance(pile) > 5.0);
        }
    }
    assert!(arrivals.is_sorted_by(|a, b| a.1 + 10 < b.1), "{arrivals:?}");
    rig.assert_cards_rest();

    rig.click_button(PlayCommand::Undo);
    assert_eq!((rig.board(), rig.count::<Column>()), (before, 26));
    rig.assert_cards_rest();
}

#[test]
fn a_flight_can_be_undone_or_resized_at_any_moment() {
    let mut rig = Rig::with_board(SPADES_ONE_MOVE_AWAY);
    for frames in [0, 10, 30, 60] {
        for resized in [true, false] {
            rig.drag(Move::new(1, 0, 6));
            (0..frames).for_each(|_| _ = rig.frame());
            if resized {
                rig.resize(700.0 + frames as f32, 500.0, 1.5);
                rig.settle();
                rig.assert_cards_rest();
            }
            rig.keys("z");
            assert_eq!(rig.moves(), 0);
            rig.assert_cards_rest();
        }
    }
}

#[test]
fn a_mixed_sequence_is_played_as_single_moves_and_undone_as_one() {
    let mut rig = Rig::with_board(MIXED);
    rig.prefer(|settings| settings.drag_sequences = true);
    let before = rig.board();
    rig.drag(Move::new(0, 1, 3));
    rig.settle();
    assert!(rig.column(1).ends_with("6S 5H 4S 3H"));
    assert_eq!(rig.moves(), 5);
    rig.assert_cards_rest();
    rig.keys("z");
    assert_eq!(rig.board(), before);
}

#[test]
fn deal_1_is_won_by_drags_that_never_wait_for_an_animation() {
    let mut rig = Rig::deal(1);
    for step in win_of_deal_1() {
        rig.drag(step);
        rig.assert_components_agree();
    }
    rig.settle();
    assert_eq!(rig.screen(), RESULT);
    for text in ["You won!", "68", "Par"] {
        rig.assert_shows(text);
    }
    rig.assert_cards_rest();

    rig.keys("\n");
    assert_eq!((rig.moves(), rig.count::<Column>()), (0, 52));
    assert_eq!((rig.tally().played, rig.tally().won), (1, 1));
    rig.assert_cards_rest();
}
