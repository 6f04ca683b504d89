//! Every legal move of one position, judged.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{
    Budget,
    budget::Meter,
    decide::decide,
    position::{Position, Step, winning_steps},
    search::SearchResult,
    shorten::WIDTHS,
    shortest::{Finding, Prover},
};
use crate::rules::{Board, Move};

/// A legal move, and what is proven of it. `None` is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Choice {
    pub step: Move,
    /// Whether the game can still be won after the move.
    pub wins: Option<bool>,
    /// Whether the move begins a shortest win.
    pub is_best: Option<bool>,
}

/// Judges the legal moves, in the order of [`Board::legal_moves`]. A `known` win saves some work.
pub(crate) fn choices(
    board: &Board,
    known: Option<&[Move]>,
    budget: Budget,
    stop: &dyn Fn() -> bool,
) -> Vec<Choice> {
    let start = Position::new(board);
    let after = |step: Move| {
        let mut next = board.clone();
        (next.play(step).is_ok()).then(|| (step, Position::new(&next)))
    };
    let moves: Vec<(Move, Position)> = board.legal_moves().filter_map(after).collect();
    let mut meter = Meter::new(budget.deciding / 4, stop);
    let known = known.and_then(|line| winning_steps(board, line));
    let mut outcome = known.map_or_else(
        || decide(&start, budget.memory, &mut meter),
        SearchResult::Won,
    );

    // Find the verdicts first: they matter most, and their searches free their memory before the
    // prover's table grows.
    let mut wins = HashMap::new();
    for (_, next) in &moves {
        wins.entry(*next).or_insert_with(|| {
            meter.allow(budget.deciding.saturating_sub(meter.spent()) / 4);
            // A move within a stage can be taken back, so it changes no verdict.
            if matches!(outcome, SearchResult::Lost) || next.stage() == start.stage() {
                outcome.is_won()
            } else {
                decide(next, budget.memory, &mut meter).is_won()
            }
        });
    }

    meter.allow(budget.deciding.saturating_sub(meter.spent()));
    let mut prover = Prover::new(budget.memory);
    let par = match &mut outcome {
        SearchResult::Won(line) => {
            let at_least = prover.perfect(&start, line, &WIDTHS, &mut meter);
            (at_least == line.len()).then_some(line)
        }
        SearchResult::Lost | SearchResult::Unfinished => None,
    };
    let judge = |(step, next): (Move, Position)| {
        let wins = wins.get(&next).copied().flatten();
        let is_best = match &par {
            _ if wins == Some(false) => Some(false),
            Some(line) if line.first().copied() == Step::new(board, step) => Some(true),
            Some(line) => match prover.win_within(&next, line.len() - 1, &mut meter) {
                Finding::Win(_) => Some(true),
                Finding::NoWin => Some(false),
                Finding::Unfinished => None,
            },
            None => None,
        };
        Choice {
            step,
            wins: wins.or(is_best.filter(|&is_best| is_best)),
            is_best,
        }
    };
    moves.into_iter().map(judge).collect()
}
