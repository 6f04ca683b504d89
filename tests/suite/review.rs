use std::cell::Cell;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IteratorRandom};
use simple_simon::{
    rules::{Board, Move, Refusal},
    solver::{Budget, Outlook, Verdict, review, solve},
};

use crate::fixtures::{after, deal, loss_of_deal_2, review_of_deal_1, win_of_deal_1};

const AMPLE: Budget = Budget::positions(10_000_000);

/// In the order of the game. Every line must win from its position.
fn outlooks(start: &Board, moves: &[Move], budget: Budget) -> Vec<Outlook> {
    let mut judged: Vec<_> = review(start, moves, budget, &|| false).unwrap().collect();
    judged.reverse();
    assert!(judged.iter().map(|j| j.moves_made).eq(0..=moves.len()));
    let mut board = start.clone();
    for (made, judged) in judged.iter().enumerate() {
        board = after(&board, &moves[made.saturating_sub(1)..made]);
        if let Some(line) = judged.outlook.verdict.line() {
            assert!(after(&board, line).is_won(), "after move {made}");
        }
    }
    judged.into_iter().map(|judged| judged.outlook).collect()
}

#[test]
fn the_win_of_deal_1_has_exactly_the_reference_slips() {
    let outlooks = outlooks(&deal(1), &win_of_deal_1(), AMPLE);
    assert_eq!(outlooks[0].proven_moves_left(), Some(63));
    let judged = outlooks.windows(2).map(|pair| {
        let cost = pair[0].cost(&pair[1]).unwrap();
        assert_eq!(cost.start(), cost.end());
        (pair[1].proven_moves_left().unwrap(), *cost.end())
    });
    assert_eq!(Vec::from_iter(judged), review_of_deal_1());
}

#[test]
fn short_of_work_the_reference_lies_in_every_range() {
    for positions in [0, 3_000] {
        let outlooks = outlooks(&deal(1), &win_of_deal_1(), Budget::positions(positions));
        assert_eq!(outlooks[0].proven_moves_left(), None);
        for (pair, (left, cost)) in outlooks.windows(2).zip(review_of_deal_1()) {
            assert!(pair[1].moves_left().unwrap().contains(&left));
            assert!(pair[0].cost(&pair[1]).unwrap().contains(&cost));
        }
    }
}

#[test]
fn a_lost_game_is_winnable_up_to_the_move_that_lost_it() {
    let (moves, losing) = loss_of_deal_2();
    let outlooks = outlooks(&deal(2), &moves, AMPLE);
    assert_eq!(outlooks[0].proven_moves_left(), Some(54));
    let (before, since) = outlooks.split_at(losing);
    assert!(before.iter().all(|o| o.proven_moves_left().is_some()));
    assert!(since.len() > 1 && since.iter().all(|o| o.verdict == Verdict::Unwinnable));
    assert_eq!(before[losing - 1].cost(&since[0]), None);
    for (made, expected) in [(losing - 1, false), (losing, true)] {
        let verdict = solve(&after(&deal(2), &moves[..made]), AMPLE, &|| false).verdict;
        assert_eq!(verdict == Verdict::Unwinnable, expected);
    }
}

#[test]
fn a_lost_deal_is_lost_throughout() {
    let moves = Vec::from_iter(deal(18).legal_moves().take(1));
    let verdicts = outlooks(&deal(18), &moves, AMPLE).into_iter();
    assert!(
        verdicts
            .map(|o| o.verdict)
            .eq([Verdict::Unwinnable, Verdict::Unwinnable])
    );
}

/// The win of deal 1, with random moves made and taken back after move 40.
fn rambling_win(detour: usize) -> Vec<Move> {
    let mut moves = win_of_deal_1();
    let mut board = after(&deal(1), &moves[..40]);
    let mut random = Random::seed_from_u64(1);
    let back = |step: &Move| Move::new(step.to, step.from, step.cards);
    let mut there = Vec::new();
    while there.len() < detour / 2 {
        let step = board.legal_moves().choose(&mut random).unwrap();
        let next = after(&board, &[step]);
        let mut again = next.clone();
        if again.play(back(&step)).is_ok() && again == board {
            there.push(step);
            board = next;
        }
    }
    let and_back: Vec<Move> = there.iter().rev().map(back).collect();
    moves.splice(40..40, [there, and_back].concat());
    moves
}

#[test]
fn a_game_of_5000_moves_is_judged_to_its_start_and_its_costs_add_up() {
    let moves = rambling_win(5_000 - 68);
    assert_eq!(moves.len(), 5_000);
    let outlooks = outlooks(&deal(1), &moves, AMPLE);
    assert_eq!(outlooks[0].proven_moves_left(), Some(63));
    let cost = |pair: &[Outlook]| *pair[0].cost(&pair[1]).unwrap().start();
    assert_eq!(outlooks.windows(2).map(cost).sum::<usize>(), 5_000 - 63);
}

#[test]
fn with_no_work_to_spare_the_lines_of_a_long_game_stay_short() {
    let outlooks = outlooks(&deal(1), &rambling_win(400), Budget::positions(0));
    assert!((outlooks.iter()).all(|outlook| *outlook.moves_left().unwrap().end() <= 100));
}

#[test]
fn a_stopped_review_ends_with_what_it_has_settled() {
    let stopped = Cell::new(false);
    let stop = || stopped.get();
    let mut review = review(&deal(1), &win_of_deal_1(), AMPLE, &stop).unwrap();
    assert_eq!(review.nth(9).unwrap().moves_made, 59);
    stopped.set(true);
    let rest: Vec<_> = review.by_ref().collect();
    assert!(rest.len() < 59 && review.next().is_none());
    assert!(rest.iter().all(|j| j.outlook.proven_moves_left().is_some()));
}

#[test]
fn an_illegal_move_is_named() {
    let mut moves = win_of_deal_1();
    moves[4] = Move::new(99, 0, 1);
    let error = review(&deal(1), &moves, AMPLE, &|| false).err().unwrap();
    assert_eq!((error.index, error.refusal), (4, Refusal::NoSuchCards));
    assert!(error.to_string().starts_with("move 5 is not legal: "));
}
