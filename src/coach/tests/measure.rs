//! Prints the figures on the coach in `docs/maintainers/performance.md`. It needs Linux.
//!
//! `SIMPLE_SIMON_GAMES` sets how many wins, and how many losses, there are. With
//! `SIMPLE_SIMON_GAMES_DIR`, each game is also written to that folder, for `web/tools/measure-coach.mjs`.

use std::{collections::BTreeMap, env, fs, time::Instant};

use super::*;
use crate::jobs::Question;

/// Wins of 80 to 150 moves, or games that the player lost after 0, 10 or 20 careful moves.
fn games(wins: bool) -> impl Iterator<Item = (u32, Vec<Move>)> {
    let verdict = |board: &Board| solver::solve(board, Budget::HINT, &|| false).verdict;
    (1..).filter_map(move |number| {
        let start = deal(number);
        solver::solve(&start, Budget::QUICK, &|| false)
            .verdict
            .line()?;
        let careful = if wins {
            player::MAX_MOVES
        } else {
            number as usize % 3 * 10
        };
        let moves = player::game(&start, number.into(), careful);
        let end = after(&start, &moves);
        let fits = match wins {
            true => end.is_won() && moves.len() >= 80,
            false => verdict(&end) == Verdict::Unwinnable,
        };
        fits.then_some((number, moves))
    })
}

/// Does the work, and notes its CPU time and wall time in seconds.
fn timed<T>(times: &mut [Vec<f64>; 2], work: impl FnOnce() -> T) -> T {
    let cpu_time = || {
        std::thread::yield_now();
        let stat = fs::read_to_string("/proc/thread-self/schedstat").unwrap();
        stat.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9
    };
    let (wall, cpu) = (Instant::now(), cpu_time());
    let result = work();
    times[0].push(cpu_time() - cpu);
    times[1].push(wall.elapsed().as_secs_f64());
    result
}

fn print_times(name: &str, times: [Vec<f64>; 2]) {
    for (clock, mut times) in ["CPU", "wall"].into_iter().zip(times) {
        times.sort_by(f64::total_cmp);
        let [median, slow, longest] =
            [50, 95, 100].map(|share| times[(times.len() * share).div_ceil(100) - 1]);
        println!(
            "{name}, {clock}: median {median:.3} s, 95% within {slow:.3}, longest {longest:.3}"
        );
    }
}

/// How many stated costs the game's full review rules out, and whether it proves a higher one.
fn against_the_full_review(start: &Board, moves: &[Move], report: &Report) -> (usize, bool) {
    let outlooks = reviewed(start, moves, Budget::REVIEW);
    let cost = |at: usize| outlooks[at].cost(&outlooks[at + 1]);
    let is_contradicted = |moment: &&Moment| match (moment.cost, cost(moment.at)) {
        (Cost::Lost, cost) => cost.is_some(),
        (Cost::Moves { moves, exactly }, cost) => {
            cost.is_some_and(|cost| moves > *cost.end() || exactly && moves < *cost.start())
        }
    };
    let least = |at: usize| cost(at).map_or(0, |cost| *cost.start());
    let told = report
        .moments
        .iter()
        .map(|moment| least(moment.at))
        .fold(1, usize::max);
    let contradicted = report.moments.iter().filter(is_contradicted).count();
    (contradicted, (0..moves.len()).any(|at| least(at) > told))
}

fn write_question(name: &str, question: Question) {
    if let Ok(folder) = env::var("SIMPLE_SIMON_GAMES_DIR") {
        let json = serde_json::to_string(&question).unwrap();
        fs::write(format!("{folder}/{name}.json"), json).unwrap();
    }
}

#[test]
#[ignore = "a measurement, not a check"]
fn figures() {
    let each = env::var("SIMPLE_SIMON_GAMES").map_or(100, |games| games.parse().unwrap());
    for (wins, kind) in [(true, "win"), (false, "loss")] {
        let (mut reports, mut dead_ends) = Default::default();
        let mut tally = BTreeMap::<String, usize>::new();
        let mut count = |name: &str, by: usize| *tally.entry(name.into()).or_default() += by;
        for (number, moves) in games(wins).take(each) {
            let start = deal(number);
            let review = Question::Review {
                ticket: 0,
                start: start.clone(),
                moves: moves.clone(),
            };
            write_question(&format!("{kind}-{number}"), review);
            let report = timed(&mut reports, || report(&start, &moves, &|| false)).unwrap();
            count("moves", moves.len());
            let (contradicted, missed) = against_the_full_review(&start, &moves, &report);
            count("costs that the full review contradicts", contradicted);
            count("games whose costliest move is no key moment", missed.into());
            count(
                match report.praise {
                    Some(Praise::SafeMove {
                        choices, losing, ..
                    }) if losing + 1 == choices => "praise: only move",
                    Some(Praise::SafeMove { .. }) => "praise: safe move",
                    Some(Praise::Stretch { .. }) => "praise: stretch",
                    None => "praise: none",
                },
                1,
            );
            for moment in &report.moments {
                count("moments", 1);
                count(
                    "moments shown whole",
                    usize::from(moment.point < moment.better.len()),
                );
                count(&format!("reason: {:?}", moment.reason), 1);
                if moment.cost == Cost::Lost {
                    let lost = after(&start, &moves[..=moment.at]);
                    timed(&mut dead_ends, || dead_end(&lost, &|| false));
                    write_question(&format!("dead-end-{number}"), Question::DeadEnd(lost));
                    count("losing moves", 1);
                    count("losing moves with a reason", moment.reason.iter().count());
                }
            }
            if let Some(dead_end) = &report.dead_end {
                count("dead ends", 1);
                count("knots", dead_end.knot.iter().count());
            }
        }
        println!("{each} of kind {kind}: {tally:#?}");
        print_times("report", reports);
        if !wins {
            print_times("dead end", dead_ends);
        }
    }
}
