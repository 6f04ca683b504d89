//! Bests, medals, daily streaks and puzzles.

use chrono::NaiveDate;

use super::support::*;
use crate::{
    profile::{
        Best, Game, Help, KnownPar, Medal, MemoryStorage, Profile, Progress, progress::MAX_DEALS,
    },
    puzzles::PuzzleResult,
    rules::{Deal, DealName},
};

const DEAL: DealName = DealName::Numbered(Deal::FIRST);

fn par(moves: u32, proven: bool) -> KnownPar {
    KnownPar { moves, proven }
}

fn march(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, day).unwrap()
}

/// A gold medal on a daily deal, a helped win of one of PySolFC's, and three puzzles.
fn play(profile: &mut Profile) {
    let daily = Some(march(1));
    profile.save(&mut Game { daily, ..won(1) }, now());
    profile.add_par(DEAL, par(63, true));
    let (deal, help) = ("pysol2400240".parse().ok(), Help::Hints);
    profile.save(
        &mut Game {
            deal,
            help,
            ..won(2)
        },
        now(),
    );
    for (number, feat) in [
        (7, PuzzleResult::FirstTry),
        (3, PuzzleResult::Missed),
        (9, PuzzleResult::Helped),
    ] {
        profile.add_puzzle(number, feat);
    }
}

#[track_caller]
fn assert_played(profile: &mut Profile) {
    let pysol = profile.statistics().recent()[0].deal.unwrap();
    assert_eq!(pysol.to_string(), "pysol2400240");
    let progress = profile.progress();
    assert_eq!(
        progress.best(DEAL),
        Some(Best {
            moves: 68,
            seconds: 102
        })
    );
    assert_eq!(
        (progress.best(pysol), progress.daily_medal(march(1))),
        (None, Some(Medal::Gold))
    );
    assert_eq!(
        Vec::from_iter(progress.medals().into_values()),
        [0, 1, 0, 0]
    );
    assert_eq!(
        progress.puzzles(),
        [
            (7, PuzzleResult::FirstTry),
            (3, PuzzleResult::Missed),
            (9, PuzzleResult::Helped)
        ]
    );
}

#[test]
fn a_medal_goes_by_the_distance_from_par_and_only_a_proof_makes_it_perfect() {
    use Medal::*;
    let earned = [60, 61, 70, 71, 85, 86].map(|moves| Medal::earned(moves, par(60, true)));
    assert_eq!(earned, [Perfect, Gold, Gold, Silver, Silver, Bronze]);
    assert_eq!(Medal::earned(60, par(60, false)), Gold);
}

#[test]
fn a_medal_waits_for_its_par_even_when_its_result_is_only_in_the_totals() {
    let storage = MemoryStorage::default();
    let mut profile = open(&storage);
    profile.save(&mut won(1), now());
    (10..120).for_each(|id| profile.abandon(&mut game(id, 1), now()));
    let mut profile = open(&storage);
    assert_eq!(profile.progress().medals().values().sum::<usize>(), 0);
    assert_eq!(Vec::from_iter(profile.awaiting_par()), [(DEAL, 68)]);
    profile.add_par(DEAL, par(63, true));
    assert_eq!(profile.progress().medals()[&Medal::Gold], 1);
    assert_eq!(profile.awaiting_par().count(), 0);
}

#[test]
fn help_with_a_puzzle_is_remembered_by_every_window_until_it_is_solved() {
    let storage = MemoryStorage::default();
    let [mut one, mut other] = [(); 2].map(|()| open(&storage));
    for _ in 0..2 {
        one.mark_puzzle_helped(7);
        other.add_puzzle(7, PuzzleResult::Missed);
        assert!(open(&storage).progress().is_puzzle_helped(7));
        other.add_puzzle(7, PuzzleResult::Helped);
        assert!(!one.progress().is_puzzle_helped(7));
    }
}

#[test]
fn progress_is_stored_exported_and_outlives_the_results_that_made_it() {
    let storage = MemoryStorage::default();
    play(&mut open(&storage));
    assert_played(&mut open(&storage));

    let elsewhere = MemoryStorage::default();
    open(&elsewhere)
        .import_file(&open(&storage).export())
        .unwrap();
    assert_played(&mut open(&elsewhere));

    let mut profile = open(&storage);
    (10..120).for_each(|id| profile.abandon(&mut game(id, 1), now()));
    assert_eq!(
        open(&storage).progress().daily_medal(march(1)),
        Some(Medal::Gold)
    );
}

/// Never regenerate these.
#[test]
fn statistics_of_version_2_open_whole() {
    assert_played(&mut open(&fixture("statistics-v2")));
    let storage = MemoryStorage::default();
    let export = include_bytes!("../../../tests/fixtures/statistics-v2-export.json");
    open(&storage).import_file(export).unwrap();
    assert_played(&mut open(&storage));
}

#[test]
fn the_wins_of_version_1_are_the_first_bests() {
    let mut profile = open(&fixture("profile-v1"));
    let recent = profile.statistics().recent().to_vec();
    let win = recent.iter().find(|it| it.is_unaided_win()).unwrap();
    assert_eq!(
        profile.progress().best(win.deal.unwrap()).unwrap().moves,
        win.moves
    );
}

#[test]
fn two_windows_keep_each_others_progress_and_an_import_replaces_it_in_both() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (open(&storage), open(&storage));
    let empty = first.export();
    first.add_puzzle(1, PuzzleResult::Missed);
    second.add_puzzle(2, PuzzleResult::FirstTry);
    second.add_par(DEAL, par(65, false));
    first.add_par(DEAL, par(63, true));
    second.add_par(DEAL, par(63, false));
    second.add_puzzle(1, PuzzleResult::FirstTry);
    assert_eq!(
        first.progress().puzzles(),
        [(2, PuzzleResult::FirstTry), (1, PuzzleResult::Solved)]
    );
    assert_eq!(second.progress().par(DEAL), Some(par(63, true)));

    first.import_file(&empty).unwrap();
    second.add_puzzle(5, PuzzleResult::Helped);
    assert_eq!(first.progress().puzzles(), [(5, PuzzleResult::Helped)]);
    first.undo_import().unwrap();
    assert_eq!(second.progress().puzzles().len(), 2);
}

#[test]
fn lessons_merge_across_windows_and_travel_in_an_export() {
    let done = |profile: &mut Profile| {
        ["rules", "mixed", "stuck"].map(|name| profile.progress().is_lesson_done(name))
    };
    let storage = MemoryStorage::default();
    let mut first = open(&storage);
    first.add_lesson("rules");
    // Neither window has seen the other's file.
    let apart = MemoryStorage::default();
    let mut second = open(&apart);
    second.add_lesson("mixed");
    let mut merged = first.progress().clone();
    merged.merge(second.progress().clone());
    assert!(merged.is_lesson_done("rules") && merged.is_lesson_done("mixed"));

    open(&storage).add_lesson("stuck");
    assert_eq!(done(&mut first), [true, false, true]);
    second.import_file(&first.export()).unwrap();
    assert_eq!(done(&mut open(&apart)), [true, false, true]);
}

#[test]
fn the_daily_streak_waits_for_today_and_breaks_on_a_missed_day() {
    let mut profile = open(&MemoryStorage::default());
    for day in [1, 2, 3, 5, 6] {
        let daily = Some(march(day));
        profile.save(
            &mut Game {
                daily,
                ..won(day.into())
            },
            now(),
        );
    }
    let statistics = profile.statistics();
    assert_eq!(
        [6, 7, 8].map(|day| statistics.daily_streak(march(day))),
        [2, 2, 0]
    );
    assert_eq!(statistics.best_daily_streak(), 3);
}

#[test]
fn the_most_deals_that_are_scored_take_under_a_megabyte() {
    let (mut progress, mut win) = (Progress::default(), result_of(won(1)));
    for number in 0..=MAX_DEALS as u32 {
        let deal = Deal::new(2_000_000_000 + number).unwrap().into();
        win.deal = Some(deal);
        progress.add(&win);
        progress.add_par(deal, par(63, true));
    }
    assert_eq!(progress.medals()[&Medal::Gold], MAX_DEALS);
    assert!(serde_json::to_vec(&progress).unwrap().len() < 1_000_000);
}
