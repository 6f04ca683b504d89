//! Export and import.

use std::io;

use super::{settings::unusual, support::*, version_1};
use crate::file_error::FileErrorKind;
use crate::profile::{
    Import, ImportError, MAX_FILE_BYTES, MemoryStorage, Profile, SaveError, Summary,
    backups::LATEST_KEPT,
};

pub(super) fn source() -> Profile {
    let mut profile = open(&MemoryStorage::default());
    profile.set_settings(unusual());
    profile.save(&mut won(1), now());
    profile.save(&mut branched(6), now());
    profile.save(&mut game(3, 2), now());
    profile.save(&mut game(2, 5), now());
    profile
}

pub(super) fn destination() -> MemoryStorage {
    let storage = MemoryStorage::default();
    let mut profile = open(&storage);
    (3..6).for_each(|id| profile.abandon(&mut game(id, 1), now()));
    profile.save(&mut game(2, 9), now());
    profile.save(&mut game(7, 1), now());
    storage
}

pub(super) fn assert_same(one: &mut Profile, other: &mut Profile) {
    assert_eq!(one.settings(), other.settings());
    assert_eq!(one.statistics(), other.statistics());
    assert_eq!(one.unfinished(), other.unfinished());
    assert_eq!(one.finished_ids(), other.finished_ids());
    for id in one.finished_ids() {
        assert_eq!(one.finished(id), other.finished(id));
    }
}

#[test]
fn an_import_replaces_everything_and_its_backup_brings_it_back() {
    let storage = destination();
    let [mut profile, mut other_window] = [(); 2].map(|()| open(&storage));
    profile.import_file(&source().export()).unwrap();
    assert_same(&mut profile, &mut source());
    assert_same(&mut open(&storage), &mut source());

    assert!(other_window.take_replacement());
    assert_eq!(other_window.settings(), &unusual());
    other_window.save(&mut won(8), now());
    assert_eq!(score(&mut profile), (2, 2));

    let backup = read(&storage, &profile.latest_backup().unwrap());
    profile.import_file(&backup).unwrap();
    assert_same(&mut open(&storage), &mut open(&destination()));
    (0..4).for_each(|_| profile.import_file(&backup).unwrap());
    // The one that has the win of the other window is the only copy of that.
    assert_eq!(names(&storage, "before-import").len(), LATEST_KEPT + 1);
}

#[test]
fn a_bad_import_names_its_fault_and_changes_nothing() {
    let good = source().export();
    let edit = |from, to| replace(&good, from, to);
    let version_1 = |from, to| replace(version_1::EXPORT, from, to);
    let won_game =
        serde_json::to_string(&crate::profile::game::SavedGame::new(&won(9), false)).unwrap();
    let won_game = format!("\"games\":[{won_game},");
    let storage = destination();
    let (before, mut profile) = (contents(&storage), open(&storage));
    for (file, message) in [
        (Vec::new(), "not a file exported"),
        (
            b"{\"version\": 1, \"volume\": 1}".to_vec(),
            "not a file exported",
        ),
        (vec![b' '; MAX_FILE_BYTES + 1], "4 MiB"),
        (good[..good.len() - 1].to_vec(), "Unterminated object"),
        (edit("\"version\":3", "\"version\":4"), "newer version"),
        (edit("\"games\"", "\"gamez\""), "missing field `games`"),
        (edit("\"deal\":1", "\"deal\":0"), "no such deal"),
        (edit("\"861", "\"061"), "game 1: turn 1 is not legal"),
        (edit("\"861", "\"86"), "game 1: turn 1 is not legal"),
        (
            version_1("[8,6,1]", "[0,6,1]"),
            "game 1: turn 1 is not legal",
        ),
        (
            version_1("\"turns\":[", "\"turns\":[[],"),
            "game 1: turn 1 is not legal",
        ),
        (
            edit("\"from\":[0,2]", "\"from\":[1,2]"),
            "game 3: it names a position",
        ),
        (edit("\"from\":[0,2]", "\"from\":[0,6]"), "game 3: "),
        (
            edit("[0,2],\"turns\":\"", "[0,2],\"turns\":\"111 "),
            "game 3: turn 3 is not legal",
        ),
        (
            edit("\"bookmarks\":[", "\"bookmarks\":[[0,7],"),
            "game 3: it names a position",
        ),
        (
            edit("\"bookmarks\":[", "\"bookmarks\":[[0,6],"),
            "a bookmark twice",
        ),
        (
            edit(
                "\"branches\":[",
                "\"branches\":[{\"from\":[0,1],\"turns\":\"\"},",
            ),
            "a line or a bookmark twice",
        ),
        (
            edit(
                "\"bookmarks\":[",
                &format!("\"bookmarks\":[{}", "[0,1],".repeat(20)),
            ),
            "more branches or bookmarks",
        ),
        (
            edit("\"ending\":[0,68]", "\"ending\":[0,69]"),
            "finished game 1: it names",
        ),
        (
            edit("\"finished\":[{\"id\":\"0", "\"finished\":[{\"id\":\"7"),
            "no result of its own",
        ),
        (
            edit("\"turns_made\":2", "\"turns_made\":3"),
            "game 2: it has made more",
        ),
        (edit("JD", "QD"), "QD is already on line"),
        (edit("\"played\":0", "\"played\":4"), "totals do not add up"),
        (
            edit("\"help\":\"none\"", "\"help\":\"demonstration\""),
            "marked as won",
        ),
        (edit("2026-03-01", "+262142-12-31"), "out of range"),
        (edit("0000000000000003", "2"), "id of an earlier one"),
        (edit("0000000000000003", "1"), "game 2 has a result"),
        (edit("\"games\":[", &won_game), "game 1 is won"),
    ] {
        let error = profile.import_file(&file).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
        assert_eq!(contents(&storage), before);
    }
}

#[test]
fn an_import_that_runs_out_of_room_changes_nothing() {
    let export = source().export();
    // The backup, both copies of a finished game, three games and the statistics.
    for room in 0..7 {
        let storage = destination();
        let before = contents(&storage);
        let hooked = Hooked::new(&storage);
        let mut profile = open(&hooked);
        let mut writes = 0;
        hooked.set(move |operation| {
            writes += usize::from(operation == Operation::Write);
            match operation == Operation::Write && writes > room {
                true => Err(io::Error::new(io::ErrorKind::StorageFull, "full")),
                false => Ok(()),
            }
        });
        let (cause, detail) = (FileErrorKind::DiskFull, "full".into());
        assert_eq!(
            profile.import_file(&export),
            Err(ImportError::CannotSave(SaveError { cause, detail }))
        );
        assert_eq!(contents(&storage), before);
        assert_same(&mut profile, &mut open(&destination()));
    }
}

#[test]
fn both_sides_of_an_import_are_summed_up_before_it_is_made() {
    let summary = |played, unfinished| Summary { played, unfinished };
    let mut source = source();
    (10..35).for_each(|id| source.save(&mut game(id, 1), now()));
    let import = Import::read(&source.export()).unwrap();
    let mut profile = open(&destination());
    assert_eq!(import.summary(), summary(1, 28));
    assert_eq!(profile.summary(), summary(3, 2));
    profile.import(import, now()).unwrap();
    assert_eq!(profile.summary(), summary(1, 28));
    assert_eq!(profile.backups()[0].summary, Some(summary(3, 2)));
}
