//! Solving a range of deals on many threads, and printing the results in order as they come.

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    str::FromStr,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Arguments, CliError, report::SolveReport, summary::RangeSummary};
use crate::rules::{Board, Deal};

/// How many deals a thread may be ahead of the output. This is what bounds memory.
const MAX_DEALS_AHEAD: usize = 512;
/// Results are printed in batches, as the progress bar is drawn again after each.
const PRINTING_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub(super) struct DealRange {
    first: Deal,
    last: Deal,
}

impl FromStr for DealRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (first, last) = (text.split_once("..=").or_else(|| text.split_once("..")))
            .ok_or("a range is two deal numbers with two dots between, such as 1..1000")?;
        let end = |name, text: &str| {
            (text.parse::<Deal>()).map_err(|error| format!("the range's {name}, {text:?}: {error}"))
        };
        let (first, last) = (end("start", first)?, end("end", last)?);
        if first > last {
            return Err(format!("the range runs backwards; write {last}..{first}"));
        }
        Ok(Self { first, last })
    }
}

impl DealRange {
    fn len(self) -> usize {
        (self.last.number() - self.first.number()) as usize + 1
    }

    /// The deals of one thread, when `threads` take one each in turn.
    fn share(self, thread: usize, threads: usize) -> impl Iterator<Item = Deal> {
        let numbers = self.first.number()..=self.last.number();
        numbers.skip(thread).step_by(threads).filter_map(Deal::new)
    }
}

pub(super) fn run(deals: DealRange, arguments: &Arguments) -> Result<(), CliError> {
    let start = Instant::now();
    let wanted = arguments.threads.or(thread::available_parallelism().ok());
    let threads = wanted.map_or(1, NonZeroUsize::get).min(deals.len());
    let summary = thread::scope(|scope| {
        let start_thread = |thread| {
            let (sender, receiver) = mpsc::sync_channel(MAX_DEALS_AHEAD);
            // Sending fails once printing has ended, and that ends the thread.
            let work = move || {
                (deals.share(thread, threads)).all(|deal| {
                    sender
                        .send(arguments.solve(Some(deal.into()), Board::deal(deal)))
                        .is_ok()
                })
            };
            match thread::Builder::new().spawn_scoped(scope, work) {
                Ok(_) => Ok(receiver),
                Err(error) => Err(CliError::Other(format!(
                    "cannot start {threads} threads: {error}; ask for fewer with --threads"
                ))),
            }
        };
        let receivers: Vec<_> = (0..threads).map(start_thread).collect::<Result<_, _>>()?;
        print_in_order(&receivers, deals.len() as u64, arguments)
    })?;
    Ok(writeln!(
        io::stderr(),
        "{}",
        summary.conclusion(start.elapsed())
    )?)
}

fn print_in_order(
    receivers: &[Receiver<SolveReport>],
    deals: u64,
    arguments: &Arguments,
) -> Result<RangeSummary, CliError> {
    let bar = progress_bar(deals);
    let mut summary = RangeSummary::default();
    let mut unprinted = String::new();
    let mut last_printed = Instant::now();
    while summary.deals() < deals {
        let next = &receivers[summary.deals() as usize % receivers.len()];
        match next.recv_timeout(PRINTING_INTERVAL) {
            Ok(report) => {
                summary.add(&report);
                unprinted += &arguments.format(&report);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Err(CliError::Other("a solver thread ended early".into()));
            }
        }
        if last_printed.elapsed() >= PRINTING_INTERVAL || summary.deals() == deals {
            bar.set_position(summary.deals());
            bar.set_message(summary.to_string());
            bar.suspend(|| io::stdout().write_all(unprinted.as_bytes()))?;
            unprinted.clear();
            last_printed = Instant::now();
        }
    }
    Ok(summary)
}

/// The bar shows only if standard error is a terminal, and clears itself when dropped.
fn progress_bar(deals: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left: {msg}");
    ProgressBar::new(deals).with_style(style.expect("the template is valid"))
}
