//! Measures the solver against its targets, beside Freecell Solver if that is installed.
//!
//!     cargo bench --no-default-features --bench solver -- [FIRST_DEAL [HOW_MANY]]
//!
//! It needs Linux, for its CPU clocks. Everything runs on one thread.

mod peer;
mod proofs;
mod reviews;
mod usage;

use std::{error::Error, time::Duration};

use proofs::Proofs;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use reviews::Reviews;
use simple_simon::{
    rules::{Board, Deal, Move},
    solver::{Budget, Verdict, solve},
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const FIRST_LINE: Budget = Budget::positions(u64::MAX);
const SECOND: Duration = Duration::from_secs(1);
const TENTH: Duration = Duration::from_millis(100);

/// One pass of the solver over some boards.
struct Pass {
    verdicts: Vec<Verdict>,
    times: Vec<Duration>,
}

impl Pass {
    fn new(boards: &[Board], budget: Budget, limit: Duration) -> Result<Self> {
        let (mut verdicts, mut times) = (Vec::new(), Vec::new());
        for board in boards {
            let (solution, time) = usage::timed(limit, |stop| solve(board, budget, stop))?;
            verdicts.push(solution.verdict);
            times.push(time);
        }
        Ok(Self { verdicts, times })
    }

    fn decided_within(&self, limit: Duration) -> f64 {
        let results = self.verdicts.iter().zip(&self.times);
        let decided =
            results.filter(|&(verdict, &time)| *verdict != Verdict::Undecided && time <= limit);
        100.0 * decided.count() as f64 / self.times.len() as f64
    }

    fn win_lengths(&self) -> Vec<usize> {
        self.verdicts
            .iter()
            .filter_map(Verdict::line)
            .map(<[Move]>::len)
            .collect()
    }

    fn lines_that_fail(&self, boards: &[Board]) -> usize {
        let fails = |&(board, verdict): &(&Board, &Verdict)| {
            verdict.line().is_some_and(|line| !wins(board, line))
        };
        boards.iter().zip(&self.verdicts).filter(fails).count()
    }

    fn time(&self) -> f64 {
        self.times.iter().sum::<Duration>().as_secs_f64()
    }

    fn describe(&self, name: &str) {
        let count = |wanted| self.verdicts.iter().filter(|&v| *v == wanted).count();
        println!(
            "{name}: {} won in {:.1} moves, {} lost, {} undecided; {}",
            self.win_lengths().len(),
            mean(&self.win_lengths()),
            count(Verdict::Unwinnable),
            count(Verdict::Undecided),
            spread(&self.times),
        );
    }
}

fn wins(board: &Board, line: &[Move]) -> bool {
    let mut board = board.clone();
    line.iter().all(|&step| board.play(step).is_ok()) && board.is_won()
}

fn percentile(times: &[Duration], share: usize) -> f64 {
    let mut times = times.to_vec();
    times.sort();
    let time = times.get(times.len().saturating_sub(1) * share / 100);
    time.map_or(f64::NAN, Duration::as_secs_f64)
}

fn spread(times: &[Duration]) -> String {
    let [median, slow, longest] = [50, 99, 100].map(|share| percentile(times, share) * 1e3);
    format!(
        "{:.2} s in all, median {median:.2} ms, 99th percentile {slow:.1} ms, \
         longest {longest:.0} ms",
        times.iter().sum::<Duration>().as_secs_f64(),
    )
}

fn mean(numbers: &[usize]) -> f64 {
    numbers.iter().sum::<usize>() as f64 / numbers.len() as f64
}

/// For each board that was won, up to half of the win and then 1 to 20 random moves, and where
/// that leads.
fn strayed_games(boards: &[Board], pass: &Pass) -> Vec<Option<(Vec<Move>, Board)>> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let stray = |(board, verdict): (&Board, &Verdict)| {
        let (line, mut board) = (verdict.line()?, board.clone());
        let mut moves = line[..random.random_range(0..=line.len() / 2)].to_vec();
        moves.iter().try_for_each(|&step| board.play(step)).ok()?;
        for _ in 0..random.random_range(1..=20) {
            if let Some(&step) = board.legal_moves().collect::<Vec<_>>().choose(&mut random) {
                board.play(step).ok()?;
                moves.push(step);
            }
        }
        Some((moves, board))
    };
    boards.iter().zip(&pass.verdicts).map(stray).collect()
}

/// How many deals are called unwinnable although the reference or the peer has won them.
fn false_losses(deals: &[Deal], pass: &Pass, peer: Option<&peer::Pass>) -> usize {
    let reference = include_str!("../../tests/fixtures/verdicts.tsv");
    let is_false = |&(index, deal): &(usize, &Deal)| {
        pass.verdicts[index] == Verdict::Unwinnable
            && (reference.contains(&format!("\n{deal}\twinnable"))
                || peer.is_some_and(|peer| peer.win_lengths[index].is_some()))
    };
    deals.iter().enumerate().filter(is_false).count()
}

fn chosen_deals() -> Result<Vec<Deal>> {
    let mut numbers = std::env::args().skip(1).filter(|word| word != "--bench");
    let first = numbers.next().map_or(Ok(Deal::FIRST), |n| n.parse())?;
    let how_many = numbers.next().map_or(Ok(1000), |n| n.parse())?;
    let deals = (first.number()..).map_while(Deal::new);
    Ok(deals.take(usize::max(how_many, 1)).collect())
}

fn main() -> Result<()> {
    // `cargo test --all-targets` runs benchmarks too, unoptimised and without this flag.
    if !std::env::args().any(|word| word == "--bench") {
        return Ok(());
    }
    let deals = chosen_deals()?;
    let boards: Vec<Board> = deals.iter().map(|&deal| Board::deal(deal)).collect();
    println!(
        "Deals {} to {}, in CPU time.\n",
        deals[0],
        deals[deals.len() - 1]
    );

    let first = Pass::new(&boards, FIRST_LINE, SECOND)?;
    first.describe("first line, 1 s");
    let short = Pass::new(&boards, FIRST_LINE.shortened(), TENTH)?;
    short.describe("short line, 100 ms");
    let strayed = strayed_games(&boards, &short);
    let positions: Vec<Board> = strayed
        .iter()
        .flatten()
        .map(|(_, end)| end.clone())
        .collect();
    if positions.is_empty() {
        return Err("none of these deals was won; choose more".into());
    }
    let mid = Pass::new(&positions, FIRST_LINE, SECOND)?;
    mid.describe("mid-game, 1 s");
    let proofs = Proofs::new(&deals, &short)?;
    proofs.describe();
    // A first line wastes moves all along the way, as a player does.
    let wins = Reviews::new(&boards, first.verdicts.iter().map(Verdict::line), &proofs)?;
    wins.describe("review of a win");
    let games = strayed.iter().map(|game| Some(&game.as_ref()?.0[..]));
    let strays = Reviews::new(&boards, games, &proofs)?;
    strays.describe("review of a strayed game");
    let peer = peer::Pass::new(&boards)?;
    match &peer {
        Some(peer) => peer.describe(),
        None => println!("fc-solve: not installed; it is Debian's freecell-solver-bin"),
    }

    let wrong = first.lines_that_fail(&boards)
        + short.lines_that_fail(&boards)
        + mid.lines_that_fail(&positions)
        + proofs.wrong
        + wins.wrong
        + strays.wrong
        + false_losses(&deals, &first, peer.as_ref());
    let at_most = |name: &str, value: f64, target: f64| row(name, value, target, value <= target);
    let at_least = |name: &str, value: f64, target: f64| row(name, value, target, value >= target);
    println!("\n{:<36}{:>10}{:>10}", "", "measured", "target");
    at_most("wrong claims", wrong as f64, 0.0);
    at_least(
        "decided within 100 ms, %",
        first.decided_within(TENTH),
        99.5,
    );
    at_least("decided within 1 s, %", first.decided_within(SECOND), 99.8);
    if let Some(peer) = &peer {
        at_most(
            "CPU time, % of fc-solve's",
            100.0 * first.time() / peer.time,
            10.0,
        );
    }
    at_most(
        "moves in a win, given 100 ms",
        mean(&short.win_lengths()),
        63.0,
    );
    at_least(
        "mid-game decided within 1 s, %",
        mid.decided_within(SECOND),
        99.5,
    );
    at_least(
        "proven shortest within 1 s, %",
        proofs.proven_within(SECOND),
        95.0,
    );
    at_least(
        "proven shortest within 10 s, %",
        proofs.proven_within(proofs::LIMIT),
        99.5,
    );
    at_most(
        "median review of a win, s",
        percentile(&wins.times, 50),
        1.0,
    );
    at_most(
        "median review of a strayed game, s",
        percentile(&strays.times, 50),
        1.0,
    );
    at_most("peak memory, MB", usage::peak_megabytes()?, 256.0);
    if wrong > 0 {
        return Err("some claims are wrong".into());
    }
    Ok(())
}

fn row(name: &str, value: f64, target: f64, met: bool) {
    let outcome = if met { "met" } else { "MISSED" };
    println!("{name:<36}{value:>10.2}{target:>10.2}  {outcome}");
}
