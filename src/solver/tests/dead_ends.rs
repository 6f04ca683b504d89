//! The thorough way to a verdict, which few positions get as far as.

use super::*;
use crate::solver::{
    budget::{Memory, Meter},
    decide::thoroughly,
    position::Position,
    refute::DeadEnds,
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
