//! Saving, resuming and ending games in one window.

use chrono::TimeDelta;

use super::support::*;
use crate::profile::{Game, Help, MemoryStorage, Profile, Storage};

#[test]
fn a_game_resumes_with_its_undo_redo_and_clock() {
    let storage = MemoryStorage::default();
    let mut game = game(u64::MAX, 0);
    let line = won(0).history.turns().concat();
    game.history.play(&line[..3]).unwrap();
    (0..9).for_each(|_| advance(&mut game));
    game.history.seek(6);
    (game.help, game.daily) = (Help::Hints, Some(now().date_naive()));
    open(&storage).save(&mut game, now());

    let mut profile = open(&storage);
    assert_eq!(profile.unfinished(), [game]);
    assert_eq!(profile.take_notices(), []);
    assert_eq!(score(&mut profile), (0, 0));
}

#[test]
fn looking_at_an_empty_profile_writes_nothing() {
    let storage = MemoryStorage::default();
    let mut profile = open(&storage);
    assert_eq!(
        (profile.unfinished(), score(&mut profile)),
        (vec![], (0, 0))
    );
    assert!(storage.list().unwrap().is_empty());
}

#[test]
fn a_game_keeps_two_copies_and_a_win_leaves_only_the_finished_game() {
    let storage = MemoryStorage::default();
    let (mut profile, mut game) = (open(&storage), game(1, 0));
    profile.save(&mut game, now());
    for _ in 0..WINNING_MOVES {
        assert!((1..=2).contains(&names(&storage, "game").len()));
        advance(&mut game);
        profile.save(&mut game, now());
    }
    assert_eq!(game.id, 1);
    let kept = ["finished", "statistics"].map(|kind| names(&storage, kind));
    assert_eq!(storage.list().unwrap(), kept.concat());
    assert_eq!(kept.map(|copies| copies.len()), [2, 2]);
    assert_eq!(score(&mut open(&storage)), (1, 1));
}

#[test]
fn a_win_that_is_undone_stays_finished_and_counts_once() {
    let storage = MemoryStorage::default();
    let (mut profile, mut game) = (open(&storage), won(1));
    profile.save(&mut game, now());
    profile.save(&mut game, now());
    open(&storage).save(&mut game, now());
    game.history.undo();
    profile.save(&mut game, now());

    let endings: [fn(&mut Profile, &mut Game); 2] = [
        |profile, game| profile.abandon(game, now()),
        |profile, game| {
            game.history.redo();
            profile.save(game, now());
        },
    ];
    for end in endings {
        let mut profile = open(&copy(&storage));
        assert_eq!(profile.unfinished(), []);
        let mut resumed = profile.finished(1).unwrap();
        resumed.history.undo();
        assert_eq!(resumed, game);
        end(&mut profile, &mut resumed);
        assert_eq!(
            (profile.unfinished(), score(&mut profile)),
            (vec![], (1, 1))
        );
    }
}

#[test]
fn leaving_a_game_is_a_loss_once_a_move_was_made() {
    let mut restarted = game(1, 5);
    restarted.history.seek(0);
    for (mut game, played) in [(game(1, 0), 0), (game(1, 1), 1), (restarted, 1)] {
        let storage = MemoryStorage::default();
        let mut profile = open(&storage);
        profile.save(&mut game, now());
        profile.abandon(&mut game, now());
        profile.abandon(&mut game, now());
        assert_eq!(score(&mut open(&storage)), (played, 0));
        assert_eq!(profile.unfinished(), []);
    }
}

#[test]
fn the_shelf_offers_the_latest_twenty_and_loses_none() {
    let mut profile = open(&MemoryStorage::default());
    for id in 1..=25 {
        // The order of saving holds while the clock runs backwards.
        profile.save(&mut game(id, 1), now() - TimeDelta::hours(id as i64));
    }
    let ids =
        |profile: &mut Profile| Vec::from_iter(profile.unfinished().iter().map(|game| game.id));
    assert_eq!(ids(&mut profile), Vec::from_iter((6..=25).rev()));
    for id in 6..=25 {
        profile.abandon(&mut game(id, 1), now());
    }
    profile.save(&mut game(2, 2), now());
    assert_eq!(ids(&mut profile), [2, 5, 4, 3, 1]);
}
