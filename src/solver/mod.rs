//! Whether a position can be won, and how.
//!
//! No move makes a *misfit*, a card that lies on one that it does not fit on. And any move can be
//! taken straight back, unless it moves a misfit or finishes a suit. So a game passes in one
//! direction through *stages*, each with its misfits and finished suits, and millions of shuffles.
//!
//! - `search` looks for a win, and `refute` for a proof of loss. `decide` has them take turns.
//! - `shorten` improves a win, and `shortest` proves that none is shorter.
//!
//! Each shortcut that a proof rests on is argued in its module, and tested against the plain rules.
//! Scores change only the order of a search.
//!
//! ```
//! use simple_simon::rules::{Board, Deal};
//! use simple_simon::solver::{Budget, Verdict, solve};
//!
//! let mut board = Board::deal(Deal::FIRST);
//! let solution = solve(&board, Budget::positions(100_000), &|| false);
//! let Verdict::Winnable(line) = solution.verdict else { panic!() };
//! line.into_iter().try_for_each(|step| board.play(step))?;
//! assert!(board.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod budget;
mod choices;
mod daily;
mod decide;
mod edge;
mod grade;
mod key_set;
mod mix;
mod obstacle;
mod outlook;
mod position;
mod purpose;
mod reach;
mod refute;
mod reorder;
mod review;
mod score;
mod search;
mod shorten;
mod shortest;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Move};
pub(crate) use advice::{
    LastWinnable, gathering, last_winnable, only_shuffles_left, plausible_move,
};
pub use budget::Budget;
use budget::Meter;
pub(crate) use choices::{Choice, choices};
pub(crate) use daily::daily_deal;
pub(crate) use grade::{find_deal, grade_winnable};
pub(crate) use obstacle::{Obstacle, obstacle};
pub use outlook::Outlook;
use position::Position;
pub(crate) use purpose::{Purpose, purpose};
pub(crate) use reach::{Reach, reach};
pub(crate) use reorder::hastened;
pub use review::{IllegalMove, Reviewed, review};
use search::SearchResult;
pub use shortest::shortest;

/// What is known about a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// These moves win. They have been played through the rules.
    Winnable(Vec<Move>),
    /// Every position that can be reached was ruled out.
    Unwinnable,
    /// The budget ran out, or the search was stopped.
    Undecided,
}

impl Verdict {
    /// The winning line, if there is one.
    pub fn line(&self) -> Option<&[Move]> {
        match self {
            Self::Winnable(line) => Some(line),
            Self::Unwinnable | Self::Undecided => None,
        }
    }
}

/// A verdict, and what it took.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the position can be won.
    pub verdict: Verdict,
    /// How many positions were looked at.
    pub positions: u64,
}

/// Decides a position, on this thread and in under 256 MB.
///
/// `stop` is asked about once a millisecond; once it says yes, the best answer so far is given.
/// Unless it does, a board and a budget always give the same solution.
pub fn solve(board: &Board, budget: Budget, stop: &dyn Fn() -> bool) -> Solution {
    let start = Position::new(board);
    let mut meter = Meter::new(budget.deciding, stop);
    let mut outcome = decide::decide(&start, budget.memory, &mut meter);
    if let SearchResult::Won(steps) = &mut outcome
        && budget.shortening > 0
    {
        meter.allow(budget.shortening);
        *steps = shorten::shorten(&start, std::mem::take(steps), &shorten::WIDTHS, &mut meter);
    }
    Solution {
        verdict: outcome.verdict(board),
        positions: meter.spent(),
    }
}
