use super::*;
use crate::solver::{
    gathering, last_winnable, only_shuffles_left, plausible_move, position::Position,
};

#[test]
fn the_last_winnable_position_is_followed_by_a_lost_one() {
    let mut spoilt_games = 0;
    for game in (1..=14).map(strayed_game) {
        let verdict = |board| solve(board, Budget::QUICK, &|| false).verdict;
        let spoilt = matches!(verdict(&game[0]), Verdict::Winnable(_))
            && verdict(game.last().unwrap()) == Verdict::Unwinnable;
        if spoilt && spoilt_games < 2 {
            spoilt_games += 1;
            let last = last_winnable(&game, &|| false).unwrap();
            assert!(last.certain && wins(&game[last.index], &last.line));
            assert_eq!(verdict(&game[last.index + 1]), Verdict::Unwinnable);
        }
    }
    assert_eq!(spoilt_games, 2);
}

#[test]
fn a_game_that_is_not_lost_is_last_winnable_at_its_end() {
    let mut game = won_game(&deal(2));
    game.truncate(game.len() - 3);
    let last = last_winnable(&game, &|| false).unwrap();
    assert_eq!((last.index, last.certain), (game.len() - 1, false));
    assert!(wins(&game[last.index], &last.line));
}

#[test]
fn nothing_is_last_winnable_in_a_lost_deal_an_empty_game_or_a_stopped_search() {
    assert_eq!(last_winnable(&strayed_game(101), &|| false), None);
    assert_eq!(last_winnable(&[], &|| false), None);
    assert_eq!(last_winnable(&strayed_game(2), &|| true), None);
}

#[test]
fn plausible_moves_are_legal_and_never_go_back() {
    for number in [1, 2, 101] {
        let mut game = vec![deal(number)];
        while let Some(step) = plausible_move(&game).filter(|_| game.len() < 60) {
            let mut next = game.last().unwrap().clone();
            next.play(step).unwrap();
            assert!(game.iter().all(|b| in_any_order(b) != in_any_order(&next)));
            game.push(next);
        }
        assert!(game.len() > 3, "deal {number}");
    }
    assert_eq!(plausible_move(&[deal(46)]), None);
    assert_eq!(plausible_move(&[]), None);
}

#[test]
fn only_shuffles_are_left_when_a_plain_search_finds_no_progress() {
    let stage = |board: &Board| {
        let position = Position::new(board);
        (position.misfits(), position.finished())
    };
    let mut stuck = 0;
    for board in (301..=360).flat_map(|seed| strayed_game(seed).into_iter().rev().step_by(5)) {
        let has_moves = board.legal_moves().next().is_some();
        if let Some(progress) = plain_search(&board, |next| stage(next) != stage(&board)) {
            let told = only_shuffles_left(&board, &|| false);
            assert_eq!(told, has_moves && !progress, "{board}");
            stuck += usize::from(told);
        }
    }
    assert!(stuck >= 10, "only {stuck} stuck positions were compared");
}

#[test]
fn gathering_is_offered_once_every_column_descends() {
    for game in (2..=5).map(|number| won_game(&deal(number))) {
        assert!(game.last().unwrap().is_won());
        let descends =
            |board: &Board| (0..10).all(|c| board.sequence_len(c) == board.column(c).len());
        for board in game.iter().rev().step_by(4) {
            let line = gathering(board);
            assert_eq!(
                line.is_some(),
                descends(board) && !board.is_won(),
                "{board}"
            );
            assert!(line.is_none_or(|line| wins(board, &line)));
        }
    }
}

#[test]
fn a_relay_moves_the_sequence_and_nothing_else() {
    let mut relayed = 0;
    for board in (1..=12).flat_map(|number| won_game(&deal(number))) {
        for (from, to) in (0..10).flat_map(|from| (0..10).map(move |to| (from, to))) {
            for cards in board.run_len(from) + 1..=board.sequence_len(from) {
                if let Some(line) = board.relay(Move::new(from, to, cards)) {
                    let mut columns = board.columns().clone();
                    let sequence = columns[from].split_off(columns[from].len() - cards);
                    columns[to].extend(sequence);
                    let expected = Board::from_columns(columns).unwrap();
                    assert_eq!(boards_along(&board, &line).pop(), Some(expected));
                    relayed += 1;
                }
            }
        }
    }
    assert!(relayed >= 500, "only {relayed} relays were tried");
}

#[test]
fn a_relay_takes_as_many_runs_as_the_free_places_allow() {
    /// Five runs of one card, a 7 for them, and `spare` beside columns that take nothing.
    fn moves(spare: &[&str], to: usize, cards: usize) -> Option<usize> {
        let mut columns = vec!["KS 6H 5C 4H 3C 2H".to_owned(), "7C".to_owned()];
        columns.extend(spare.iter().map(|&column| column.to_owned()));
        let used = columns.join(" ");
        let mut unused: Vec<_> = Card::all().map(|card| card.to_string()).collect();
        unused.retain(|card| !used.contains(card));
        let (aces, others) = unused.split_at(4);
        let tens_and_up = others.iter().rev().take(8);
        let tops: Vec<_> = aces
            .iter()
            .chain(tens_and_up)
            .take(8 - spare.len())
            .collect();
        let buried = unused.iter().filter(|card| !tops.contains(card));
        columns[1] = buried.fold(columns[1].clone(), |rest, card| format!("{card} {rest}"));
        columns.extend(tops.into_iter().cloned());
        let line = board(&columns.join("/")).relay(Move::new(0, to, cards))?;
        Some(line.len())
    }
    assert_eq!(moves(&[""], 2, 1), Some(1));
    assert_eq!(moves(&[""], 2, 2), None);
    assert_eq!(moves(&["", ""], 2, 2), Some(3));
    assert_eq!(moves(&["3D", ""], 3, 2), Some(3));
    assert_eq!(moves(&["", ""], 1, 5), None);
    assert_eq!(moves(&["", "", ""], 1, 5), Some(11));
    assert_eq!(moves(&["3D", "4D", "5D", "6D"], 1, 5), Some(9));
    // Wrong rank, the same column, no such column, no cards, and more than the sequence.
    for (to, cards) in [(1, 4), (0, 2), (10, 2), (2, 0), (2, 6), (2, 99)] {
        assert_eq!(moves(&["", "", "", ""], to, cards), None, "{cards} to {to}");
    }
}

#[test]
fn a_relay_parks_no_run_where_it_would_leave_the_table() {
    let board =
        board("3H 2H AC/KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C/AH KH QH JH TH 9H 8H 7H 6H 5H 4H");
    let line = board.relay(Move::new(0, 2, 3)).unwrap();
    let end = boards_along(&board, &line).pop().unwrap();
    assert_eq!((end.column(1).len(), end.column(2).len()), (12, 14));
}
