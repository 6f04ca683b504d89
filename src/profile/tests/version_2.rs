//! Files with branches, bookmarks and finished games. They must open whole for ever: never
//! regenerate them.

use super::{settings::unusual, support::*};
use crate::profile::{Game, MemoryStorage, Profile};

const EXPORT: &[u8] = include_bytes!("../../../tests/fixtures/profile-v2-export.json");

/// A game with a turn of three moves and some undone, a loss, and a win that was explored later.
fn games() -> [Game; 3] {
    let mut unfinished = branched(3);
    let turn = &won(0).history.turns().concat()[6..9];
    unfinished.history.play(turn).unwrap();
    unfinished.history.seek(5);
    let mut loss = branched(2);
    loss.history.end_here();
    let mut win = won(1);
    win.history.end_here();
    win.history.seek(30);
    branch_off(&mut win.history);
    win.history.add_bookmark();
    win.history.go_to_ending();
    [unfinished, loss, win]
}

fn assert_whole(profile: &mut Profile) {
    let [unfinished, loss, win] = games();
    let mut settings = unusual();
    (settings.table, settings.large_index) = (crate::profile::TableStyle::Deck, true);
    settings.left_handed = false;
    assert_eq!(profile.settings(), &settings);
    assert_eq!(profile.unfinished(), [unfinished]);
    assert_eq!(
        [2, 1].map(|id| profile.finished(id)),
        [Some(loss), Some(win)]
    );
    assert_eq!((score(profile), profile.take_notices()), ((2, 1), vec![]));
}

#[test]
fn the_folder_opens_whole() {
    assert_whole(&mut open(&fixture("profile-v2")));
}

#[test]
fn the_export_imports_whole() {
    let storage = MemoryStorage::default();
    open(&storage).import_file(EXPORT).unwrap();
    assert_whole(&mut open(&storage));
}
