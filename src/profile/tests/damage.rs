//! Damaged files, newer files, and storage that refuses.

use super::support::*;
use crate::file_error::FileErrorKind;
use crate::profile::{
    MemoryStorage, Profile, SaveError, Settings, Storage, StorageNotice, results::KEPT_WHOLE,
};

const KINDS: [&str; 4] = ["settings", "statistics", "game", "finished"];

fn muted() -> Settings {
    Settings {
        muted: true,
        ..Settings::default()
    }
}

fn play(profile: &mut Profile) {
    profile.set_settings(muted());
    profile.save(&mut won(1), now());
    (1..=3).for_each(|moves| profile.save(&mut game(2, moves), now()));
}

fn played() -> MemoryStorage {
    let storage = MemoryStorage::default();
    play(&mut open(&storage));
    storage
}

fn assert_whole(profile: &mut Profile, moves: usize) {
    assert_eq!(profile.settings(), &muted());
    assert_eq!(score(profile), (1, 1));
    assert_eq!(profile.unfinished(), [game(2, moves)]);
    assert_eq!(
        profile.finished(1).unwrap().history.turns(),
        won(1).history.turns()
    );
}

#[test]
fn any_one_damaged_file_is_set_aside_and_costs_at_most_a_move() {
    let start = played();
    let latest_move = names(&start, "game").pop().unwrap();
    for (file, good) in contents(&start) {
        let cuts = [0, 1, good.len() / 2, good.len() - 2].map(|length| good[..length].to_vec());
        let mut damages = Vec::from(cuts);
        damages.extend([vec![0; good.len()], vec![0xff; 9], b"[".repeat(1000)]);
        // Still valid, so only the checksum tells.
        if !file.starts_with("settings") {
            damages.push(replace(&good, "\"deal\":1", "\"deal\":7"));
        }
        for damaged in damages {
            let storage = copy(&start);
            storage.write(&file, &damaged).unwrap();
            let mut profile = open(&storage);
            assert_whole(&mut profile, if file == latest_move { 2 } else { 3 });
            let (file, recovered) = (file.clone(), true);
            assert_eq!(
                profile.take_notices(),
                [StorageNotice::Damaged { file, recovered }]
            );
            profile.save(&mut won(2), now());
            assert!(holds(&storage, &damaged));
            assert_eq!(open(&storage).take_notices(), []);
        }
    }
}

#[test]
fn recovered_statistics_and_settings_have_two_copies_again() {
    let storage = played();
    for round in 0..3 {
        for kind in ["settings", "statistics"] {
            storage
                .write(&names(&storage, kind)[round % 2], b"?")
                .unwrap();
        }
        assert_whole(&mut open(&storage), 3);
    }
}

#[test]
fn with_no_good_copy_the_player_is_told_and_starts_afresh() {
    let storage = played();
    let files = storage.list().unwrap();
    for file in &files {
        storage.write(file, file.as_bytes()).unwrap();
    }
    let mut profile = open(&storage);
    let notices = profile.take_notices();
    assert_eq!(notices.len(), files.len());
    play(&mut profile);
    assert_whole(&mut open(&storage), 3);
    for file in files {
        assert!(holds(&storage, file.as_bytes()));
        assert!(notices.contains(&StorageNotice::Damaged {
            file,
            recovered: false
        }));
    }
}

fn from_the_future(file: &[u8]) -> Vec<u8> {
    replace(file, ",", "0, \"later\": true,")
}

#[test]
fn newer_files_are_left_untouched() {
    for kind in KINDS {
        let storage = played();
        let files = names(&storage, kind);
        for file in &files {
            storage
                .write(file, &from_the_future(&read(&storage, file)))
                .unwrap();
        }
        let before = copy(&storage);
        let mut profile = open(&storage);
        let export = profile.export();
        play(&mut profile);
        profile.set_settings(Settings {
            volume: 0.0,
            ..muted()
        });
        profile.save(&mut won(2), now());
        profile.import_file(&export).unwrap();
        let notices = profile.take_notices();
        assert_eq!(notices.len(), files.len());
        for file in files {
            assert_eq!(read(&storage, &file), read(&before, &file));
            assert!(notices.contains(&StorageNotice::Newer { file }));
        }
    }
}

#[test]
fn results_made_beside_statistics_out_of_reach_are_added_to_them_later() {
    let storage = played();
    let before = copy(&storage);
    let files = names(&storage, "statistics");
    for file in &files {
        storage
            .write(file, &from_the_future(&read(&before, file)))
            .unwrap();
    }
    let mut profile = open(&storage);
    let games = KEPT_WHOLE as u32 + 2;
    (0..games).for_each(|id| profile.abandon(&mut game(100 + u64::from(id), 1), now()));
    for file in &files {
        storage.write(file, &read(&before, file)).unwrap();
    }
    assert_eq!(score(&mut open(&storage)), (games + 1, 1));
}

#[test]
fn files_that_cannot_be_read_are_never_replaced() {
    let storage = played();
    let before = contents(&storage);
    let hooked = Hooked::new(&storage);
    hooked.refuse(&[Operation::Read]);
    let mut profile = open(&hooked);
    assert_eq!(profile.take_notices().len(), before.len());
    profile.set_settings(Settings {
        volume: 0.0,
        ..muted()
    });
    profile.save(&mut won(3), now());
    assert!(
        before
            .iter()
            .all(|(file, bytes)| read(&storage, file) == *bytes)
    );
    assert_eq!(score(&mut open(&storage)), (2, 2));
}

#[test]
fn storage_that_refuses_gives_one_notice_each_time_and_catches_up_later() {
    use Operation::*;
    let (full, read_only, blocked) = (&[Write], &[Write, Remove], &[List, Read, Write, Remove]);
    for refused in [&full[..], read_only, blocked] {
        let storage = MemoryStorage::default();
        let hooked = Hooked::new(&storage);
        hooked.refuse(refused);
        let mut profile = open(&hooked);
        play(&mut profile);
        assert_whole(&mut profile, 3);
        let mut elsewhere = open(&MemoryStorage::default());
        elsewhere.import_file(&profile.export()).unwrap();
        assert_whole(&mut elsewhere, 3);
        let (cause, detail) = (FileErrorKind::NotAllowed, "refused".into());
        assert_eq!(
            profile.take_notices(),
            [StorageNotice::CannotSave(SaveError { cause, detail })]
        );

        hooked.refuse(&[]);
        profile.save(&mut game(2, 4), now());
        assert_whole(&mut open(&storage), 4);
        assert_eq!(storage.list().unwrap().len(), 8);
        assert_eq!(
            (profile.take_notices(), profile.save_error()),
            (vec![], None)
        );

        hooked.refuse(refused);
        profile.save(&mut game(2, 5), now());
        assert_eq!(
            profile.take_notices().len(),
            1,
            "a second failure is told too"
        );
    }
}

#[test]
fn a_full_disk_keeps_what_was_saved() {
    let storage = played();
    let before = contents(&storage);
    let hooked = Hooked::new(&storage);
    let mut profile = open(&hooked);
    hooked.refuse(&[Operation::Write]);
    (4..9).for_each(|moves| profile.save(&mut game(2, moves), now()));
    profile.save(&mut won(2), now());
    profile.set_settings(Settings::default());
    drop(profile);
    assert_eq!(contents(&storage), before);
}

#[test]
fn damage_on_a_read_only_disk_is_told_once_and_stays_in_place() {
    let storage = played();
    for kind in KINDS {
        storage
            .write(names(&storage, kind).last().unwrap(), b"?")
            .unwrap();
    }
    let before = contents(&storage);
    let hooked = Hooked::new(&storage);
    hooked.refuse(&[Operation::Write, Operation::Remove]);
    let mut profile = open(&hooked);
    assert_whole(&mut profile, 2);
    (2..5).for_each(|id| profile.save(&mut won(id), now()));
    profile.set_settings(Settings::default());
    assert_eq!(profile.take_notices().len(), KINDS.len() + 1);
    assert_eq!(contents(&storage), before);
}
