//! Aids to planning, which are not help.

use std::time::Duration;

use bevy::input::touch::TouchPhase;

use crate::{game::tests::prelude::*, profile::Help};

/// The 8 of spades lies under two cards in the third column.
const BOARD: &str = "KS QS JS TS 9S/KH QH JH TH 9H/8S 6S 8H/7H 6H 5H 4H 3H 2H AH/5S 4S 3S 2S AS 7S";

/// The columns with a card that has this highlight.
fn marked(rig: &Rig, highlight: Highlight) -> Vec<usize> {
    let columns = rig.get::<Marks>().0.iter().filter_map(|mark| match *mark {
        Mark::Card(rect, it, _) | Mark::Halo(rect, it) if it == highlight => {
            rig.get::<Layout>().column_at(rect.center())
        }
        _ => None,
    });
    columns.collect()
}

#[track_caller]
fn assert_kin_of_the_8_of_spades(rig: &mut Rig) {
    rig.frame();
    rig.frame_after(Duration::from_secs(1));
    assert_eq!(marked(rig, Highlight::SameSuit), [0, 4]);
    assert_eq!(marked(rig, Highlight::Parent), [1]);
    assert_eq!(rig.get::<Current>().help, Help::None);
}

#[test]
fn a_mouse_that_rests_on_a_buried_card_marks_its_kin() {
    let mut rig = Rig::with_board(BOARD);
    rig.point_at(rig.point_on(2, 3));
    rig.frame();
    assert!(
        marked(&rig, Highlight::SameSuit).is_empty(),
        "not in passing"
    );
    assert_kin_of_the_8_of_spades(&mut rig);
}

#[test]
fn a_finger_that_holds_one_does_too_and_is_not_refused() {
    let mut rig = Rig::with_board(BOARD);
    let point = rig.point_on(2, 3);
    rig.touch(1, TouchPhase::Started, point);
    assert_kin_of_the_8_of_spades(&mut rig);
    rig.touch(1, TouchPhase::Ended, point);
    rig.settle();
    assert!(marked(&rig, Highlight::SameSuit).is_empty() && !rig.shows("in the way"));
}

#[test]
fn keys_point_too_and_what_they_find_is_spoken() {
    let mut rig = Rig::with_board(BOARD);
    rig.keys("→→↑↑↑");
    assert_kin_of_the_8_of_spades(&mut rig);
    let said = rig.host.notes().announcements.pop().unwrap();
    assert!(
        said.starts_with("The 8 of spades. The 9 of spades is free in column 1."),
        "{said}"
    );
}

#[test]
fn the_last_move_stays_marked() {
    let mut rig = Rig::with_board(BOARD);
    assert!(marked(&rig, Highlight::LastMove).is_empty());
    rig.keys("31");
    assert_eq!(marked(&rig, Highlight::LastMove), [0]);
    rig.keys("z");
    assert!(marked(&rig, Highlight::LastMove).is_empty());
}
