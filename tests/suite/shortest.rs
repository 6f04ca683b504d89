use std::cell::Cell;

use simple_simon::solver::{Budget, Outlook, Verdict, shortest};

use crate::fixtures::{after, board, deal, shortest_wins, win_of_deal_1};

const AMPLE: Budget = Budget::positions(2_000_000);

/// The shortest and the longest that a shortest win may be. The line must win.
fn range(number: u32, outlook: &Outlook) -> (usize, usize) {
    assert!(after(&deal(number), outlook.verdict.line().unwrap()).is_won());
    outlook.moves_left().unwrap().into_inner()
}

#[test]
fn the_reference_lies_in_every_range_and_equals_what_is_proven() {
    let mut proven = 0;
    for (number, moves) in shortest_wins().take(60) {
        let outlook = shortest(&deal(number), None, Budget::positions(12_000), &|| false);
        if outlook.verdict != Verdict::Undecided {
            let (least, most) = range(number, &outlook);
            assert!((least..=most).contains(&moves), "deal {number}");
            assert_eq!(outlook.proven_moves_left().is_some(), least == most);
            proven += usize::from(least == most);
        }
    }
    assert!(proven >= 12, "only {proven} were proven");
}

#[test]
fn a_known_win_is_improved_on_or_kept_and_any_other_line_is_ignored() {
    let win = win_of_deal_1();
    let from = |known, budget| shortest(&deal(1), Some(known), budget, &|| false);
    assert_eq!(range(1, &from(&win, AMPLE)), (63, 63));

    let no_work = Budget::positions(0);
    assert_eq!(from(&win, no_work).verdict.line().map(<[_]>::len), Some(68));
    for no_win in [&win[..67], &win[1..], &[]] {
        assert_eq!(from(no_win, no_work).verdict, Verdict::Undecided);
    }
}

#[test]
fn a_stopped_proof_gives_its_range() {
    let asked = Cell::new(0);
    let soon = || asked.replace(asked.get() + 1) == 20;
    let outlook = shortest(&deal(12), None, AMPLE, &soon);
    assert_eq!(asked.get(), 21, "one yes is enough");
    let (least, most) = range(12, &outlook);
    assert!(least < 62 && most >= 62 && outlook.proven_moves_left().is_none());
}

#[test]
fn a_budget_always_gives_the_same_outlook() {
    let outlook = || shortest(&deal(3), None, AMPLE, &|| false);
    assert_eq!(outlook(), outlook());
}

#[test]
fn a_lost_deal_has_no_length_and_a_won_board_has_none_left() {
    let lost = shortest(&deal(6), None, AMPLE, &|| false);
    assert_eq!((lost.at_least, lost.moves_left()), (0, None));
    assert_eq!(lost.verdict, Verdict::Unwinnable);
    let won = shortest(&board(""), None, AMPLE, &|| false);
    assert_eq!(won.proven_moves_left(), Some(0));
}
