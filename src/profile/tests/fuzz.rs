//! Seeded mutation fuzzing of saves, settings, imports, board text and shared games.
//!
//! `SIMPLE_SIMON_FUZZ=N` runs N cases of each in place of 200.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{settings::unusual, support::*};
use crate::{
    profile::{
        Game, MemoryStorage, Profile, Settings, Storage, StorageNotice,
        format::{FileKind, StampedName},
        settings_file::FILE,
    },
    rules::{Board, Card},
    sharing::{self, Shared, SharedItem},
};

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "0", "1", "2", "-1", "11", "255", "0.5", "1e999", "999999999", "2147483648", "4294967295",
    "18446744073709551615", "null", "true", "false", "[]", "{}", "\"\"", "[", "}", ",", ":", "\"",
    "\\", "/*", "//", "#", "\r", "\n", "\0", "“", "'", "\u{feff}", "\u{fe0f}", "♠", "İ", "10H", "KS",
    "hard", "demonstration", "version", "0000", "+262142", "Foundations:",
];

fn mutate(bytes: &mut Vec<u8>, rng: &mut Xoshiro256PlusPlus) {
    let at = rng.random_range(0..=bytes.len());
    let span = at..bytes.len().min(at + rng.random_range(1..40));
    let word = WORDS.choose(rng).unwrap().bytes();
    match rng.random_range(0..16) {
        0 => bytes.truncate(at),
        1 => _ = bytes.drain(span),
        2 => _ = bytes.splice(at..at, bytes[span].repeat(rng.random_range(1..200))),
        3 => _ = bytes.splice(at..span.end.min(at + 1), [rng.random()]),
        4 | 5 => _ = bytes.splice(at..at, word),
        6 => *bytes = bytes.iter().flat_map(|&byte| [byte, 0]).collect(),
        // Replacing a whole word or number often leaves the syntax valid, and so gets deeper.
        kind => {
            let belongs = if kind < 10 {
                u8::is_ascii_alphanumeric
            } else {
                u8::is_ascii_digit
            };
            let start = at + bytes[at..].iter().take_while(|byte| !belongs(byte)).count();
            let end = start
                + bytes[start..]
                    .iter()
                    .take_while(|byte| belongs(byte))
                    .count();
            let word = if kind < 10 { WORDS } else { &WORDS[..12] }
                .choose(rng)
                .unwrap();
            bytes.splice(start..end, word.bytes());
        }
    }
}

/// `check` says whether a file was accepted. Some must be, and some not, or the run proves little.
fn fuzz(sample: &[u8], check: impl Fn(&[u8]) -> bool) {
    let cases = std::env::var("SIMPLE_SIMON_FUZZ").map_or(200, |cases| cases.parse().unwrap());
    let mut accepted = 0;
    for seed in 0..cases {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut file = sample.to_vec();
        (0..rng.random_range(1..=2)).for_each(|_| mutate(&mut file, rng));
        let outcome = catch_unwind(AssertUnwindSafe(|| check(&file)));
        let failure = |_| panic!("case {seed}: {}", file.escape_ascii());
        accepted += u64::from(outcome.unwrap_or_else(failure));
    }
    assert!(0 < accepted && accepted < cases, "{accepted} of {cases}");
}

fn sample() -> MemoryStorage {
    let storage = MemoryStorage::default();
    let mut profile = open(&storage);
    profile.set_settings(unusual());
    let daily = Some(now().date_naive());
    profile.save(&mut Game { daily, ..won(1) }, now());
    profile.abandon(&mut game(2, 1), now());
    profile.save(
        &mut Game {
            daily,
            ..branched(3)
        },
        now(),
    );
    storage
}

/// Every branch and bookmark can be gone to.
fn explore(game: &mut Game) {
    let mut history = game.history.clone();
    for _ in history.branches() {
        let oldest = history.branches()[0];
        assert!(history.go_to_branch(0));
        assert_eq!(
            (history.move_count(), history.board().is_won()),
            (oldest.moves, oldest.won)
        );
    }
    for (index, bookmark) in history.bookmarks().iter().enumerate() {
        assert!(history.go_to_bookmark(index));
        assert_eq!(history.move_count(), bookmark.moves);
    }
    game.history.add_bookmark();
}

/// Whatever was opened, play goes on and is kept.
fn assert_usable(mut profile: Profile, storage: &MemoryStorage) {
    for mut game in profile.unfinished() {
        game.elapsed += std::time::Duration::from_secs(1);
        explore(&mut game);
        profile.save(&mut game, now());
        let mut stored = profile
            .unfinished()
            .into_iter()
            .chain(profile.finished(game.id));
        assert_eq!(stored.next().unwrap().history, game.history);
    }
    for id in profile.finished_ids() {
        if let Some(mut game) = profile.finished(id) {
            explore(&mut game);
            profile.save(&mut game, now());
        }
    }
    let (played, _) = score(&mut profile);
    profile.abandon(&mut game(0xfeed, 1), now());
    let mut reopened = open(storage);
    assert_eq!(reopened.settings(), profile.settings());
    assert_eq!(score(&mut reopened).0, played.saturating_add(1));
    let notices = reopened.take_notices();
    assert!(
        notices
            .iter()
            .all(|notice| matches!(notice, StorageNotice::Newer { .. }))
    );
}

fn check_stored(name: &str, file: &[u8]) -> bool {
    let storage = MemoryStorage::default();
    storage.write(name, file).unwrap();
    let mut profile = open(&storage);
    let accepted = profile.take_notices().is_empty();
    assert!(holds(&storage, file));
    assert!(Settings::VOLUME.contains(&profile.settings().volume));
    assert_usable(profile, &storage);
    accepted
}

fn fuzz_stamped(prefix: &str, subject: FileKind) {
    let storage = sample();
    // Each gets a true checksum, or none would reach the parser.
    fuzz(&read(&storage, &names(&storage, prefix)[0]), |file| {
        check_stored(&StampedName::new(subject, 1, file).file(), file)
    });
}

#[test]
fn games() {
    fuzz_stamped("game", FileKind::Game(3));
}

#[test]
fn version_1_games() {
    let storage = fixture("profile-v1");
    fuzz(&read(&storage, &names(&storage, "game")[2]), |file| {
        check_stored(
            &StampedName::new(FileKind::Game(u64::MAX), 1, file).file(),
            file,
        )
    });
}

#[test]
fn finished_games() {
    let start = MemoryStorage::default();
    open(&start).abandon(&mut branched(1), now());
    let copies = names(&start, "finished");
    fuzz(&read(&start, &copies[0]), |file| {
        let storage = copy(&start);
        storage.remove(&copies[0]).unwrap();
        let name = StampedName::new(FileKind::Finished(1), 1, file).file();
        storage.write(&name, file).unwrap();
        let mut profile = open(&storage);
        let finished = profile.finished(1).unwrap();
        assert!(finished.history.contains(&branched(1).history));
        assert!(holds(&storage, file));
        let accepted = profile.take_notices().is_empty();
        assert_usable(profile, &storage);
        accepted
    });
}

#[test]
fn statistics() {
    fuzz_stamped("statistics", FileKind::Statistics);
}

#[test]
fn a_stamp_with_no_room_after_it_does_not_stop_saving() {
    let storage = sample();
    let good = read(&storage, &names(&storage, "statistics")[0]);
    let last = u64::MAX;
    for (from, to) in [
        ("\"totals_through\":0", format!("\"totals_through\":{last}")),
        (&now().timestamp_millis().to_string(), last.to_string()),
    ] {
        let file = replace(&good, from, &to);
        assert!(!check_stored(
            &StampedName::new(FileKind::Statistics, 1, &file).file(),
            &file
        ));
    }
    let game = read(&storage, &names(&storage, "game")[0]);
    for (subject, file) in [(FileKind::Statistics, good), (FileKind::Game(3), game)] {
        check_stored(&StampedName::new(subject, last, &file).file(), &file);
    }
}

#[test]
fn settings() {
    fuzz(&read(&sample(), FILE), |file| check_stored(FILE, file));
}

#[test]
fn imports() {
    fuzz(&open(&sample()).export(), |file| {
        let storage = MemoryStorage::default();
        let mut profile = open(&storage);
        if profile.import_file(file).is_err() {
            assert_eq!(contents(&storage), []);
            return false;
        }
        assert_eq!(profile.unfinished().len(), 1);
        let export = profile.export();
        assert_eq!(open(&MemoryStorage::default()).import_file(&export), Ok(()));
        assert_usable(profile, &storage);
        true
    });
}

#[test]
fn board_text() {
    let sample = format!("A title\n{}", game(0, 40).history.board());
    fuzz(sample.as_bytes(), |file| {
        let Ok(board) = Board::from_bytes(file) else {
            return false;
        };
        let mut cards = board.columns().concat();
        cards.extend(Card::all().filter(|card| board.is_finished(card.suit)));
        cards.sort();
        assert_eq!(cards, Vec::from_iter(Card::all()));
        assert_eq!(board.to_string().parse(), Ok(board));
        true
    });
}

#[test]
fn shared_games() {
    let arrival = sharing::read(include_bytes!("../../../tests/fixtures/sharing/game.txt"));
    let Ok(SharedItem::Game(game)) = arrival else {
        panic!("{arrival:?}");
    };
    let from_board = Shared {
        deal: None,
        ..game.clone()
    };
    for sample in [
        format!("Look at this game of mine:\n{}", game.text()),
        from_board.text(),
        format!(
            "Look: https://example.org/?lang=da&{}.",
            game.query().unwrap()
        ),
        "I won https://example.org/?daily=2026-12-26 today".into(),
        "Deal pysol2400240".into(),
        include_str!("../../../tests/fixtures/sharing/pysolfc.board").into(),
    ] {
        fuzz(sample.as_bytes(), |file| match sharing::read(file) {
            Ok(SharedItem::Game(game)) => {
                let mut board = game.start.clone();
                assert!(game.moves.iter().all(|&step| board.play(step).is_ok()));
                let again = sharing::read(game.text().as_bytes());
                assert_eq!(again, Ok(SharedItem::Game(game)));
                true
            }
            outcome => outcome.is_ok(),
        });
    }
}
