//! What a player did well.

use serde::{Deserialize, Serialize};

use super::{Play, Turn};
use crate::{
    rules::Board,
    solver::{Budget, Verdict, solve},
    words::{Words, say},
};

/// Finding the one good move of fewer is no feat.
const MIN_CHOICES: usize = 3;
const MIN_STRETCH: usize = 8;
/// For each other move. One that is not proven lost by then earns no praise.
const BUDGET: Budget = Budget::positions(10_000);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Praise {
    /// After `at` moves, every move lost but the one that was played, of these `choices`.
    OnlyMove { at: usize, choices: usize },
    /// After `at` moves, this many in a row were on a shortest win.
    Stretch { at: usize, moves: usize },
}

impl Praise {
    pub(super) fn find(turns: &[Turn], stop: &dyn Fn() -> bool) -> Option<Self> {
        (turns.iter().find_map(|turn| only_move(turn, stop))).or_else(|| stretch(turns))
    }

    pub(super) fn text(&self, words: &Words) -> String {
        match *self {
            Self::OnlyMove { at, choices } => {
                say!(words, "coach-praise-only", number = at + 1, choices)
            }
            Self::Stretch { at, moves } => {
                say!(
                    words,
                    "coach-praise-stretch",
                    first = at + 1,
                    last = at + moves
                )
            }
        }
    }
}

fn only_move(turn: &Turn, stop: &dyn Fn() -> bool) -> Option<Praise> {
    turn.after.verdict.line()?;
    let Play { board, step, .. } = &turn.played;
    let others = || {
        board
            .legal_moves()
            .filter(|other| other != step)
            .filter_map(|other| Play::new(board, other))
    };
    let loses = |play: Play| solve(&play.after(), BUDGET, stop).verdict == Verdict::Unwinnable;
    let choices = others().count() + 1;
    // A move that can be taken back never loses, which saves most of the searches.
    let may_all_lose = others().all(|play| play.is_for_good());
    (choices >= MIN_CHOICES && may_all_lose && others().all(loses)).then_some(Praise::OnlyMove {
        at: turn.at,
        choices,
    })
}

fn stretch(turns: &[Turn]) -> Option<Praise> {
    // Once every column descends, gathering the suits takes little skill.
    let is_sorted = |board: &Board| {
        (board.columns().iter())
            .all(|column| column.is_sorted_by(|under, card| card.fits_on(*under)))
    };
    let is_wasteful = |turn: &Turn| turn.before.cost(turn.after) != Some(0..=0);
    let stretches = turns.split(is_wasteful);
    let is_earned = |turns: &&[Turn]| {
        turns.len() >= MIN_STRETCH && !is_sorted(&turns[MIN_STRETCH / 2].played.board)
    };
    let longest = stretches
        .filter(is_earned)
        .max_by_key(|turns| turns.len())?;
    Some(Praise::Stretch {
        at: longest[0].at,
        moves: longest.len(),
    })
}
