//! Reviews, each checked against itself and against its deal's par.

use std::time::Duration;

use simple_simon::{
    rules::{Board, Move},
    solver::{Budget, Outlook, Verdict, review},
};

use super::{
    Result, mean,
    proofs::{Proofs, line_wins, overlap},
    spread, usage,
};

/// As the `review` command has.
const BUDGET: Budget = Budget::positions(300_000_000);
const LONGEST_GAME: usize = 120;
const DEALS_PER_REVIEW: usize = 10;

#[derive(Default)]
pub struct Reviews {
    pub times: Vec<Duration>,
    lengths: Vec<usize>,
    /// Positions that are neither lost nor of a proven length.
    open: usize,
    pub wrong: usize,
}

impl Reviews {
    /// There is a game, or none, for each of the boards.
    pub fn new<'a>(
        boards: &[Board],
        games: impl Iterator<Item = Option<&'a [Move]>>,
        proofs: &Proofs,
    ) -> Result<Self> {
        let mut reviews = Self::default();
        let deals = boards.iter().zip(games).zip(&proofs.pars);
        for ((board, game), par) in deals.step_by(DEALS_PER_REVIEW) {
            let game = game.filter(|game| game.len() <= LONGEST_GAME);
            if let Some((game, par)) = game.zip(par.as_ref()) {
                let start = reviews.add(board.clone(), game)?.moves_left();
                reviews.wrong += usize::from(start.is_none_or(|left| !overlap(&left, par)));
            }
        }
        Ok(reviews)
    }

    /// Reviews a game, and gives the outlook of its start.
    fn add(&mut self, mut board: Board, game: &[Move]) -> Result<Outlook> {
        let (outlooks, time) = usage::timed(Duration::MAX, |stop| {
            let review = review(&board, game, BUDGET, stop);
            review.map(|review| Vec::from_iter(review.map(|judged| judged.outlook)))
        })?;
        let mut outlooks = outlooks?;
        outlooks.reverse();
        for (pair, &step) in outlooks.windows(2).zip(game) {
            let (before, after) = (&pair[0], &pair[1]);
            let is_beaten =
                (after.verdict.line()).is_some_and(|line| before.at_least > line.len() + 1);
            let is_winnable = before.verdict.line().or(after.verdict.line()).is_some();
            self.wrong += usize::from(is_beaten || is_winnable && !line_wins(&board, before));
            let is_lost = after.verdict == Verdict::Unwinnable;
            self.open += usize::from(!is_lost && after.proven_moves_left().is_none());
            board.play(step)?;
        }
        self.times.push(time);
        self.lengths.push(game.len());
        Ok(outlooks.swap_remove(0))
    }

    pub fn describe(&self, name: &str) {
        println!(
            "{name}: {} games of {:.1} moves, {} positions not settled; {}",
            self.lengths.len(),
            mean(&self.lengths),
            self.open,
            spread(&self.times),
        );
    }
}
