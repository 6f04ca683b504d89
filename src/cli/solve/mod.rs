//! `simple-simon solve`.

mod range;
mod report;
mod summary;

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::PathBuf,
    time::{Duration, Instant},
};

use super::{CliError, board_file};
use crate::{
    rules::{Board, DealName},
    solver::{self, Budget},
};
use range::DealRange;
use report::SolveReport;

const MAX_THREADS: usize = 1024;
/// The budget for a deal when there is no time limit: about a minute.
const POSITIONS: u64 = 150_000_000;

#[derive(clap::Args)]
#[group(id = "solving")]
pub(super) struct Arguments {
    #[command(flatten)]
    subject: SolveTarget,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Spend at most this many milliseconds on each deal [default: about a minute of work]
    #[arg(long, value_name = "MS", allow_negative_numbers = true, value_parser = milliseconds)]
    time_limit: Option<Duration>,
    /// Stop at the first winning line, without shortening it or grading the deal
    #[arg(long)]
    first: bool,
    /// Go on to prove that no win is shorter
    #[arg(long, conflicts_with = "first")]
    shortest: bool,
    /// Solve this many deals of a range at once [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = thread_count)]
    threads: Option<NonZeroUsize>,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct SolveTarget {
    /// Solve this deal, 1 to 2147483647, or a PySolFC game such as pysol2400240
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    deal: Option<DealName>,
    /// Solve the deals from A to B, both included
    #[arg(long, value_name = "A..B")]
    deals: Option<DealRange>,
    /// Solve the board in this file, or in standard input for -
    file: Option<PathBuf>,
}

fn milliseconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().map(Duration::from_millis);
    limit.map_err(|_| "a time limit is a whole number of milliseconds, such as 1000")
}

fn thread_count(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.parse::<NonZeroUsize>().ok();
    (count.filter(|count| count.get() <= MAX_THREADS))
        .ok_or_else(|| format!("the number of threads is from 1 to {MAX_THREADS}"))
}

pub(super) fn run(arguments: Arguments) -> Result<(), CliError> {
    let SolveTarget { deal, deals, file } = &arguments.subject;
    let board = match (deal, deals, file) {
        (Some(deal), ..) => deal.board(),
        (_, Some(deals), _) => return range::run(*deals, &arguments),
        (.., Some(file)) => board_file::read(file)?,
        _ => return Err(CliError::Input("name a deal, a range or a file".into())),
    };
    let report = arguments.solve(*deal, board);
    Ok(io::stdout().write_all(arguments.format(&report).as_bytes())?)
}

impl Arguments {
    fn solve(&self, deal: Option<DealName>, board: Board) -> SolveReport {
        let budget = Budget::positions(self.time_limit.map_or(POSITIONS, |_| u64::MAX));
        let start = Instant::now();
        let out_of_time = || {
            self.time_limit
                .is_some_and(|limit| start.elapsed() >= limit)
        };
        let (verdict, at_least, positions) = if self.shortest {
            let outlook = solver::shortest(&board, None, budget, &out_of_time);
            (outlook.verdict, Some(outlook.at_least), outlook.positions)
        } else {
            let budget = if self.first {
                budget
            } else {
                budget.shortened()
            };
            let solution = solver::solve(&board, budget, &out_of_time);
            (solution.verdict, None, solution.positions)
        };
        let time = start.elapsed();
        let graded = !self.first && verdict.line().is_some();
        SolveReport {
            deal,
            difficulty: graded.then(|| solver::grade_winnable(&board)),
            board,
            verdict,
            at_least,
            positions,
            time,
        }
    }

    fn format(&self, report: &SolveReport) -> String {
        if self.json {
            report.json()
        } else {
            report.readable()
        }
    }
}
