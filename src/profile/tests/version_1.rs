//! Files as the first release wrote them. They must open whole for ever: never regenerate them.

use std::time::Duration;

use super::{settings::unusual, support::*};
use crate::{
    profile::{Game, GameResult, GameTree, Help, MemoryStorage, Profile, Settings, Tally},
    rules::{Deal, Difficulty},
};

pub(super) const EXPORT: &[u8] = include_bytes!("../../../tests/fixtures/profile-v1-export.json");

/// Latest first: a daily deal with a turn of three moves and some undone, a board from a file,
/// and a win that was undone.
fn games() -> [Game; 3] {
    let mut daily = Game {
        daily: Some(now().date_naive()),
        help: Help::Hints,
        ..game(u64::MAX, 0)
    };
    daily
        .history
        .play(&won(0).history.turns().concat()[..3])
        .unwrap();
    (0..9).for_each(|_| advance(&mut daily));
    daily.history.seek(6);
    let history = GameTree::new(game(0, 60).history.board().clone());
    let own_board = Game {
        deal: None,
        difficulty: None,
        history,
        ..game(2000, 0)
    };
    let mut undone = won(1000);
    undone.history.undo();
    [daily, own_board, undone]
}

fn assert_whole(profile: &mut Profile) {
    assert_eq!(
        profile.settings(),
        &Settings {
            table: crate::profile::TableStyle::Deck,
            left_handed: false,
            hints_by_stages: false,
            help_explained: false,
            show_par: false,
            large_index: true,
            relaxed: false,
            ..unusual()
        }
    );
    assert_eq!(profile.unfinished(), games());
    let statistics = profile.statistics().clone();
    let all = Tally {
        played: 121,
        won: 73,
        won_with_help: 24,
        streak: 1,
        best_streak: 3,
        best_seconds: Some(61),
        fewest_moves: Some(68),
    };
    assert_eq!(statistics.all(), all);
    let graded = Difficulty::ALL.map(|grade| statistics.by_difficulty(Some(grade)).played);
    assert_eq!(
        (graded, statistics.by_difficulty(None).played),
        ([31, 30, 30], 30)
    );
    assert_eq!(statistics.dailies_won().count(), 10);
    assert!(statistics.won_daily("2026-01-08".parse().unwrap()));
    assert_eq!(statistics.recent().len(), 50);
    let latest = GameResult {
        id: 1000,
        deal: Some(Deal::FIRST.into()),
        difficulty: Some(Difficulty::Easy),
        daily: None,
        won: true,
        help: Help::None,
        moves: 68,
        seconds: 102,
        ended: now(),
        counted: true,
    };
    assert_eq!(statistics.recent()[0], latest);
    assert_eq!(
        games().map(|game| profile.has_result(&game)),
        [false, false, true]
    );
    assert_eq!(
        games().map(|game| profile.result(game.id)),
        [None, None, Some(latest)]
    );
    assert_eq!(statistics.recent()[2].help, Help::Demonstration);

    profile.save(
        &mut Game {
            elapsed: Duration::ZERO,
            ..won(1000)
        },
        now(),
    );
    assert_eq!(profile.statistics(), &statistics);
    assert_eq!(profile.take_notices(), []);
}

#[test]
fn the_folder_opens_whole() {
    assert_whole(&mut open(&fixture("profile-v1")));
}

#[test]
fn the_export_imports_whole() {
    let storage = MemoryStorage::default();
    open(&storage).import_file(EXPORT).unwrap();
    assert_whole(&mut open(&storage));
}

#[test]
fn an_undone_win_becomes_a_finished_game_when_it_is_saved() {
    let storage = fixture("profile-v1");
    let mut profile = open(&storage);
    assert_eq!(profile.finished(1000), None);
    let mut undone = profile.unfinished().remove(2);
    branch_off(&mut undone.history);
    profile.save(&mut undone, now());

    let mut profile = open(&storage);
    assert_eq!(profile.unfinished(), games()[..2]);
    let finished = profile.finished(1000).unwrap();
    assert_eq!(finished.history.turns(), won(0).history.turns());
    assert_eq!(finished.history.branches().len(), 1);
    assert_eq!(score(&mut profile), (121, 73));
}

#[test]
fn an_undone_win_that_is_too_old_to_be_kept_stays_unfinished() {
    let storage = fixture("profile-v1");
    let mut profile = open(&storage);
    (1..=50).for_each(|id| profile.abandon(&mut game(5000 + id, 1), now()));
    let mut undone = profile.unfinished().remove(2);
    undone.history.undo();
    profile.save(&mut undone, now());

    let mut profile = open(&storage);
    assert_eq!(profile.unfinished()[0], undone);
    profile.abandon(&mut undone, now());
    assert_eq!(
        (profile.unfinished().len(), score(&mut profile)),
        (2, (171, 73))
    );
}
