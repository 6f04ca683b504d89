use std::cell::Cell;

use simple_simon::{
    rules::Board,
    solver::{Budget, Solution, Verdict, solve},
};

use crate::fixtures::{board, deal, verdicts};

const AMPLE: Budget = Budget::positions(2_000_000);

fn solved(board: &Board, budget: Budget) -> Solution {
    solve(board, budget, &|| false)
}

/// The length of a line, which must win.
fn length_of_win(mut board: Board, verdict: Verdict) -> usize {
    let Verdict::Winnable(line) = verdict else {
        panic!("{verdict:?} for\n{board}");
    };
    line.iter().for_each(|&step| board.play(step).unwrap());
    assert!(board.is_won());
    line.len()
}

#[test]
fn verdicts_match_the_reference() {
    let lost_or_early = |row: &(u32, &str, _)| row.0 <= 300 || row.1 == "unwinnable";
    for (number, expected, _) in verdicts().filter(lost_or_early) {
        let verdict = solved(&deal(number), AMPLE).verdict;
        if expected == "unwinnable" {
            assert_eq!(verdict, Verdict::Unwinnable, "deal {number}");
        } else {
            // Deal 30, which the reference leaves open, is among these.
            length_of_win(deal(number), verdict);
        }
    }
}

#[test]
fn a_deal_with_too_many_positions_to_visit_is_proven_lost() {
    let solution = solved(&deal(3044), Budget::positions(50_000));
    assert_eq!(solution.verdict, Verdict::Unwinnable);
}

#[test]
fn lost_deals_that_the_quick_way_cannot_refute_are_decided() {
    for number in [23_702, 91_762] {
        assert_eq!(solved(&deal(number), AMPLE).verdict, Verdict::Unwinnable);
    }
}

#[test]
fn a_lost_deal_with_more_positions_than_a_search_holds_is_decided() {
    assert_eq!(solved(&deal(835_518), AMPLE).verdict, Verdict::Unwinnable);
}

#[test]
#[ignore = "takes minutes unless built with --release"]
fn the_other_deals_that_need_a_sweep_are_decided() {
    for number in [520_157, 661_882, 964_126] {
        assert_eq!(solved(&deal(number), AMPLE).verdict, Verdict::Unwinnable);
    }
}

#[test]
#[ignore = "takes minutes unless built with --release"]
fn a_lopsided_board_is_won() {
    let board: Board = include_str!("../fixtures/lopsided.board").parse().unwrap();
    length_of_win(board.clone(), solved(&board, AMPLE).verdict);
}

#[test]
fn shortening_beats_the_first_line_and_the_reference() {
    let length = |budget| length_of_win(deal(1), solved(&deal(1), budget).verdict);
    assert!(length(AMPLE.shortened()) < length(AMPLE).min(68));
}

#[test]
fn a_budget_always_gives_the_same_solution() {
    assert_eq!(solved(&deal(30), AMPLE), solved(&deal(30), AMPLE));
}

#[test]
fn a_spent_budget_is_undecided_never_unwinnable() {
    for positions in [0, 1, 40] {
        for number in [1, 850] {
            let solution = solved(&deal(number), Budget::positions(positions));
            assert_eq!(solution.verdict, Verdict::Undecided);
            assert_eq!(solution.positions, positions);
        }
    }
}

#[test]
fn a_stopped_search_gives_the_best_that_it_has() {
    assert_eq!(solve(&deal(2), AMPLE, &|| true).verdict, Verdict::Undecided);

    let asked = Cell::new(0);
    let soon = || asked.replace(asked.get() + 1) == 20;
    let solution = solve(&deal(2), AMPLE.shortened(), &soon);
    assert_eq!(asked.get(), 21, "one yes is enough");
    assert!(solution.positions < 20_000);
    length_of_win(deal(2), solution.verdict);
}

#[test]
fn unusual_boards_are_solved() {
    let one_suit_upside_down = "AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC";
    for (columns, moves) in [
        ("", 0),
        ("KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C/AC", 1),
        (one_suit_upside_down, 13),
    ] {
        let verdict = solved(&board(columns), AMPLE.shortened()).verdict;
        assert_eq!(length_of_win(board(columns), verdict), moves, "{columns}");
    }
    let one_column = ["C", "D", "H", "S"].map(|suit| one_suit_upside_down.replace('C', suit));
    let board = board(&one_column.join(" "));
    length_of_win(board.clone(), solved(&board, AMPLE).verdict);
}
