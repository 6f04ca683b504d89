//! The choice of the next puzzle, with simulated players.

use crate::puzzles::{Level, Puzzle, PuzzleResult, next_puzzle};

/// The puzzles offered to a player whose feats go by the turn and the puzzle's number.
fn offers(turns: usize, result: impl Fn(usize, u32) -> PuzzleResult) -> Vec<u32> {
    let mut tried: Vec<(u32, PuzzleResult)> = Vec::new();
    let mut offer = |turn| {
        let number = next_puzzle(&tried, None);
        assert!((1..=Puzzle::count()).contains(&number));
        assert_ne!(tried.last().map(|&(last, _)| last), Some(number));
        assert!(
            !(tried.iter()).any(|&(it, result)| it == number && result >= PuzzleResult::Solved)
        );
        tried.retain(|&(it, _)| it != number);
        tried.push((number, result(turn, number)));
        number
    };
    (0..turns).map(&mut offer).collect()
}

#[test]
fn a_newcomer_starts_at_one() {
    assert_eq!(next_puzzle(&[], None), 1);
    let unknown = [
        (0, PuzzleResult::Missed),
        (u32::MAX, PuzzleResult::FirstTry),
    ];
    assert_eq!(next_puzzle(&unknown, None), 1);
}

#[test]
fn a_better_feat_leads_to_a_harder_puzzle() {
    let feats = [
        PuzzleResult::Missed,
        PuzzleResult::Helped,
        PuzzleResult::Solved,
        PuzzleResult::FirstTry,
    ];
    let next =
        feats.map(|result| next_puzzle(&[(470, PuzzleResult::FirstTry), (500, result)], None));
    assert_eq!(next, [460, 480, 505, 530]);
}

#[test]
fn first_tries_climb_a_level_in_ten_puzzles() {
    let numbers = offers(30, |_, _| PuzzleResult::FirstTry);
    for (turn, level) in [0, 9, 19, 29].into_iter().zip(Level::ALL) {
        assert_eq!(Puzzle::numbered(numbers[turn]).unwrap().level, level);
    }
}

#[test]
fn offers_settle_at_the_players_strength() {
    for strength in [100, 500, 900] {
        let result = |_, number| match number <= strength {
            true => PuzzleResult::FirstTry,
            false => PuzzleResult::Missed,
        };
        let numbers = offers(80, result);
        let is_near = |number: &u32| number.abs_diff(strength) <= 120;
        assert!(numbers[40..].iter().all(is_near), "{numbers:?}");
    }
}

#[test]
fn a_player_who_misses_everything_gets_the_gentlest_new_ones() {
    assert!(
        offers(40, |_, _| PuzzleResult::Missed)
            .into_iter()
            .eq(1..=40)
    );
}

#[test]
fn a_missed_puzzle_comes_back_after_a_rest() {
    for setback in [PuzzleResult::Missed, PuzzleResult::Helped] {
        let numbers = offers(14, |turn, _| {
            if turn == 3 {
                setback
            } else {
                PuzzleResult::FirstTry
            }
        });
        let turns = (0..14).filter(|&turn| numbers[turn] == numbers[3]);
        assert!(turns.eq([3, 12]), "{numbers:?}");
    }
}

#[test]
fn solved_puzzles_come_back_only_when_no_other_is_left() {
    let mut tried: Vec<_> = (1..=Puzzle::count())
        .map(|it| (it, PuzzleResult::Solved))
        .collect();
    assert_eq!(next_puzzle(&tried, None), 1);
    let last = tried.len() - 1;
    tried[last].1 = PuzzleResult::Missed;
    assert_eq!(next_puzzle(&tried, None), 1);
    tried[last - 1].1 = PuzzleResult::Helped;
    assert_eq!(next_puzzle(&tried, None), tried[last - 1].0);
    tried.remove(6);
    assert_eq!(next_puzzle(&tried, None), 7);
}

#[test]
fn feats_are_stored_by_these_names() {
    let feats = [
        PuzzleResult::Missed,
        PuzzleResult::Helped,
        PuzzleResult::Solved,
        PuzzleResult::FirstTry,
    ];
    let stored = serde_json::to_string(&feats).unwrap();
    assert_eq!(stored, r#"["missed","helped","solved","firsttry"]"#);
}
