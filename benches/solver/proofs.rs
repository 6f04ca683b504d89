//! Shortest wins and reviews, each checked against all else that is known of its deal.

use std::{ops::RangeInclusive, time::Duration};

use simple_simon::{
    rules::{Board, Deal},
    solver::{Budget, Outlook, review, shortest},
};

use super::{Pass, Result, mean, spread, usage, wins};

pub const LIMIT: Duration = Duration::from_secs(10);
/// As the `review` command has.
const REVIEW_BUDGET: Budget = Budget::positions(300_000_000);
const LONGEST_GAME: usize = 120;
const DEALS_PER_REVIEW: usize = 5;

pub struct Proofs {
    /// For each deal, the moves that a shortest win may have.
    pars: Vec<Option<RangeInclusive<usize>>>,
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

/// The games are the solver's first lines, which waste moves all along the way.
pub struct Reviews {
    pub times: Vec<Duration>,
    lengths: Vec<usize>,
    unproven: usize,
    pub wrong: usize,
}

impl Reviews {
    pub fn new(boards: &[Board], first: &Pass, proofs: &Proofs) -> Result<Self> {
        let (mut times, mut lengths, mut unproven, mut wrong) = (Vec::new(), Vec::new(), 0, 0);
        let deals = boards.iter().zip(&first.verdicts).zip(&proofs.pars);
        for ((board, verdict), par) in deals.step_by(DEALS_PER_REVIEW) {
            let game = verdict.line().filter(|game| game.len() <= LONGEST_GAME);
            let Some((game, par)) = game.zip(par.as_ref()) else {
                continue;
            };
            let (outlooks, time) = usage::timed(Duration::MAX, |stop| {
                let review = review(board, game, REVIEW_BUDGET, stop);
                review.map(|review| review.map(|judged| judged.outlook).collect::<Vec<_>>())
            })?;
            let mut outlooks = outlooks?;
            outlooks.reverse();
            wrong += usize::from(
                outlooks[0]
                    .moves_left()
                    .is_none_or(|left| !overlap(&left, par)),
            );
            let mut board = board.clone();
            for (pair, &step) in outlooks.windows(2).zip(game) {
                let via_next = pair[1].moves_left().map(|left| left.end() + 1);
                let is_right = via_next.is_some_and(|moves| pair[0].at_least <= moves);
                wrong += usize::from(!is_right || !line_wins(&board, &pair[0]));
                unproven += usize::from(pair[0].proven_moves_left().is_none());
                board.play(step)?;
            }
            times.push(time);
            lengths.push(game.len());
        }
        Ok(Self {
            times,
            lengths,
            unproven,
            wrong,
        })
    }

    pub fn describe(&self) {
        println!(
            "review: {} games of {:.1} moves, {} positions not proven; {}",
            self.lengths.len(),
            mean(&self.lengths),
            self.unproven,
            spread(&self.times),
        );
    }
}

fn line_wins(board: &Board, outlook: &Outlook) -> bool {
    outlook.verdict.line().is_some_and(|line| wins(board, line))
}

fn overlap(one: &RangeInclusive<usize>, other: &RangeInclusive<usize>) -> bool {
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
