use super::*;
use crate::{
    rules::Difficulty,
    solver::{find_deal, grade},
};

#[test]
fn found_deals_are_winnable_of_their_grade_and_follow_from_the_seed() {
    for wanted in Difficulty::ALL {
        let found = [0, 1, u64::MAX].map(|seed| find_deal(wanted, seed, &|| false).unwrap());
        for deal in found {
            assert_eq!(grade(&Board::deal(deal), &|| false), Some(wanted));
        }
        assert_eq!(HashSet::from(found).len(), 3);
        assert_eq!(find_deal(wanted, 0, &|| false), Some(found[0]));
        assert_eq!(find_deal(wanted, 0, &|| true), None);
    }
}

#[test]
fn only_a_proven_win_has_a_grade() {
    assert_eq!(grade(&deal(6), &|| false), None);
    assert_eq!(grade(&deal(2), &|| true), None);
}

#[test]
fn each_grade_has_a_fair_share_of_deals() {
    let grades: Vec<_> = (31..=75)
        .filter_map(|n| grade(&deal(n), &|| false))
        .collect();
    for difficulty in Difficulty::ALL {
        let share = grades.iter().filter(|&&grade| grade == difficulty).count();
        assert!(share * 8 >= grades.len(), "{share} are {difficulty:?}");
    }
}
