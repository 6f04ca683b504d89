//! The bound and the proof of a shortest win, against searches that use neither.

use super::{
    plain::{Plain, small_board},
    *,
};
use crate::solver::{
    budget::{Memory, Meter},
    position::{Position, Step, winning_line},
    shortest,
    shortest::{Finding, Prover},
};

fn win_within(prover: &mut Prover, position: &Position, moves: usize) -> Option<Vec<Step>> {
    match prover.win_within(position, moves, &mut Meter::new(u64::MAX, &|| false)) {
        Finding::Win(steps) => Some(steps),
        Finding::NoWin => None,
        Finding::Unfinished => panic!("the meter has no limit"),
    }
}

/// Plays a line by the moves that a position lists, and tells whether it splits a run.
fn splits_a_run(mut position: Position, line: &[Step]) -> bool {
    let mut splits = false;
    for &step in line {
        let mut is_legal = false;
        position.steps_of(position.movable(), |legal| is_legal |= legal == step);
        assert!(is_legal, "{step:?} in {position:?}");
        splits |= position.joined() >> step.card & 1 == 1;
        position.play(step);
    }
    splits
}

/// With ten columns, a board that is small enough has room to spare, and its bound is exact. So
/// the empty ones are taken away.
#[test]
fn the_bound_and_the_proof_agree_with_a_plain_search() {
    let (mut bounded, mut searched, mut split) = (0, 0, 0);
    for board in (0..cases(2_000) as u64).map(small_board) {
        let position = Position::new(&board).without_empty_columns();
        let Some(moves) = Plain::default().moves_left(&position) else {
            continue;
        };
        let mut prover = Prover::new(Memory::Tight);
        let bound = prover.at_least(&position);
        assert!(bound <= moves, "{bound} is over {moves} for\n{board}");
        for too_few in bound..moves {
            assert_eq!(win_within(&mut prover, &position, too_few), None, "{board}");
        }
        let line = win_within(&mut prover, &position, moves).unwrap_or_default();
        assert_eq!(line.len(), moves, "{board}");
        assert!(winning_line(&board, &line).is_some(), "{board}");
        bounded += usize::from(bound > position.joins_left() as usize);
        searched += usize::from(bound < moves);
        split += usize::from(splits_a_run(position, &line));
    }
    assert!(
        bounded >= 500 && searched >= 100 && split >= 10,
        "only {bounded} boards tried the bound, {searched} the search and {split} a split"
    );
}

#[test]
fn shortest_wins_agree_with_a_plain_search() {
    let late = |number| won_game(&deal(number)).into_iter().rev().nth(16);
    let mut compared = 0;
    for board in (0..30).map(small_board).chain((1..=20).filter_map(late)) {
        if let Some(moves) = Plain::default().moves_left(&Position::new(&board)) {
            let outlook = shortest(&board, None, Budget::PAR, &|| false);
            assert_eq!(outlook.proven_moves_left(), Some(moves), "{board}");
            compared += 1;
        }
    }
    assert!(compared >= 30, "only {compared} boards were compared");
}

/// The prover skips most moves. Here the rules choose the first, on boards too large for a plain
/// search.
#[test]
fn no_legal_move_leads_to_a_shorter_win_than_the_proven_one() {
    let mut moves_tried = 0;
    for board in (1..=cases(80) as u32).filter_map(|seed| strayed_game(seed).pop()) {
        let outlook = shortest(&board, None, Budget::positions(3_000), &|| false);
        let Some(moves) = outlook.proven_moves_left() else {
            continue;
        };
        let mut prover = Prover::new(Memory::Tight);
        for next in successors(&board).iter().map(Position::new) {
            assert_eq!(win_within(&mut prover, &next, moves - 2), None, "{board}");
            moves_tried += 1;
        }
    }
    assert!(moves_tried >= 100, "only {moves_tried} moves were tried");
}
