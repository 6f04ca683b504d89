use std::collections::HashSet;

use proptest::prelude::*;
use simple_simon::rules::{Board, Card, Deal, DealError, History, Move, Refusal, Suit};

use crate::fixtures::{board, deal, seeded, verdicts, win_of_deal_1};

#[test]
fn deals_match_the_reference_boards() {
    let examples: Vec<&str> = include_str!("../fixtures/boards.txt")
        .split("# deal ")
        .skip(1)
        .collect();
    assert_eq!(examples.len(), 6);
    for example in examples {
        let (number, text) = example.split_once('\n').unwrap();
        assert_eq!(
            deal(number.parse().unwrap()).to_string().trim(),
            text.trim()
        );
    }
}

#[test]
fn deal_numbers_are_checked() {
    assert_eq!(" #24 ".parse(), Ok(Deal::new(24).unwrap()));
    for text in ["0", "-1", "2147483648", "99999999999999999999"] {
        assert_eq!(text.parse::<Deal>(), Err(DealError::OutOfRange), "{text}");
    }
    for text in ["", "one", "1.5", "#"] {
        assert_eq!(text.parse::<Deal>(), Err(DealError::NotANumber), "{text}");
    }
}

#[test]
fn unwinnable_deals_reach_the_reference_number_of_positions() {
    let key = |board: &Board| {
        let mut columns = board.columns().clone();
        columns.sort();
        columns
    };
    let counted: Vec<_> = verdicts()
        .filter_map(|(n, _, count)| Some((n, count?)))
        .collect();
    assert_eq!(counted.len(), 56);
    for (number, expected) in counted {
        let mut seen = HashSet::from([key(&deal(number))]);
        let mut open = vec![deal(number)];
        while let Some(board) = open.pop() {
            for step in board.legal_moves() {
                let mut next = board.clone();
                next.play(step).unwrap();
                if seen.insert(key(&next)) {
                    open.push(next);
                }
            }
        }
        assert_eq!(seen.len(), expected, "deal {number}");
    }
}

#[test]
fn the_reference_line_wins_deal_1() {
    let mut board = deal(1);
    for step in win_of_deal_1() {
        assert!(!board.is_won());
        board.play(step).unwrap();
    }
    assert!(board.is_won());
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let start =
        board("KH QH JH TH 9H 8H 7H/KC QC JC TC 9C 8C 7C 6C/5H 4C 3H/6H 4H AH/5C 3C 2C 2H/AC");
    let wrong_rank = Refusal::WrongRank {
        card: start.column(2)[2],
        onto: start.column(1)[7],
    };
    for (step, refusal) in [
        (Move::new(2, 1, 3), Refusal::MixedSuits),
        (Move::new(3, 0, 3), Refusal::Buried),
        (Move::new(2, 3, 1), Refusal::OnAce),
        (Move::new(2, 1, 1), wrong_rank),
        (Move::new(2, 2, 1), Refusal::SameColumn),
        (Move::new(2, 1, 0), Refusal::NoSuchCards),
        (Move::new(9, 1, 1), Refusal::NoSuchCards),
        (Move::new(10, 1, 1), Refusal::NoSuchCards),
        (Move::new(2, 10, 1), Refusal::NoSuchCards),
    ] {
        let mut board = start.clone();
        assert_eq!(board.play(step), Err(refusal), "{step:?}");
        assert_eq!(board, start);
    }
}

#[test]
fn a_finished_run_leaves_when_it_is_uncovered() {
    let mut board =
        board("KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH KC/QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC");
    board.play(Move::new(0, 2, 1)).unwrap();
    assert!(board.is_finished(Suit::Hearts) && !board.is_finished(Suit::Clubs));
}

#[test]
fn a_turn_is_all_or_nothing_and_ends_redo() {
    let line = win_of_deal_1();
    let mut history = History::new(deal(1));
    assert!(history.play(&[line[0], Move::new(0, 0, 1)]).is_err());
    assert_eq!(history, History::new(deal(1)));
    history.play(&line[..3]).unwrap();
    assert_eq!(history.move_count(), 3);
    assert!(history.undo() && !history.undo());
    history.play(&line[..1]).unwrap();
    assert!(!history.redo());
}

/// Part of the win of deal 1, so that suits get finished, or any deal; then random moves.
fn games() -> impl Strategy<Value = History> {
    let start = prop_oneof![(Just(1), 0..=68usize), (1..=Deal::LAST.number(), Just(0))];
    (
        start,
        prop::collection::vec(any::<prop::sample::Index>(), 0..60),
    )
        .prop_map(|((number, known), choices)| {
            let mut history = History::new(deal(number));
            for step in &win_of_deal_1()[..known] {
                history.play(&[*step]).unwrap();
            }
            for choice in choices {
                let moves: Vec<Move> = history.board().legal_moves().collect();
                if !moves.is_empty() {
                    history.play(&[*choice.get(&moves)]).unwrap();
                }
            }
            history
        })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn no_card_is_lost_or_doubled(game in games()) {
        for board in game.boards() {
            let mut cards = board.columns().concat();
            cards.extend(Card::all().filter(|card| board.is_finished(card.suit)));
            cards.sort();
            prop_assert_eq!(cards, Card::all().collect::<Vec<_>>());
        }
    }

    #[test]
    fn undo_and_redo_restore_exactly(mut game in games()) {
        let mut replayed = vec![game.boards()[0].clone()];
        for turn in game.turns() {
            let mut board = replayed.last().unwrap().clone();
            board.play(turn[0]).unwrap();
            replayed.push(board);
        }
        for board in replayed.iter().rev().skip(1) {
            prop_assert!(game.undo());
            prop_assert_eq!(game.board(), board);
        }
        for board in &replayed[1..] {
            prop_assert!(game.redo());
            prop_assert_eq!(game.board(), board);
        }
    }

    #[test]
    fn board_text_round_trips(game in games()) {
        prop_assert_eq!(&game.board().to_string().parse::<Board>().unwrap(), game.board());
    }
}
