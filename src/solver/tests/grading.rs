use super::*;
use crate::{
    rules::Difficulty,
    solver::{find_deal, grade::games_won, grade_winnable, mix::deals},
};

/// The grade of a board that is proven winnable.
fn grade(board: &Board) -> Option<Difficulty> {
    let verdict = solve(board, Budget::QUICK, &|| false).verdict;
    matches!(verdict, Verdict::Winnable(_)).then(|| grade_winnable(board))
}

#[test]
fn found_deals_are_winnable_of_their_grade_and_follow_from_the_seed() {
    for wanted in Difficulty::ALL {
        let found = [0, 1, u64::MAX].map(|seed| find_deal(wanted, seed, &|| false).unwrap());
        for deal in found {
            assert_eq!(grade(&Board::deal(deal)), Some(wanted));
        }
        assert_eq!(HashSet::from(found).len(), 3);
        assert_eq!(find_deal(wanted, 0, &|| false), Some(found[0]));
        assert_eq!(find_deal(wanted, 0, &|| true), None);
    }
}

#[test]
fn a_lost_deal_is_never_found_although_the_simple_player_finds_it_hard() {
    let starts_lost = |&seed: &u64| {
        let first = Board::deal(deals(seed).next().unwrap());
        grade(&first).is_none() && grade_winnable(&first) == Difficulty::Hard
    };
    let seed = (0..100).find(starts_lost).unwrap();
    let found = find_deal(Difficulty::Hard, seed, &|| false).unwrap();
    assert_eq!(grade(&Board::deal(found)), Some(Difficulty::Hard));
}

#[test]
fn each_grade_has_a_fair_share_of_deals() {
    let grades: Vec<_> = (31..=75).filter_map(|n| grade(&deal(n))).collect();
    for difficulty in Difficulty::ALL {
        let share = grades.iter().filter(|&&grade| grade == difficulty).count();
        assert!(share * 8 >= grades.len(), "{share} are {difficulty:?}");
    }
}

/// Statistics are kept by grade, so a deal keeps its grade from release to release.
#[test]
fn grades_never_change() {
    let letter = |number| match grade_winnable(&deal(number)) {
        Difficulty::Easy => 'E',
        Difficulty::Medium => 'M',
        Difficulty::Hard => 'H',
    };
    assert_eq!(
        String::from_iter((1..=30).map(letter)),
        "HHEEMHEMMMMMEEEMEHEMMEEEHMEHMH"
    );
}

/// A change to the simple player shows here even when it moves none of the deals above.
#[test]
fn the_simple_player_never_changes() {
    let numbers = [1, 2, 3, 4, 5, 7, 8, 9, 1_000_000, 2_147_483_647];
    assert_eq!(
        numbers.map(|n| games_won(&deal(n))),
        [1, 0, 18, 18, 10, 22, 10, 15, 8, 24]
    );
}
