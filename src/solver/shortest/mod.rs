//! A shortest win, and the proof that none is shorter.
//!
//! The tables know a position by its 64-bit key alone. Unlike a loss, a length is not checked
//! against whole positions afterwards, so two keys that collide could make a lower bound too high.

mod bound;
mod digging;
mod joins;
mod prover;
mod table;

use super::{
    Budget, Outlook,
    budget::Meter,
    decide::decide,
    position::{Position, Step, winning_steps},
    search::SearchResult,
    shorten::{WIDTHS, shorten},
};
use crate::rules::{Board, Move};
pub(super) use prover::{Finding, Prover};

/// A beam is worth trying once the proof has taken this many positions for each of its width.
const POSITIONS_PER_WIDTH: u64 = 60;

/// Finds a win, and goes on until none can be shorter or the budget is spent.
///
/// A `known` win saves some work, and the answer is never longer. One that does not win is ignored.
/// Threads, memory and `stop` are as for [`solve`](super::solve).
///
/// ```
/// use simple_simon::rules::Board;
/// use simple_simon::solver::{Budget, shortest};
///
/// let board = Board::deal("2".parse()?);
/// let outlook = shortest(&board, None, Budget::positions(1_000_000), &|| false);
/// assert_eq!(outlook.proven_moves_left(), Some(54));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn shortest(
    board: &Board,
    known: Option<&[Move]>,
    budget: Budget,
    stop: &dyn Fn() -> bool,
) -> Outlook {
    let start = Position::new(board);
    let mut meter = Meter::new(budget.deciding, stop);
    let known = known.and_then(|line| winning_steps(board, line));
    let mut outcome = known.map_or_else(
        || decide(&start, budget.memory, &mut meter),
        SearchResult::Won,
    );
    let mut at_least = 0;
    if let SearchResult::Won(line) = &mut outcome {
        at_least = Prover::new(budget.memory).perfect(&start, line, &WIDTHS, &mut meter);
    }
    Outlook {
        verdict: outcome.verdict(board),
        at_least,
        positions: meter.spent(),
    }
}

impl Prover {
    /// Makes a winning line a shortest one, as far as the meter allows, and gives a number of
    /// moves that no win is shorter than.
    ///
    /// Each length that is ruled out takes a few times the work of the one before. So beams of
    /// these `widths` are tried as the work grows: their line often saves the last search.
    pub(super) fn perfect(
        &mut self,
        start: &Position,
        line: &mut Vec<Step>,
        mut widths: &[usize],
        meter: &mut Meter,
    ) -> usize {
        let spent_before = meter.spent();
        let mut at_least = self.at_least(start);
        while at_least < line.len() {
            let until_beam = widths.first().map_or(u64::MAX, |&width| {
                (width as u64 * POSITIONS_PER_WIDTH).saturating_sub(meter.spent() - spent_before)
            });
            // A search that is broken off loses little, as its table remains.
            match meter.lend(until_beam, |meter| self.win_within(start, at_least, meter)) {
                Finding::Win(shortest) => *line = shortest,
                Finding::NoWin => at_least += 1,
                Finding::Unfinished => match widths.split_off_first() {
                    Some(&width) if !meter.is_out() => {
                        *line = shorten(start, std::mem::take(line), &[width], meter);
                    }
                    _ => break,
                },
            }
        }
        at_least
    }
}
