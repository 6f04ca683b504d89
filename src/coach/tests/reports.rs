use std::collections::HashSet;

use super::{plain::survey, *};

/// A simulated game, some of whose moves were careful.
fn game(number: u32) -> (Board, Vec<Move>) {
    let moves = player::game(&deal(number), 1, number as usize % 4 * 15);
    (deal(number), moves)
}

/// What a move lifts, highest card first, and what it lands on.
fn cards_of(board: &Board, step: Move) -> (Vec<Card>, Option<Card>) {
    let column = board.column(step.from);
    let lifted = column[column.len() - step.cards..].to_vec();
    (lifted, board.column(step.to).last().copied())
}

/// Whether the moment's reason is a fact about the move and the better line.
fn holds(moment: &Moment, board: &Board, played: Move) -> bool {
    let (moved, covered) = cards_of(board, played);
    let (card, other) = (moved[0], *moment.cards.last().unwrap());
    let at = |index: usize| after(board, &moment.line[..index]);
    let (then, step) = (at(moment.point), moment.line[moment.point]);
    let (lifted, onto) = cards_of(&then, step);
    let heads = (0..moment.line.len()).map(|index| cards_of(&at(index), moment.line[index]).0[0]);
    let times_moved = heads.filter(|&head| head == card).count();
    let empty = |board: &Board| board.columns().iter().filter(|it| it.is_empty()).count();
    let in_suit = |card: Card, onto: Option<Card>| onto.is_some_and(|onto| card.continues(onto));
    let takes_place = onto == covered && lifted[0] != card;
    let covers = takes_place && covered == Some(other);
    let fills = takes_place && covered.is_none() && empty(&then) == 1;
    let locks = covered == Some(other) && !card.continues(other) && lifted.contains(&other);
    let is_free = |column: &Vec<Card>| column.last().is_some_and(|top| top.rank == other.rank);
    moment.cards[0] == card
        && match moment.reason.unwrap() {
            Reason::SplitRun => {
                card.continues(other)
                    && played.cards < board.run_len(played.from)
                    && times_moved == 0
            }
            Reason::MovedTwice => !in_suit(card, covered) && times_moved == 1 && lifted[0] == card,
            Reason::Covered => covers,
            Reason::CoveredOwnSuit => covers && lifted[0].suit == other.suit,
            Reason::CoveredOnlyFree => {
                covers && !after(board, &[played]).columns().iter().any(is_free)
            }
            Reason::JoinedTooSoon => covers && card.continues(other),
            Reason::Locked => locks,
            Reason::BlockedColumn => locks && after(&then, &[step]).column(step.from).is_empty(),
            Reason::FilledColumn => fills && then.head(step.from, step.cards + 1) == Some(other),
            Reason::LowCardInColumn => {
                fills && card.rank.number() <= 6 && lifted[0].rank > card.rank
            }
        }
}

#[test]
fn every_kind_of_reason_is_a_fact_about_a_line_that_wins() {
    let (mut seen, languages) = (HashSet::new(), languages());
    for (start, moves) in [39, 62, 102].map(game) {
        let outlooks = reviewed(&start, &moves, BRIEF);
        for turn in Turn::all(&start, &moves, &outlooks) {
            let cost = match turn.before.cost(turn.after).map(|cost| *cost.start()) {
                Some(moves @ 2..) => Cost::Moves {
                    moves,
                    exactly: false,
                },
                None if turn.after.verdict == Verdict::Unwinnable => Cost::Lost,
                _ => continue,
            };
            let (moment, Play { board, step, .. }) =
                (Moment::new(&turn, cost).unwrap(), &turn.played);
            assert!(after(board, &moment.line).is_won() && moment.line.starts_with(&moment.better));
            assert!((1..=6).contains(&moment.better.len()) && moment.better[0] != *step);
            if cost == Cost::Lost {
                assert!(survey(&turn.played.after()).is_none_or(|plain| !plain.is_won));
            } else {
                assert!(moment.line.len() < turn.after.at_least);
            }
            for words in &languages {
                let reason = moment.reason_text(board, *step, words).unwrap_or_default();
                assert!(reason.chars().count() <= 120, "{reason}");
                assert!(moment.answer_text(board, words).ends_with('.'));
            }
            if let Some(reason) = moment.reason {
                assert!(holds(&moment, board, *step), "{moment:?}\n{board}{step:?}");
                seen.insert(format!("{reason:?}"));
            }
        }
    }
    assert_eq!(seen.len(), 10, "{seen:?}");
}

#[test]
fn the_key_moments_are_few_in_order_and_have_the_costliest() {
    for (start, moves) in [2, 3, 7].map(game) {
        let outlooks = reviewed(&start, &moves, BRIEF);
        let report = Report::new(&start, &moves, &outlooks, &|| false).unwrap();
        let costs = report
            .moments
            .iter()
            .filter_map(|moment| match moment.cost {
                Cost::Moves { moves, .. } => Some(moves),
                Cost::Lost => None,
            });
        let costs = Vec::from_iter(costs);
        let all = outlooks
            .windows(2)
            .filter_map(|pair| pair[0].cost(&pair[1]));
        assert_eq!(
            costs.iter().copied().max(),
            all.map(|cost| *cost.start()).max()
        );
        assert!(costs.len() <= 3 && costs.iter().all(|&cost| cost >= 2));
        assert!(report.moments.is_sorted_by_key(|moment| moment.at));
        for words in languages() {
            assert!(report.story_text(&words).chars().count() <= 170);
        }
    }
}

#[test]
fn the_reference_win_has_one_key_moment_and_a_stretch_without_waste() {
    let (moves, costs) = win_of_deal_1();
    let (start, moves, costs) = (after(&deal(1), &moves[..20]), &moves[20..], &costs[20..]);
    let report = report(&start, moves, &|| false).unwrap();
    let moments = Vec::from_iter(report.moments.iter().map(|moment| (moment.at, moment.cost)));
    assert_eq!(
        moments,
        [(
            1,
            Cost::Moves {
                moves: 2,
                exactly: true
            }
        )]
    );
    let enough = moves.len() - costs.iter().sum::<usize>();
    assert_eq!(
        report.story,
        Story::Won {
            moves: 48,
            enough,
            by_detours: false
        }
    );
    let Some(Praise::Stretch { at, moves }) = report.praise else {
        panic!("{report:?}")
    };
    assert!(moves >= 8 && costs[at..at + moves].iter().all(|&cost| cost == 0));
}

#[test]
fn a_move_is_praised_just_where_the_others_lose() {
    for (number, is_only_move) in [(21, false), (112, false), (250, true)] {
        let start = deal(number);
        let verdict = solver::solve(&start, Budget::positions(2_000), &|| false).verdict;
        let line = verdict.line().unwrap();
        let outlooks = reviewed(&start, line, Budget::positions(1_000));
        // Seven moves are too few for a stretch.
        let praise = Praise::find(&Turn::all(&start, &line[..7], &outlooks), &|| false).unwrap();
        let Praise::SafeMove {
            at,
            choices,
            losing,
        } = praise
        else {
            panic!("{praise:?}")
        };
        let board = after(&start, &line[..at]);
        let loses =
            |&step: &Move| survey(&after(&board, &[step])).is_some_and(|plain| !plain.is_won);
        assert_eq!(board.legal_moves().count(), choices);
        assert_eq!(board.legal_moves().filter(loses).count(), losing);
        assert_eq!(
            praise.text(&Words::english()).contains("the only one"),
            is_only_move
        );
    }
}

#[test]
fn there_is_no_report_when_stopped_or_for_an_illegal_move() {
    assert_eq!(report(&deal(1), &win_of_deal_1().0, &|| true), None);
    assert_eq!(report(&deal(1), &[Move::new(0, 1, 3)], &|| false), None);
}

#[test]
fn a_report_is_amended_only_if_it_lacks_the_costliest_move() {
    let (start, (moves, _)) = (deal(1), win_of_deal_1());
    let outlooks = reviewed(&start, &moves, Budget::REVIEW);
    let whole = Report::new(&start, &moves, &outlooks, &|| false).unwrap();
    assert_eq!(whole.moments[0].at, 21);
    let lacking = Report {
        moments: Vec::new(),
        ..whole.clone()
    };
    let amended = |report: &Report, outlooks| report.amended(&start, &moves, outlooks, &|| false);
    assert_eq!(amended(&whole, &outlooks), None);
    assert_eq!(amended(&lacking, &outlooks[1..]), None);
    assert_eq!(amended(&lacking, &outlooks), Some(whole));
}
