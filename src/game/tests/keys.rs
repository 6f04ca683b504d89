//! Playing by keyboard.

use bevy::input::{ButtonState, keyboard::Key};

use crate::game::tests::prelude::*;

#[test]
fn a_digit_picks_a_run_and_another_moves_as_much_as_fits() {
    let mut rig = Rig::with_board(
        "KS QS JS TS 9S 8S 7S 6S 5S 4S/AS 3S 2S/KH QH JH TH 9H 8H 6H 5H 4H 3H 2H AH 7H",
    );
    rig.keys("1");
    assert_eq!(rig.ringed(Highlight::Hint), [0]);
    rig.keys("3");
    assert!(rig.column(2).ends_with("7H 6S 5S 4S"));
    rig.keys("10");
    assert_eq!(rig.column(9), "KS QS JS TS 9S 8S 7S");
}

#[test]
fn up_and_down_change_how_much_goes_to_an_empty_column() {
    let mut rig = Rig::with_board(SPADES_ONE_MOVE_AWAY);
    rig.keys("2↓↓↓↓↑7");
    assert_eq!(rig.column(6), "3S 2S AS");
}

#[test]
fn arrows_and_enter_move_too() {
    let mut rig = Rig::deal(1);
    rig.keys("←←←\n←←\n");
    assert!(rig.column(5).ends_with("TC 9C"));
}

#[test]
fn escape_cancels_before_it_opens_the_menu() {
    let mut rig = Rig::deal(1);
    rig.keys("8⎋");
    assert_eq!((rig.ringed(Highlight::Hint), rig.screen()), (vec![], TABLE));
    rig.keys("⎋");
    assert_eq!(rig.screen(), MENU);
    rig.keys("86⎋");
    assert_eq!((rig.moves(), rig.screen()), (0, TABLE));
}

#[test]
fn a_refused_move_says_why() {
    let mut rig = Rig::deal(1);
    rig.keys("82");
    rig.assert_shows("A 9 goes on a 10");
    assert_eq!(rig.moves(), 0);
}

#[test]
fn shortcuts_undo_redo_and_restart() {
    let mut rig = Rig::deal(1);
    rig.rush(&win_of_deal_1()[..3]);
    for (keys, moves) in [
        ("z", 2),
        ("u⌫", 0),
        ("z", 0),
        ("yyyy", 3),
        ("r", 0),
        ("y", 1),
    ] {
        rig.keys(keys);
        assert_eq!(rig.moves(), moves, "after {keys}");
    }
    rig.key(Key::Control, ButtonState::Pressed);
    rig.key(Key::Shift, ButtonState::Pressed);
    rig.keys("ZR");
    assert_eq!(
        rig.moves(),
        2,
        "Ctrl+Shift+Z redoes, and Ctrl+Shift+R is the browser's"
    );
}

#[test]
fn a_whole_win_typed_within_one_frame_is_played_in_order() {
    let mut rig = Rig::deal(1);
    let mut board = rig.board();
    for step in win_of_deal_1() {
        keys_for(&board, step)
            .chars()
            .for_each(|key| rig.stroke(key));
        board.play(step).unwrap();
    }
    rig.settle();
    assert_eq!((rig.moves(), rig.screen()), (68, RESULT));

    // One key too many must not take the result away.
    rig.keys("h");
    assert_eq!(rig.screen(), RESULT);
}
