//! What results add up to.

use chrono::Days;

use super::support::*;
use crate::{
    profile::{
        Game, GameResult, Help, MemoryStorage, Spell, Storage, Tally, Trend,
        format::{self, FileKind, StampedName},
        ledger::Ledger,
        results::KEPT_WHOLE,
    },
    rules::Difficulty,
};

#[test]
fn help_is_marked_and_a_demonstration_is_not_a_win() {
    let mut profile = open(&MemoryStorage::default());
    let today = now().date_naive();
    for (id, help, seconds, difficulty) in [
        (1, Help::None, 300, Some(Difficulty::Easy)),
        (2, Help::Hints, 100, Some(Difficulty::Easy)),
        (3, Help::Demonstration, 50, Some(Difficulty::Hard)),
        (4, Help::None, 200, None),
    ] {
        let (elapsed, daily) = (
            std::time::Duration::from_secs(seconds),
            Some(today + Days::new(id)),
        );
        profile.save(
            &mut Game {
                help,
                elapsed,
                difficulty,
                daily,
                ..won(id)
            },
            now(),
        );
    }
    let statistics = profile.statistics();
    let all = Tally {
        played: 4,
        won: 3,
        won_with_help: 1,
        streak: 1,
        best_streak: 2,
        best_seconds: Some(200),
        fewest_moves: Some(68),
    };
    assert_eq!(statistics.all(), all);
    let easy = Tally {
        played: 2,
        won: 2,
        streak: 2,
        best_seconds: Some(300),
        ..all
    };
    let hard = Tally {
        played: 1,
        ..Tally::default()
    };
    let graded = Difficulty::ALL.map(|difficulty| statistics.by_difficulty(Some(difficulty)));
    assert_eq!(graded, [easy, Tally::default(), hard]);
    assert_eq!(statistics.by_difficulty(None).best_seconds, Some(200));
    assert_eq!(
        Vec::from_iter(statistics.recent().iter().map(|game| game.id)),
        [4, 3, 2, 1]
    );
    let days_won = [0, 1, 2, 3, 4].map(|day| statistics.won_daily(today + Days::new(day)));
    assert_eq!(days_won, [false, true, true, false, true]);
}

/// Game `n` is a loss if `n` divides by 1000, and every 30th is a daily deal: nine years of them.
pub(super) fn storage_after(games: u32) -> MemoryStorage {
    let win = result_of(won(0));
    let mut ledger = Ledger::default();
    for n in 1..=games {
        ledger.add(GameResult {
            id: n.into(),
            difficulty: Some(Difficulty::ALL[n as usize % 3]),
            daily: (n % 30 == 0).then(|| now().date_naive() + Days::new((n / 30).into())),
            won: n % 1000 != 0,
            seconds: 60 + n,
            ..win
        });
        ledger.fold(KEPT_WHOLE);
    }
    let (storage, contents) = (MemoryStorage::default(), format::encode(&ledger));
    let name = StampedName::new(FileKind::Statistics, 1, &contents);
    storage.write(&name.file(), &contents).unwrap();
    storage
}

#[test]
fn a_hundred_thousand_games_keep_exact_totals_in_little_room() {
    let storage = storage_after(100_000);
    open(&storage).save(&mut won(0), now());
    let mut profile = open(&storage);
    let statistics = profile.statistics().clone();
    let all = Tally {
        played: 100_001,
        won: 99_901,
        won_with_help: 0,
        streak: 1,
        best_streak: 999,
        best_seconds: Some(61),
        fewest_moves: Some(68),
    };
    assert_eq!(statistics.all(), all);
    assert_eq!(
        statistics.by_difficulty(Some(Difficulty::Medium)).played,
        33_334
    );
    assert_eq!(statistics.dailies_won().count(), 3333 - 33);
    assert_eq!(
        (statistics.recent().len(), statistics.recent()[1].id),
        (50, 100_000)
    );
    let bytes: usize = contents(&storage).iter().map(|(_, file)| file.len()).sum();
    // Medals grow with the deals and days won, and have a limit of their own.
    let medals = 2 * serde_json::to_vec(profile.progress()).unwrap().len();
    assert!(
        bytes - medals < 150_000 && medals < 110_000,
        "{bytes}, {medals}"
    );

    let mut elsewhere = open(&MemoryStorage::default());
    elsewhere.import_file(&profile.export()).unwrap();
    assert_eq!(elsewhere.statistics(), &statistics);
}

#[test]
fn a_clock_set_back_loses_no_result_and_keeps_their_order() {
    let storage = storage_after(200);
    open(&storage).abandon(&mut game(0, 1), chrono::DateTime::UNIX_EPOCH);
    let all = open(&storage).statistics().all();
    assert_eq!((all.played, all.streak), (201, 0));
}

#[test]
fn the_last_ten_games_are_set_against_those_before_by_wins_and_then_by_moves() {
    let win = result_of(won(1));
    // Newest first: so many games, won or not, of so many moves.
    let latest = |spells: &[(usize, bool, u32)]| {
        let results = spells.iter().flat_map(|&(games, won, moves)| {
            let position = GameResult {
                counted: false,
                ..win
            };
            [
                vec![GameResult { won, moves, ..win }; games],
                vec![position],
            ]
            .concat()
        });
        Spell::latest(&Vec::from_iter(results))
    };
    let (spell, trend) = latest(&[(1, true, 70), (2, true, 100), (11, false, 9)]);
    assert_eq!((spell.played, spell.won, trend), (10, 3, Trend::TooSoon));
    assert_eq!(spell.average, Some((90, win.seconds)));
    let trend = |spells| latest(spells).1;
    assert!(
        matches!(trend(&[(1, true, 70), (14, false, 9)]), Trend::WinsMore(it) if it.played == 5)
    );
    assert!(matches!(trend(&[(1, false, 9), (19, true, 70)]), Trend::WinsLess(it) if it.won == 10));
    assert_eq!(trend(&[(10, true, 80), (10, true, 95)]), Trend::Shorter(15));
    assert_eq!(trend(&[(10, true, 83), (10, true, 80)]), Trend::Longer(3));
    assert_eq!(trend(&[(10, true, 82), (10, true, 80)]), Trend::Steady);
    assert_eq!(latest(&[]).0.average, None);
}
