//! The sweep, against searches that take positions one by one.

use super::{plain::small_board, *};
use crate::solver::{
    budget::{Memory, Meter},
    position::Position,
    refute::{DeadEnds, Sweep},
};

fn sweep(board: &Board) -> Sweep {
    Sweep::new(&Position::new(board), Memory::Tight).unwrap()
}

#[test]
fn a_sweep_holds_just_the_reachable_positions_of_a_lost_deal() {
    for (number, reachable) in lost_deals() {
        let count = sweep(&deal(number)).count(&mut Meter::new(u64::MAX, &|| false));
        assert_eq!(count, Some(reachable), "deal {number}");
    }
}

/// Won games have empty columns and suits that go home, which lost deals seldom do.
#[test]
fn a_sweep_comes_to_the_later_positions_of_a_won_game() {
    let (mut compared, mut into_columns, mut finished) = (0, 0, 0);
    let is_small = |board: &Board| Position::new(board).finished().count_ones() == 26;
    let small = (0..).map(small_board).filter(is_small);
    // With columns to spare, a stage is too much work unless suits are gone.
    let small = small.take(cases(2)).map(|board| (board, u64::MAX));
    let deals = (1..=cases(4) as u32).map(|number| (deal(number), 4_000));
    for (first, work) in deals.chain(small) {
        let game = won_game(&first);
        for boards in game.windows(4).rev().step_by(2) {
            let [start, end] = [&boards[0], &boards[3]].map(Position::new);
            let mut meter = Meter::new(work, &|| false);
            if let Some(comes) = sweep(&boards[0]).comes_to(&end, &mut meter) {
                assert!(comes, "from\n{}to\n{}", boards[0], boards[3]);
                compared += 1;
                into_columns += usize::from(end.floors() & !start.floors() != 0);
                finished += usize::from(end.finished() != start.finished());
            }
        }
    }
    assert!(
        compared >= 40 && into_columns >= 10 && finished >= 4,
        "only {compared} were compared, {into_columns} filled a column and {finished} a suit"
    );
}

fn is_lost(board: &Board, work: u64) -> Option<bool> {
    let mut dead_ends = DeadEnds::new(&Position::new(board), Memory::Tight);
    sweep(board).is_lost(&mut dead_ends, &mut Meter::new(work, &|| false))
}

#[test]
fn a_sweep_calls_lost_only_what_it_has_ruled_out() {
    assert_eq!(is_lost(&deal(850), u64::MAX), Some(true));
    assert_eq!(is_lost(&deal(850), 10), None);
    let misfit_king =
        board("AS KH/QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH/KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S");
    assert_eq!(is_lost(&misfit_king, u64::MAX), Some(false));
}
