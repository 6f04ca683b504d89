//! The profile on a real folder.

use std::{fs, path::Path, time::SystemTime};

use super::support::*;
use crate::{
    platform::desktop::storage::FolderStorage,
    profile::{MAX_FILE_BYTES, Profile, StorageNotice},
};

pub(super) fn open_folder(path: &Path) -> Profile {
    Profile::open(Box::new(FolderStorage::new(path.to_owned())))
}

#[test]
fn a_save_is_in_the_folder_at_once_with_the_copy_before_it() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("not/yet there");
    let (mut profile, mut game) = (open_folder(&folder), game(1, 0));
    assert!(!folder.exists());
    for _ in 0..10 {
        advance(&mut game);
        profile.save(&mut game, now());
    }
    assert_eq!(open_folder(&folder).unfinished(), [game]);
    assert_eq!(profile.take_notices(), []);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn windows_on_threads_lose_no_result() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for window in 0..3 {
            let mut profile = open_folder(folder.path());
            scope.spawn(move || {
                for id in window * 100..window * 100 + 15 {
                    profile.save(&mut game(id, 1), now());
                    profile.save(&mut won(id), now());
                }
                assert_eq!(profile.take_notices(), []);
            });
        }
    });
    let mut profile = open_folder(folder.path());
    assert_eq!(
        (score(&mut profile), profile.unfinished()),
        ((45, 45), vec![])
    );
}

#[test]
fn a_folder_that_cannot_exist_gives_one_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut profile = open_folder(&file.path().join("data"));
    (1..4).for_each(|id| profile.save(&mut won(id), now()));
    assert_eq!(score(&mut profile), (3, 3));
    assert!(matches!(
        profile.take_notices()[..],
        [StorageNotice::CannotSave(_)]
    ));
}

#[test]
fn only_its_own_stale_partial_files_are_cleared_away() {
    let folder = tempfile::tempdir().unwrap();
    let create = |name| {
        let path = folder.path().join(name);
        (fs::File::create(&path).unwrap(), path)
    };
    let [stale, fresh, foreign, huge] = [
        ".statistics-0000000000000001-00000000.json.a1B2c3",
        ".statistics-0000000000000002-00000000.json.a1B2c3",
        ".settings.json.backup",
        "settings.json",
    ]
    .map(create);
    for (file, _) in [&stale, &foreign] {
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    huge.0.set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
    // Windows keeps a removed file for as long as it is open.
    let [stale, fresh, foreign, huge] = [stale, fresh, foreign, huge].map(|(_, path)| path);
    let (file, recovered) = ("settings.json".into(), false);
    assert_eq!(
        open_folder(folder.path()).take_notices(),
        [StorageNotice::Damaged { file, recovered }]
    );
    assert!(!stale.exists() && fresh.exists() && foreign.exists());
    assert_eq!(huge.metadata().unwrap().len(), MAX_FILE_BYTES as u64 + 1);
}
