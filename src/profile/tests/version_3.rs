//! Files with a position's result, reset records, a puzzle's help and a lesson. They must open
//! whole for ever: never regenerate them.

use super::support::*;
use crate::profile::{BackupCause, MemoryStorage, Profile};

const EXPORT: &[u8] = include_bytes!("../../../tests/fixtures/profile-v3-export.json");

/// A win, then a reset of the records, then a position won, help with puzzle 7 and a lesson.
fn assert_whole(profile: &mut Profile) {
    let statistics = profile.statistics();
    let counted = statistics.recent().iter().map(|it| (it.id, it.counted));
    assert_eq!(Vec::from_iter(counted), [(2, false), (1, true)]);
    assert_eq!(
        (statistics.all().won, statistics.all().fewest_moves),
        (1, None)
    );
    assert!(profile.progress().is_puzzle_helped(7));
    assert!(profile.progress().is_lesson_done("rules"));
    assert_eq!(
        (profile.finished_ids(), profile.take_notices()),
        ([1, 2].into(), vec![])
    );
}

#[test]
fn the_folder_opens_whole_with_its_backup() {
    let mut profile = open(&fixture("profile-v3"));
    assert_whole(&mut profile);
    let backup = profile.backups().remove(0);
    assert_eq!(
        (backup.cause, backup.made),
        (BackupCause::Reset, Some(now()))
    );
    profile.restore(&backup.file, now()).unwrap();
    assert_eq!(profile.statistics().all().fewest_moves, Some(68));
}

#[test]
fn the_export_imports_whole() {
    let storage = MemoryStorage::default();
    open(&storage).import_file(EXPORT).unwrap();
    assert_whole(&mut open(&storage));
}
