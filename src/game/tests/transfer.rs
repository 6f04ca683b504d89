//! Import replaces everything or nothing, asks first, and can be undone.

use super::rig::{Rig, SPADES_ONE_MOVE_AWAY};
use crate::game::{
    dealing::DealRequest,
    play::Current,
    preferences::Preferences,
    table::{CardArt, DeckRequest},
    transfer::TransferRequest,
    ui::{Action, Screen},
};

pub(super) const REPLACE: Action = Action::Transfer(TransferRequest::Replace);

/// One win, the dark deck, and no unfinished game.
pub(super) fn export() -> Vec<u8> {
    let mut rig = Rig::with_board(SPADES_ONE_MOVE_AWAY);
    rig.keys("213443");
    rig.act(Action::Deck(DeckRequest::Choose("dark".into())));
    rig.act(Action::Transfer(TransferRequest::Export));
    rig.host.notes().export.clone()
}

fn choosing_the_export() -> Rig {
    let mut rig = Rig::deal(1);
    rig.act(Action::Deck(DeckRequest::Choose("four-colour".into())));
    rig.keys("86");
    rig.host.notes().export = export();
    rig.act(Action::Open(Screen::Settings));
    rig.click_button(Action::Transfer(TransferRequest::Import));
    rig
}

#[test]
fn an_import_says_what_it_replaces_and_waits() {
    let mut rig = choosing_the_export();
    rig.assert_shows("Here: 0 played, 1 unfinished");
    rig.assert_shows("In the file: 1 played, 0 unfinished");
    rig.keys("\n⎋");
    assert_eq!((rig.moves(), rig.tally().played), (1, 0));
}

#[test]
fn the_old_game_never_reaches_the_imported_statistics() {
    let mut rig = choosing_the_export();
    // The old game stays on the table until a deal is found.
    rig.host.notes().solver_is_busy = true;
    rig.click_button(REPLACE);
    rig.keys("56");
    rig.host.notes().solver_is_busy = false;
    rig.settle();
    assert_eq!(rig.moves(), 0);
    rig.act(Action::Deal(DealRequest::New(None)));
    assert_eq!((rig.tally().played, rig.tally().won), (1, 1));
    rig.keys("n");
    assert!(!rig.shows("Unfinished"));
}

#[test]
fn the_imported_deck_shows_and_outlasts_a_repaint() {
    let mut rig = choosing_the_export();
    rig.click_button(REPLACE);
    rig.resize(900.0, 700.0, 1.0);
    rig.settle();
    assert_eq!(rig.get::<CardArt>().theme, "dark");
    assert_eq!(rig.get::<Preferences>().theme, "dark");
}

#[test]
fn an_import_can_be_undone() {
    let mut rig = choosing_the_export();
    let before = rig.get::<Current>().clone();
    rig.click_button(REPLACE);
    rig.click_button(Action::Transfer(TransferRequest::UndoImport));
    rig.assert_shows("Before the import: 0 played, 1 unfinished");
    rig.click_button(REPLACE);
    assert_eq!(rig.get::<Current>().history, before.history);
    assert_eq!(rig.get::<CardArt>().theme, "four-colour");
    assert_eq!(rig.tally().played, 0);
    rig.act(Action::Open(Screen::Settings));
    assert!(!rig.shows("Undo the import"));
}
