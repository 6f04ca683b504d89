//! Shortest wins, each checked against all else that is known of its deal.

use std::{ops::RangeInclusive, time::Duration};

use simple_simon::{
    rules::{Board, Deal},
    solver::{Budget, Outlook, shortest},
};

use super::{Pass, Result, mean, spread, usage, wins};

pub const LIMIT: Duration = Duration::from_secs(10);

pub struct Proofs {
    /// For each deal, the moves that a shortest win may have.
    pub pars: Vec<Option<RangeInclusive<usize>>>,
    /// For each winnable deal, the time taken, and whether that gave a proof.
    times: Vec<(Duration, bool)>,
    pub wrong: usize,
}

impl Proofs {
    pub fn new(deals: &[Deal], short: &Pass) -> Result<Self> {
        let (mut pars, mut times, mut wrong) = (Vec::new(), Vec::new(), 0);
        for (&deal, verdict) in deals.iter().zip(&short.verdicts) {
            let board = Board::deal(deal);
            let unlimited = Budget::positions(u64::MAX);
            let (outlook, time) =
                usage::timed(LIMIT, |stop| shortest(&board, None, unlimited, stop))?;
            if let Some(par) = outlook.moves_left() {
                let is_beaten = verdict.line().is_some_and(|line| line.len() < *par.start());
                let is_right = reference(deal).is_none_or(|moves| overlap(&moves, &par));
                wrong += usize::from(is_beaten || !is_right || !line_wins(&board, &outlook));
                times.push((time, outlook.proven_moves_left().is_some()));
            }
            pars.push(outlook.moves_left());
        }
        Ok(Self { pars, times, wrong })
    }

    pub fn proven_within(&self, limit: Duration) -> f64 {
        let in_time = |&&(time, proven): &&(Duration, bool)| proven && time <= limit;
        100.0 * self.times.iter().filter(in_time).count() as f64 / self.times.len() as f64
    }

    pub fn describe(&self) {
        let lengths: Vec<usize> = self.pars.iter().flatten().map(|par| *par.end()).collect();
        let times: Vec<Duration> = self.times.iter().map(|&(time, _)| time).collect();
        println!(
            "shortest win, 10 s: {} won in {:.1} moves, {} not proven; {}",
            lengths.len(),
            mean(&lengths),
            self.times.iter().filter(|(_, proven)| !proven).count(),
            spread(&times),
        );
    }
}

pub fn line_wins(board: &Board, outlook: &Outlook) -> bool {
    outlook.verdict.line().is_some_and(|line| wins(board, line))
}

pub fn overlap(one: &RangeInclusive<usize>, other: &RangeInclusive<usize>) -> bool {
    one.start() <= other.end() && other.start() <= one.end()
}

/// The moves that a shortest win may have, by a separate search of the deals up to 200.
fn reference(deal: Deal) -> Option<RangeInclusive<usize>> {
    let mut rows = include_str!("../../tests/fixtures/shortest.tsv").lines();
    let row = rows.find_map(|row| row.strip_prefix(&format!("{deal}\t")))?;
    let (moves, status) = row.split_once('\t')?;
    let moves = moves.parse().ok()?;
    Some(moves..=if status == "exact" { moves } else { usize::MAX })
}
