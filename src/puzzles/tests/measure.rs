//! The times in docs/maintainers/performance.md.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use super::{after, after_any_move, puzzles, seeded};
use crate::puzzles::Puzzle;

/// The best of three, as the machine may be busy.
fn time<T>(work: impl Fn() -> T) -> Duration {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..3).map(once).min().unwrap()
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, most, all] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
    let calls = times.len();
    println!("{name}: {calls} calls, median {median:.2?}, 99% {most:.2?}, longest {all:.2?}");
}

#[test]
#[ignore = "a benchmark"]
fn loading_and_hints() {
    let loading = (1..=Puzzle::count()).map(|number| time(|| Puzzle::numbered(number)));
    report("loading", loading.collect());

    let rng = &mut seeded(8);
    let (mut at_the_start, mut later) = (Vec::new(), Vec::new());
    for puzzle in puzzles() {
        let moves = puzzle.moves.len();
        at_the_start.push(time(|| puzzle.way_on(&puzzle.board, moves).unwrap()));
        for step in puzzle.board.legal_moves() {
            let mut now = Some(after(&puzzle.board, &[step]));
            for left in (1..moves).rev() {
                let Some(board) = now else { break };
                later.push(time(|| puzzle.way_on(&board, left)));
                now = after_any_move(&board, rng);
            }
        }
    }
    report("a hint at the start", at_the_start);
    report("a hint later", later);
}
