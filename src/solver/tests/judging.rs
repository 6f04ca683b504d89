//! Choices, reasons and purposes: each claim is checked by the rules or by a plain search.

use super::{
    plain::{Plain, small_board},
    *,
};
use crate::{
    rules::Suit,
    solver::{Choice, Purpose, Reason, choices, position::Position, purpose, reason, shortest},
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

fn empty_columns(board: &Board) -> usize {
    board.columns().iter().filter(|c| c.is_empty()).count()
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

/// Whether what a reason says of the played move is true of this one.
fn is_true_of(reason: Reason, board: &Board, step: Move) -> bool {
    let next = after(board, &[step]);
    match reason {
        Reason::SpentLastEmptyColumn => empty_columns(board) == 1 && empty_columns(&next) == 0,
        Reason::CoveredOnlyFree(card) => {
            let free = |board: &Board| {
                let ends = board.columns().iter().filter_map(|column| column.last());
                ends.filter(|end| end.rank == card.rank).count()
            };
            next.column(step.to).contains(&card)
                && target(board, step) == Some(card)
                && (free(board), free(&next)) == (1, 0)
        }
        Reason::SplitRun => step.cards < board.run_len(step.from),
        Reason::OnlySomeWon { .. } => {
            solve(&next, Budget::QUICK, &|| false).verdict == Verdict::Unwinnable
        }
    }
}

/// Checks what a reason says of the better line, and of the other moves.
fn check_the_rest(reason: Reason, board: &Board, played: Move, better: &[Move]) {
    let boards = boards_along(board, better);
    let mut turns = boards.iter().zip(better.iter().copied());
    let same_place = turns.find(|&(then, step)| target(then, step) == target(board, played));
    match reason {
        Reason::SpentLastEmptyColumn | Reason::CoveredOnlyFree(_) => {
            let (then, step) = same_place.unwrap();
            assert_ne!(lifted(then, step)[0], lifted(board, played)[0]);
            if reason == Reason::SpentLastEmptyColumn {
                assert_eq!(
                    empty_columns(then),
                    1,
                    "another column would do in\n{board}"
                );
            }
        }
        Reason::SplitRun => {}
        Reason::OnlySomeWon { won, of } => {
            let mut seen = HashSet::from([in_any_order(board)]);
            let mut others = successors(board);
            others.retain(|next| seen.insert(in_any_order(next)));
            assert_eq!(others.len(), of);
            others.retain(|next| {
                solve(next, Budget::QUICK, &|| false)
                    .verdict
                    .line()
                    .is_some()
            });
            assert_eq!(others.len(), won);
        }
    }
}

#[test]
fn every_reason_is_true_of_the_move_and_of_no_good_one() {
    let along_a_win = boards_along(&deal(11), &best_line(&deal(11)));
    let mut kinds = HashSet::new();
    for board in boards_to_judge().chain(along_a_win.into_iter().take(30).step_by(3)) {
        let better = best_line(&board);
        let judged = choices(&board, Some(&better), Budget::PAR, &|| false);
        assert_eq!(reason(&board, better[0], &better, &judged), None);
        for played in judged.iter().filter(|choice| choice.is_best == Some(false)) {
            let is_good = |choice: &&Choice| match played.wins.unwrap() {
                true => choice.is_best.unwrap(),
                false => choice.wins.unwrap(),
            };
            for known in [&judged[..], &[]] {
                let Some(reason) = reason(&board, played.step, &better, known) else {
                    continue;
                };
                let case = format!("{reason:?} for {played:?} in\n{board}");
                assert!(is_true_of(reason, &board, played.step), "{case}");
                let good = known.iter().filter(is_good).map(|choice| choice.step);
                for good in good.chain([better[0]]) {
                    assert!(!is_true_of(reason, &board, good), "{good:?}: {case}");
                }
                check_the_rest(reason, &board, played.step, &better);
                kinds.insert(std::mem::discriminant(&reason));
            }
        }
    }
    assert_eq!(kinds.len(), 4, "every kind of reason was checked");
}

#[test]
fn there_is_no_reason_for_an_illegal_move_or_without_a_better_win() {
    let board = board("KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C/AC");
    let (split, better) = (Move::new(0, 2, 2), [Move::new(1, 0, 1)]);
    assert_eq!(reason(&board, split, &better, &[]), Some(Reason::SplitRun));
    for illegal in [Move::new(0, 1, 2), Move::new(99, 0, 1), Move::new(0, 99, 1)] {
        assert_eq!(reason(&board, illegal, &better, &[]), None);
        assert_eq!(reason(&board, split, &[illegal], &[]), None);
    }
    assert_eq!(reason(&board, split, &[], &[]), None);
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
