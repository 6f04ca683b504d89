//! The thorough way to a verdict, which few positions get as far as.

use super::*;
use crate::solver::{
    budget::{Memory, Meter},
    decide::thoroughly,
    position::Position,
    refute::DeadEnds,
    sweep::{decode, encode, sweep},
};

fn thorough_verdict(board: &Board) -> Verdict {
    let mut meter = Meter::new(1_000_000, &|| false);
    thoroughly(&Position::new(board), Memory::Tight, &mut meter).verdict(board)
}

#[test]
fn the_thorough_way_alone_gives_the_reference_verdicts() {
    for (number, _) in lost_deals().filter(|&(_, reachable)| reachable < 1_000) {
        assert_eq!(thorough_verdict(&deal(number)), Verdict::Unwinnable);
    }
    for board in [5, 13].map(deal) {
        assert!(wins(&board, thorough_verdict(&board).line().unwrap()));
    }
}

fn swept(board: &Board, positions: u64) -> Option<usize> {
    let mut meter = Meter::new(positions, &|| false);
    sweep(
        &Position::new(board),
        |_, _| false,
        Memory::Tight,
        &mut meter,
    )
}

#[test]
fn a_sweep_visits_each_reachable_position_of_a_lost_deal_once() {
    for (number, reachable) in lost_deals().filter(|&(_, reachable)| reachable < 10_000) {
        assert_eq!(swept(&deal(number), u64::MAX), Some(reachable));
        assert_eq!(swept(&deal(number), 2 * reachable as u64 - 2), None);
    }
}

#[test]
fn a_sweep_knows_every_position_of_a_won_game_by_its_code_and_calls_none_lost() {
    for game in (1..=5).map(|number| won_game(&deal(number))) {
        let start = Position::new(&game[0]);
        for position in game.iter().map(Position::new) {
            assert_eq!(
                decode(encode(&position), position.stage(), &start),
                position
            );
        }
        assert_eq!(swept(&game[game.len() - 1], u64::MAX), None);
    }
    let one_suit_left = board("AS/KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S");
    assert_eq!(swept(&one_suit_left, u64::MAX), None);
}

/// Lost positions are asked about first, so that what is remembered of them could mislead.
#[test]
fn no_winnable_position_is_a_dead_end_even_beside_one() {
    let games = cases(40);
    let mut brinks = 0;
    for game in (401..).take(games).map(strayed_game) {
        let mut dead_ends = DeadEnds::new(&Position::new(&game[0]), Memory::Tight);
        let mut holds = |board: &Board| {
            dead_ends.hold(&Position::new(board), &mut Meter::new(2_000, &|| false)) == Some(true)
        };
        let lost = game.iter().rev().take_while(|board| holds(board)).count();
        if lost > 0 {
            let earliest = &game[game.len() - lost];
            let verdict = solve(earliest, Budget::QUICK, &|| false).verdict;
            assert_eq!(verdict.line(), None, "{earliest}");
            brinks += usize::from(lost < game.len());
        }
    }
    assert!(brinks * 20 >= games, "only {brinks} brinks were tried");
}
