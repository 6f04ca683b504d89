//! The outlook of every position of a game.
//!
//! Positions are taken from the last to the first, so that each starts with a win: the move that
//! was made, and then the best line from the next position.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{
    Budget, Outlook,
    budget::Meter,
    decide::decide,
    position::{Position, Step},
    search::SearchResult,
    shorten::{WIDTHS, shorten},
    shortest::Prover,
};
use crate::rules::{Board, Move, Refusal};

/// Half the budget is reserved for the positions in equal parts. A position may also use one share
/// of the rest, which is split into this many shares, or fewer near the end.
const SHARES: u64 = 3;
/// A line this much longer than its lower bound still contains the player's own shuffles.
const MAX_EXCESS_MOVES: usize = 40;

/// The first move of a game that the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {} is not legal: {refusal}", index + 1)]
#[non_exhaustive]
pub struct IllegalMove {
    /// The move's index, from 0.
    pub index: usize,
    /// Why the move is not legal.
    pub refusal: Refusal,
}

/// One position of a game that is being reviewed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reviewed {
    /// How many of the game's moves lead to the position: 0 for the start.
    pub moves_made: usize,
    /// Whether the position can be won, and in how many moves.
    pub outlook: Outlook,
}

/// Judges each position of a game, from the last to the first, one for each turn of the iterator.
///
/// The budget is for the whole game: as it runs out, lengths are given as ranges. The iterator ends
/// early only if `stop` says so. Threads and memory are as for [`solve`](super::solve).
///
/// ```
/// use simple_simon::rules::{Board, Move};
/// use simple_simon::solver::{Budget, review};
///
/// let board = Board::deal("1".parse()?);
/// let moves = [Move::new(7, 5, 1)];
/// let judged: Vec<_> = review(&board, &moves, Budget::positions(10_000_000), &|| false)?.collect();
/// let (after, before) = (&judged[0].outlook, &judged[1].outlook);
/// assert_eq!(before.cost(after), Some(0..=0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review<'a>(
    start: &Board,
    moves: &[Move],
    budget: Budget,
    stop: &'a dyn Fn() -> bool,
) -> Result<impl Iterator<Item = Reviewed> + use<'a>, IllegalMove> {
    let mut waiting = Vec::new();
    let mut board = start.clone();
    for (index, &step) in moves.iter().enumerate() {
        let before = board.clone();
        (board.play(step)).map_err(|refusal| IllegalMove { index, refusal })?;
        let step = Step::new(&before, step);
        waiting.push((before, step));
    }
    waiting.push((board, None));
    Ok(Review {
        set_aside: budget.deciding / 2 / waiting.len() as u64,
        waiting,
        next: None,
        judged: HashMap::new(),
        prover: Prover::new(budget.memory),
        budget,
        meter: Meter::new(0, stop),
    })
}

#[derive(Clone)]
struct Judged {
    outcome: SearchResult,
    at_least: usize,
}

struct Review<'a> {
    /// The boards that are yet to be judged, each with the move that was made from it.
    waiting: Vec<(Board, Option<Step>)>,
    /// The position after the last waiting board.
    next: Option<Position>,
    judged: HashMap<Position, Judged>,
    prover: Prover,
    budget: Budget,
    /// The budget that is reserved for each position.
    set_aside: u64,
    meter: Meter<'a>,
}

impl Iterator for Review<'_> {
    type Item = Reviewed;

    fn next(&mut self) -> Option<Reviewed> {
        let (board, step) = self.waiting.pop()?;
        let position = Position::new(&board);
        let spent_before = self.meter.spent();
        let judged = match self.judged.get(&position) {
            Some(judged) if judged.is_settled() => judged.clone(),
            _ => self.judge(&position, step),
        };
        if self.meter.is_stopped() {
            self.waiting.clear();
            return None;
        }
        let outlook = Outlook {
            verdict: judged.outcome.verdict(&board),
            at_least: judged.at_least,
            positions: self.meter.spent() - spent_before,
        };
        self.judged.insert(position, judged);
        self.next = Some(position);
        Some(Reviewed {
            moves_made: self.waiting.len(),
            outlook,
        })
    }
}

impl Judged {
    fn is_settled(&self) -> bool {
        matches!(&self.outcome, SearchResult::Won(line) if line.len() == self.at_least)
    }
}

impl Review<'_> {
    fn judge(&mut self, position: &Position, step: Option<Step>) -> Judged {
        let positions = self.waiting.len() as u64 + 1;
        let left = self.budget.deciding.saturating_sub(self.meter.spent());
        let free = left.saturating_sub(self.set_aside * positions);
        (self.meter).allow(left.min(self.set_aside + free / SHARES.min(positions)));
        let next = self
            .next
            .and_then(|next| Some((next, self.judged.get(&next)?)));
        // A beam seldom improves on one move and then a shortest win.
        let is_nearly_best = next.is_some_and(|(_, judged)| judged.is_settled());
        let widths = if is_nearly_best { &[][..] } else { &WIDTHS };
        let mut outcome = match next.map(|(next, judged)| (next, &judged.outcome)) {
            Some((_, SearchResult::Won(line))) => {
                SearchResult::Won(step.iter().chain(line).copied().collect())
            }
            // A move within a stage can be taken back, so it changes no verdict.
            Some((next, outcome)) if next.stage() == position.stage() => outcome.clone(),
            _ => decide(position, self.budget.memory, &mut self.meter),
        };
        let mut at_least = 0;
        if let SearchResult::Won(line) = &mut outcome {
            if let Some(SearchResult::Won(earlier)) = self.judged.get(position).map(|j| &j.outcome)
                && earlier.len() < line.len()
            {
                line.clone_from(earlier);
            }
            at_least = self.prover.perfect(position, line, widths, &mut self.meter);
            if line.len() > at_least + MAX_EXCESS_MOVES {
                // Shorten even with no budget left, or a long game's lines would fill the memory.
                self.meter.allow(u64::MAX);
                *line = shorten(
                    position,
                    std::mem::take(line),
                    &WIDTHS[..1],
                    &mut self.meter,
                );
            }
        }
        Judged { outcome, at_least }
    }
}
