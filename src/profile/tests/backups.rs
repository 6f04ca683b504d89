//! Backups, and resetting the statistics.

use super::{
    support::*,
    transfer::{assert_same, destination, source},
};
use crate::{
    profile::{BackupCause, Game, ImportError, MemoryStorage, Reset, Storage, Tally},
    puzzles::PuzzleResult,
};

#[test]
fn every_backup_can_be_restored_and_what_that_replaces_is_a_backup_too() {
    let storage = destination();
    let mut profile = open(&storage);
    assert_eq!(profile.backups(), []);
    profile.import_file(&source().export()).unwrap();
    profile
        .import_file(&open(&MemoryStorage::default()).export())
        .unwrap();
    profile.save(&mut won(8), now());
    let since = profile.export();
    profile.undo_import().unwrap();
    assert_same(&mut open(&storage), &mut source());

    let backups = open(&storage).backups();
    let listed = backups
        .iter()
        .map(|it| (it.cause, it.summary.unwrap().played));
    assert_eq!(
        Vec::from_iter(listed),
        [(BackupCause::Restore, 1), (BackupCause::Import, 3)]
    );
    assert_eq!(backups[1].made, Some(now()));
    assert_eq!(profile.read_backup(&backups[0].file), Ok(since));
    profile.restore(&backups[1].file, now()).unwrap();
    assert_same(&mut open(&storage), &mut open(&destination()));
    assert_eq!(
        profile.restore(&backups[1].file, now()),
        Err(ImportError::BackupGone)
    );
}

#[test]
fn no_number_of_imports_pushes_out_the_players_own_games() {
    let storage = destination();
    let mut profile = open(&storage);
    (0..10).for_each(|_| profile.import_file(&source().export()).unwrap());
    let backups = profile.backups();
    assert_eq!(backups.len(), 4);
    profile.restore(&backups[3].file, now()).unwrap();
    assert_same(&mut profile, &mut open(&destination()));
}

#[test]
fn a_damaged_backup_is_not_brought_back() {
    let storage = destination();
    let mut profile = open(&storage);
    profile.import_file(&source().export()).unwrap();
    let backup = profile.latest_backup().unwrap();
    let edited = replace(&read(&storage, &backup), "\"deal\":1", "\"deal\":7");
    storage.write(&backup, &edited).unwrap();
    let before = contents(&storage);
    assert!(matches!(
        profile.undo_import(),
        Err(ImportError::Damaged { .. })
    ));
    assert_eq!(
        (contents(&storage), profile.backups()[0].summary),
        (before, None)
    );
}

#[test]
fn resetting_the_statistics_keeps_games_in_progress_and_exercises_and_can_be_undone() {
    let storage = destination();
    let mut profile = open(&storage);
    profile.save(&mut won(8), now());
    profile.add_puzzle(1, PuzzleResult::FirstTry);
    profile.add_lesson("rules");
    let mut before = open(&copy(&storage));
    let backup = profile.reset(Reset::Statistics, now()).unwrap();

    let mut after = open(&storage);
    assert_eq!(after.statistics(), &Default::default());
    assert_eq!(after.progress().best(won(8).deal.unwrap()), None);
    assert_eq!(after.progress().puzzles(), [(1, PuzzleResult::FirstTry)]);
    assert!(after.progress().is_lesson_done("rules"));
    assert_eq!(after.unfinished(), before.unfinished());
    after.restore(&backup, now()).unwrap();
    assert_same(&mut after, &mut before);
}

#[test]
fn records_that_are_reset_stay_so_when_their_results_join_the_totals() {
    let storage = MemoryStorage::default();
    let mut profile = open(&storage);
    (1..4).for_each(|id| profile.save(&mut won(id), now()));
    profile.abandon(&mut game(4, 1), now());
    profile.reset(Reset::Records, now()).unwrap();
    let (played, won_games) = (4, 3);
    assert_eq!(
        open(&storage).statistics().all(),
        Tally {
            played,
            won: won_games,
            ..Tally::default()
        }
    );
    assert_eq!(profile.finished_ids().len(), 4);

    let elapsed = std::time::Duration::from_secs(500);
    profile.save(&mut Game { elapsed, ..won(5) }, now());
    (10..120).for_each(|id| profile.abandon(&mut game(id, 1), now()));
    let all = open(&storage).statistics().all();
    assert_eq!(
        (all.won, all.best_streak, all.best_seconds),
        (4, 1, Some(500))
    );
}
