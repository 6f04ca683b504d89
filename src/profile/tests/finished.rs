//! The moves that finished games keep.

use super::support::*;
use crate::profile::{
    GameResult, MAX_FILE_BYTES, MemoryStorage, Settings, export::Export, game::SavedGame,
    ledger::Ledger,
};

#[test]
fn a_game_that_is_won_or_given_up_is_kept_whole() {
    let storage = MemoryStorage::default();
    let mut profile = open(&storage);
    let [mut win, mut loss] = [1, 2].map(branched);
    (6..WINNING_MOVES).for_each(|_| advance(&mut win));
    profile.save(&mut win, now());
    loss.history.seek(4);
    profile.abandon(&mut loss, now());
    profile.abandon(&mut game(3, 0), now());

    let mut profile = open(&storage);
    assert_eq!(profile.finished_ids(), [1, 2].into());
    assert_eq!(
        [1, 2, 3].map(|id| profile.finished(id)),
        [Some(win), Some(loss), None]
    );
}

#[test]
fn playing_on_in_a_finished_game_adds_branches_and_changes_no_result() {
    let storage = MemoryStorage::default();
    open(&storage).abandon(&mut game(1, 5), now());
    let mut profile = open(&storage);
    let statistics = profile.statistics().clone();
    let mut game = profile.finished(1).unwrap();
    assert!(profile.has_result(&game));
    game.history.seek(2);
    branch_off(&mut game.history);
    profile.save(&mut game, now());
    game.history.go_to_ending();
    while !game.history.board().is_won() {
        advance(&mut game);
        profile.save(&mut game, now());
    }

    let mut reopened = open(&storage);
    assert_eq!(
        (reopened.unfinished(), reopened.statistics()),
        (vec![], &statistics)
    );
    let kept = reopened.finished(1).unwrap().history;
    assert_eq!(
        (kept.move_count(), kept.undone_turns().len()),
        (5, WINNING_MOVES - 5)
    );
    assert_eq!(
        (kept.branches().len(), names(&storage, "finished").len()),
        (1, 2)
    );

    game.history.remove_branch(0);
    profile.save(&mut game, now());
    assert_eq!(open(&storage).finished(1).unwrap().history.branches(), []);
}

#[test]
fn stepping_through_a_finished_game_writes_nothing() {
    let storage = MemoryStorage::default();
    open(&storage).save(&mut won(1), now());
    let (before, mut profile) = (contents(&storage), open(&storage));
    let mut game = profile.finished(1).unwrap();
    while game.history.undo() {
        profile.save(&mut game, now());
    }
    assert_eq!(contents(&storage), before);
}

#[test]
fn the_fifty_latest_results_keep_their_moves() {
    let storage = MemoryStorage::default();
    let mut profile = open(&storage);
    let mut oldest = game(1, 2);
    profile.abandon(&mut oldest, now());
    (2..=55).for_each(|id| profile.abandon(&mut game(id, 1), now()));
    advance(&mut oldest);
    profile.save(&mut oldest, now());
    assert_eq!(profile.finished_ids(), (6..=55).collect());
    assert_eq!(names(&storage, "finished").len(), 100);
    assert_eq!((profile.finished(1), profile.unfinished()), (None, vec![]));
    assert_eq!(score(&mut profile), (55, 0));
}

#[test]
fn a_game_at_every_limit_is_small_and_resumes_whole() {
    let (storage, mut game) = (MemoryStorage::default(), largest(1));
    open(&storage).save(&mut game, now());
    let bytes = contents(&storage)[0].1.len();
    assert!(bytes < 45_000, "{bytes}");
    assert_eq!(open(&storage).unfinished(), [game]);
}

/// An export of 50 finished games and some unfinished ones, all at every limit.
fn largest_export(unfinished: u64) -> Vec<u8> {
    let largest = largest(0);
    let saved = SavedGame::new(&largest, false);
    let saved = |id, counted| {
        let mut saved = saved.clone();
        (saved.id, saved.counted) = (id, counted);
        saved
    };
    let mut ledger = Ledger::default();
    (1..=50).for_each(|id| {
        ledger.add(GameResult {
            id,
            ..result_of(largest.clone())
        })
    });
    let games = (100..100 + unfinished).map(|id| saved(id, false)).collect();
    let finished = (1..=50).rev().map(|id| saved(id, true)).collect();
    Export::new(Settings::default(), ledger, games, finished).encode()
}

#[test]
fn an_export_at_the_limits_is_whole_and_small_enough_to_import() {
    let file = largest_export(20);
    assert!(file.len() < MAX_FILE_BYTES);
    let mut export: Export = serde_json::from_slice(&file).unwrap();
    assert_eq!((export.games.len(), export.finished.len()), (20, 50));
    // The others are copies of these, and slow to replay without optimisation.
    export.games.truncate(1);
    export.finished.truncate(1);
    let mut profile = open(&MemoryStorage::default());
    profile.import_file(&export.encode()).unwrap();
    assert_eq!(profile.finished(50), Some(largest(50)));
}

#[test]
fn an_export_past_the_limits_leaves_out_only_the_oldest_finished_moves() {
    let file = largest_export(60);
    assert!((MAX_FILE_BYTES - 45_000..MAX_FILE_BYTES).contains(&file.len()));
    let export: Export = serde_json::from_slice(&file).unwrap();
    assert_eq!((export.games.len(), export.finished[0].id), (60, 50));
    assert_eq!(export.statistics.recent().count(), 50);
}
