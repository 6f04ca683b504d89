//! What a kill leaves is the storage as it stood before some operation: try every one.

use std::sync::{Arc, Mutex};

use super::support::*;
use crate::profile::{Game, MemoryStorage, Profile, Settings, Storage};

/// What is left by a kill before each operation of `act`, and then by a kill after it.
fn kills_during(
    storage: &MemoryStorage,
    hooked: &Hooked,
    removes: bool,
    act: impl FnOnce(),
) -> Vec<MemoryStorage> {
    let left = Arc::new(Mutex::new(Vec::new()));
    let (watched, found) = (storage.clone(), Arc::clone(&left));
    hooked.set(move |operation| {
        found.lock().unwrap().push(copy(&watched));
        // A folder removes files later, on a thread that the kill also stops.
        match operation == Operation::Remove && !removes {
            true => Err(std::io::Error::other("not yet")),
            false => Ok(()),
        }
    });
    act();
    let mut left = std::mem::take(&mut *left.lock().unwrap());
    left.push(copy(storage));
    left
}

#[test]
fn a_kill_loses_at_most_the_last_move_and_a_win_counts_once() {
    for removes in [true, false] {
        let storage = MemoryStorage::default();
        let hooked = Hooked::new(&storage);
        let (mut profile, mut game) = (open(&hooked), game(2, WINNING_MOVES - 3));
        profile.abandon(&mut super::support::game(1, 1), now());
        profile.save(&mut game, now());
        while !game.history.board().is_won() {
            let before = game.clone();
            advance(&mut game);
            let after = game.clone();
            let kills = kills_during(&storage, &hooked, removes, || {
                profile.save(&mut game, now())
            });
            for (index, left) in kills.iter().enumerate() {
                let mut reopened = open(left);
                let mut resumed = reopened.unfinished();
                let saved = match after.history.board().is_won() {
                    true => resumed.is_empty(),
                    false => resumed == [after.clone()],
                };
                assert!(saved || (index + 1 < kills.len() && resumed == [before.clone()]));
                if let Some(game) = resumed.first_mut() {
                    assert_eq!(score(&mut reopened), (1, 0));
                    finish(&mut reopened, game);
                }
                assert_eq!(reopened.take_notices(), []);
                assert_eq!(score(&mut open(left)), (2, 1));
                assert_eq!(open(left).unfinished(), []);
                let finished = open(left).finished(2).unwrap();
                assert_eq!(finished.history.turns(), won(2).history.turns());
            }
        }
    }
}

fn finish(profile: &mut Profile, game: &mut Game) {
    while !game.history.board().is_won() {
        advance(game);
        profile.save(game, now());
    }
}

#[test]
fn a_kill_while_leaving_a_game_keeps_the_game_or_its_loss() {
    let storage = MemoryStorage::default();
    let hooked = Hooked::new(&storage);
    let (mut profile, mut game) = (open(&hooked), branched(1));
    profile.save(&mut game, now());
    for left in kills_during(&storage, &hooked, true, || {
        profile.abandon(&mut game, now())
    }) {
        let mut reopened = open(&left);
        assert_eq!(
            reopened.unfinished().len() as u32 + score(&mut reopened).0,
            1
        );
        let kept = reopened.unfinished().pop().or_else(|| reopened.finished(1));
        assert!(kept.unwrap().history.contains(&branched(1).history));
    }
}

#[test]
fn a_kill_while_branching_loses_at_most_the_new_branch() {
    for (finished, removes) in [(false, true), (false, false), (true, true), (true, false)] {
        let storage = MemoryStorage::default();
        let hooked = Hooked::new(&storage);
        let (mut profile, mut game) = (open(&hooked), branched(1));
        profile.save(&mut game, now());
        if finished {
            profile.abandon(&mut game, now());
        }
        let before = game.history.clone();
        game.history.seek(1);
        branch_off(&mut game.history);
        let after = game.history.clone();
        let kills = kills_during(&storage, &hooked, removes, || {
            profile.save(&mut game, now())
        });
        for (index, left) in kills.iter().enumerate() {
            let mut reopened = open(left);
            let mut games = reopened.unfinished();
            games.extend(reopened.finished(1));
            let wanted = if index + 1 < kills.len() {
                &before
            } else {
                &after
            };
            assert!(games.len() == 1 && games[0].history.contains(wanted));
            assert!(after.contains(&games[0].history));
            assert_eq!(score(&mut reopened), (finished.into(), 0));
            assert_eq!(reopened.take_notices(), []);
        }
    }
}

#[test]
fn a_kill_while_changing_settings_keeps_the_old_or_the_new() {
    let storage = MemoryStorage::default();
    let hooked = Hooked::new(&storage);
    let mut profile = open(&hooked);
    let [old, new] = [0.1, 0.9].map(|volume| Settings {
        volume,
        ..Settings::default()
    });
    profile.set_settings(old.clone());
    for left in kills_during(&storage, &hooked, true, || {
        profile.set_settings(new.clone())
    }) {
        let mut reopened = open(&left);
        assert!([&old, &new].contains(&reopened.settings()));
        assert_eq!(reopened.take_notices(), []);
    }
}

#[test]
fn a_kill_while_importing_keeps_the_old_data_or_its_backup() {
    let mut source = open(&MemoryStorage::default());
    source.save(&mut won(1), now());
    source.save(&mut game(2, 7), now());
    let export = source.export();

    let storage = MemoryStorage::default();
    let hooked = Hooked::new(&storage);
    let mut profile = open(&hooked);
    profile.abandon(&mut game(3, 1), now());
    profile.save(&mut game(4, 2), now());
    for left in kills_during(&storage, &hooked, true, || {
        profile.import_file(&export).unwrap()
    }) {
        let mut reopened = open(&left);
        assert!([(1, 0), (1, 1)].contains(&score(&mut reopened)));
        if let Some(backup) = reopened.latest_backup() {
            reopened.import_file(&read(&left, &backup)).unwrap();
        }
        assert_eq!(score(&mut reopened), (1, 0));
        assert_eq!(reopened.unfinished(), [game(4, 2)]);
    }
}

#[test]
fn a_kill_while_undoing_an_import_leaves_it_undone_or_on_offer() {
    let mut source = open(&MemoryStorage::default());
    source.save(&mut game(2, 7), now());
    let storage = MemoryStorage::default();
    let hooked = Hooked::new(&storage);
    let mut profile = open(&hooked);
    profile.abandon(&mut game(3, 1), now());
    profile.save(&mut game(4, 2), now());
    profile.import_file(&source.export()).unwrap();
    for left in kills_during(&storage, &hooked, true, || profile.undo_import().unwrap()) {
        let mut reopened = open(&left);
        if reopened.latest_backup().is_some() {
            reopened.undo_import().unwrap();
        }
        assert_eq!(score(&mut reopened), (1, 0));
        assert_eq!(reopened.unfinished(), [game(4, 2)]);
    }
}

#[test]
fn a_kill_while_recovering_keeps_the_good_copies_and_the_damaged_files() {
    let storage = MemoryStorage::default();
    let mut profile = open(&storage);
    profile.set_settings(Settings {
        muted: true,
        ..Settings::default()
    });
    profile.save(&mut won(1), now());
    profile.save(&mut game(2, 1), now());
    profile.save(&mut game(2, 2), now());
    let kinds = ["settings", "statistics", "game"];
    for kind in kinds {
        storage
            .write(names(&storage, kind).last().unwrap(), kind.as_bytes())
            .unwrap();
    }
    let hooked = Hooked::new(&storage);
    for left in kills_during(&storage, &hooked, true, || drop(open(&hooked))) {
        let mut reopened = open(&left);
        assert!(reopened.settings().muted);
        assert_eq!(score(&mut reopened), (1, 1));
        assert_eq!(reopened.unfinished(), [game(2, 1)]);
        assert!(kinds.iter().all(|kind| holds(&left, kind.as_bytes())));
    }
}
