//! Import replaces everything or nothing, asks first, and can be undone.

use crate::{
    game::tests::prelude::*,
    platform::HostEvent,
    profile::{Import, Reset},
};

/// One win, the dark deck, and no unfinished game.
pub fn export() -> Vec<u8> {
    let mut rig = Rig::short_deal();
    rig.keys("213443");
    rig.act(ChooseDeck("dark".into()));
    rig.act(Export);
    rig.host.notes().export.clone()
}

fn choosing_the_export() -> Rig {
    let mut rig = Rig::deal(1);
    rig.act(ChooseDeck("four-colour".into()));
    rig.keys("86");
    rig.host.notes().export = export();
    rig.act(DATA);
    rig.click_button(ChooseImport);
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
    rig.click_button(Agree);
    rig.keys("56");
    rig.host.notes().solver_is_busy = false;
    rig.settle();
    assert_eq!(rig.moves(), 0);
    rig.act(DealRequest::New(None));
    assert_eq!((rig.tally().played, rig.tally().won), (1, 1));
    rig.keys("n");
    assert!(!rig.shows("Unfinished"));
}

#[test]
fn the_imported_deck_shows_and_outlasts_a_repaint() {
    let mut rig = choosing_the_export();
    rig.click_button(Agree);
    rig.resize(900.0, 700.0, 1.0);
    rig.settle();
    assert_eq!(rig.get::<CardArt>().theme, "dark");
    assert_eq!(rig.get::<Preferences>().theme, "dark");
}

/// Asks for something of the backup at this place in the list, and agrees.
fn use_backup(rig: &mut Rig, place: usize, request: fn(String) -> Proposal) {
    let file = rig.app.world_mut().resource_mut::<Saves>().backups()[place]
        .file
        .clone();
    rig.click_button(request(file));
    rig.assert_shows("In the backup: ");
    rig.click_button(Agree);
}

#[test]
fn an_import_can_be_undone() {
    let mut rig = choosing_the_export();
    let before = rig.get::<Current>().clone();
    rig.click_button(Agree);
    use_backup(&mut rig, 0, Proposal::Restore);
    assert_eq!(rig.get::<Current>().history, before.history);
    assert_eq!(rig.get::<CardArt>().theme, "four-colour");
    assert_eq!(rig.tally().played, 0);
}

#[test]
fn the_backups_are_listed_to_restore_export_or_remove() {
    let mut rig = choosing_the_export();
    let (own, file) = (rig.board(), rig.host.notes().export.clone());
    rig.click_button(Agree);
    rig.hear(HostEvent::ImportChosen(Ok(file)));
    rig.click_button(Agree);
    use_backup(&mut rig, 0, Proposal::Restore);

    rig.act(DATA);
    rig.click_button(BACKUPS);
    for text in [
        "Before a restore",
        "Before an import",
        "· 0 played, 1 unfinished",
    ] {
        rig.assert_shows(text);
    }
    assert_fits(&mut rig, |rig, look| look(rig));
    rig.prefer(|settings| settings.language = None);
    let file = rig.app.world_mut().resource_mut::<Saves>().backups()[1]
        .file
        .clone();
    rig.click_button(ExportBackup(file));
    let exported = Import::read(&rig.host.notes().export).unwrap().summary();
    assert_eq!((exported.played, exported.unfinished), (0, 1));
    use_backup(&mut rig, 0, Proposal::RemoveBackup);
    assert!(!rig.shows("Before a restore"));
    use_backup(&mut rig, 0, Proposal::Restore);
    assert_eq!(rig.board(), own);
}

#[test]
fn a_reset_is_asked_for_first_and_can_be_undone() {
    for (what, played) in [(Reset::Records, 1), (Reset::Statistics, 0)] {
        let mut rig = Rig::short_deal();
        rig.keys("213443d1\n86");
        let (before, board) = (rig.tally(), rig.board());
        rig.act(FIGURES);
        rig.click_button(Proposal::Reset(what));
        assert_eq!(rig.tally(), before);
        rig.click_button(Agree);
        let after = rig.reopen().tally();
        assert_eq!(
            (after.played, after.fewest_moves, rig.board()),
            (played, None, board)
        );
        use_backup(&mut rig, 0, Proposal::Restore);
        assert_eq!(rig.tally(), before);
    }
}

#[test]
fn another_window_takes_an_import_up_and_writes_nothing_back_over_it() {
    let mut rig = choosing_the_export();
    let mut other = rig.reopen();
    rig.click_button(Agree);
    other.keys("56");
    other.assert_shows("Another window has replaced your data");
    assert_eq!(
        (other.board(), other.get::<Preferences>().theme.as_str()),
        (rig.board(), "dark")
    );
    drop(other);
    let summary = rig.app.world_mut().resource_mut::<Saves>().summary();
    assert_eq!((summary.played, summary.unfinished), (1, 0));
}
