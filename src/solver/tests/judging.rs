//! Choices and purposes: each claim is checked by the rules or by a plain search.

use super::{
    plain::{Plain, small_board},
    *,
};
use crate::{
    rules::Suit,
    solver::{Purpose, choices, position::Position, purpose, shortest},
};

fn after(board: &Board, line: &[Move]) -> Board {
    boards_along(board, line).pop().unwrap()
}

fn best_line(board: &Board) -> Vec<Move> {
    let outlook = shortest(board, None, Budget::PAR, &|| false);
    outlook.verdict.line().unwrap().to_vec()
}

/// Small boards, and an opening in which some moves lose.
fn boards_to_judge() -> impl Iterator<Item = Board> {
    let opening = [(7, 6), (9, 8)].map(|(from, to)| Move::new(from, to, 1));
    let small = (0..8).map(small_board);
    small.chain(boards_along(&deal(11), &opening))
}

fn lifted(board: &Board, step: Move) -> &[Card] {
    let column = board.column(step.from);
    &column[column.len() - step.cards..]
}

fn target(board: &Board, step: Move) -> Option<Card> {
    board.column(step.to).last().copied()
}

fn uncovered(board: &Board, step: Move) -> Option<Card> {
    let column = board.column(step.from);
    column.iter().rev().nth(step.cards).copied()
}

#[test]
fn choices_agree_with_a_plain_search() {
    let (mut best, mut wasteful, mut losing) = (0, 0, 0);
    for board in boards_to_judge() {
        let moves = best_line(&board).len();
        let judged = choices(&board, None, Budget::PAR, &|| false);
        assert!(judged.iter().map(|c| c.step).eq(board.legal_moves()));
        let mut plain = Plain::default();
        for choice in judged {
            let next = after(&board, &[choice.step]);
            let verdict = solve(&next, Budget::QUICK, &|| false).verdict;
            if choice.wins.unwrap() {
                assert!(wins(&next, verdict.line().unwrap()));
            } else {
                assert_eq!(verdict, Verdict::Unwinnable, "{next}");
                losing += 1;
            }
            if let Some(is_best) = plain.wins(&Position::new(&next), moves as u32 - 1) {
                assert_eq!(choice.is_best, Some(is_best), "{choice:?} in\n{board}");
                best += usize::from(is_best);
                wasteful += usize::from(!is_best);
            }
        }
    }
    assert!(
        best >= 20 && wasteful >= 20 && losing >= 2,
        "only {best} best, {wasteful} wasteful and {losing} losing moves were compared"
    );
}

#[test]
fn choices_short_of_work_are_unknown_and_never_wrong() {
    let board = deal(2);
    let line = best_line(&board);
    let sure = choices(&board, Some(&line), Budget::PAR, &|| false);
    assert!(sure.iter().all(|c| c.wins.is_some() && c.is_best.is_some()));
    for (positions, known) in [(0, None), (0, Some(&line[..])), (600, None), (1_000, None)] {
        let judged = choices(&board, known, Budget::positions(positions), &|| false);
        assert!(judged.iter().any(|choice| choice.is_best.is_none()));
        for (choice, sure) in judged.iter().zip(&sure) {
            assert!(choice.wins.is_none() || choice.wins == sure.wins);
            assert!(choice.is_best.is_none() || choice.is_best == sure.is_best);
        }
    }
    let stopped = choices(&board, None, Budget::PAR, &|| true);
    assert_eq!(stopped.len(), sure.len());
    assert!(stopped.iter().all(|c| c.wins.or(c.is_best).is_none()));
}

#[test]
fn in_a_lost_deal_no_choice_wins() {
    let judged = choices(&deal(18), None, Budget::PAR, &|| false);
    assert!(!judged.is_empty());
    assert!((judged.iter()).all(|c| c.wins == Some(false) && c.is_best == Some(false)));
    assert_eq!(choices(&deal(46), None, Budget::PAR, &|| false), []);
}

#[test]
fn every_purpose_comes_true_along_its_line() {
    let mut kinds = HashSet::new();
    for start in (1..=5).map(deal) {
        let solution = solve(&start, Budget::QUICK, &|| false);
        let whole = solution.verdict.line().unwrap();
        for (made, board) in boards_along(&start, whole).iter().enumerate() {
            let line = &whole[made..];
            let Some(purpose) = purpose(board, line) else {
                continue;
            };
            let boards = boards_along(board, line);
            let is_true = match purpose {
                Purpose::SendsSuitHome { suit, moves } => {
                    boards.iter().position(|board| board.is_finished(suit)) == Some(moves)
                }
                Purpose::FreesColumn { column, moves } => {
                    boards.iter().position(|b| b.column(column).is_empty()) == Some(moves)
                }
                Purpose::JoinsRun => target(board, line[0])
                    .is_some_and(|parent| lifted(board, line[0])[0].continues(parent)),
                Purpose::Uncovers(card) => {
                    let uses_it = |(then, &step): (&Board, &Move)| {
                        target(then, step) == Some(card) || lifted(then, step).contains(&card)
                    };
                    uncovered(board, line[0]) == Some(card)
                        && boards.iter().zip(line).take(4).skip(1).any(uses_it)
                }
            };
            assert!(is_true, "{purpose:?} for {line:?} in\n{board}");
            kinds.insert(std::mem::discriminant(&purpose));
        }
    }
    assert_eq!(kinds.len(), 4, "every kind of purpose was checked");
}

#[test]
fn a_move_gets_no_credit_for_what_would_happen_without_it() {
    let board =
        board("KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C/AC/KH QH JH TH 9H 8H 7H 6H 5H 4H/AH 2H 3H");
    let (clubs_home, idle) = (Move::new(1, 0, 1), Move::new(3, 4, 1));
    let sends_home = Purpose::SendsSuitHome {
        suit: Suit::Clubs,
        moves: 1,
    };
    assert_eq!(purpose(&board, &[clubs_home, idle]), Some(sends_home));
    assert_eq!(purpose(&board, &[idle, clubs_home]), None);
    assert_eq!(purpose(&board, &[]), None);
    assert_eq!(purpose(&board, &[Move::new(99, 0, 1)]), None);
}
