//! What the game asks of the solver.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    rules::{Board, Deal, Difficulty, Move},
    solver::{self, Budget, LastWinnable, Verdict},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Question {
    /// The game has a new position: is only shuffling left, or only gathering the suits?
    /// Earlier questions about positions need no answer after this one.
    Survey(Board),
    Solve(Board),
    /// Which of a game's positions was the last that could be won?
    Retrace(Vec<Board>),
    FindDeal {
        difficulty: Difficulty,
        seed: u32,
    },
    DailyDeal(NaiveDate),
}

/// An answer repeats its subject, so that a late one cannot be taken for a newer position's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Surveyed {
        board: Board,
        only_shuffles: bool,
        gathering: Option<Vec<Move>>,
    },
    Solved {
        board: Board,
        verdict: Verdict,
    },
    Retraced {
        boards: Vec<Board>,
        found: Option<LastWinnable>,
    },
    FoundDeal {
        difficulty: Difficulty,
        deal: Option<Deal>,
    },
    DailyDeal {
        date: NaiveDate,
        deal: Option<Deal>,
    },
}

impl Question {
    /// Questions about deals wait in a queue of their own, and are never dropped.
    pub(crate) fn is_about_position(&self) -> bool {
        matches!(self, Self::Survey(_) | Self::Solve(_) | Self::Retrace(_))
    }

    pub(crate) fn answer(self, stop: &dyn Fn() -> bool) -> Answer {
        match self {
            Self::Survey(board) => Answer::Surveyed {
                only_shuffles: solver::only_shuffles_left(&board, stop),
                gathering: solver::gathering(&board),
                board,
            },
            Self::Solve(board) => Answer::Solved {
                verdict: solver::solve(&board, Budget::HINT, stop).verdict,
                board,
            },
            Self::Retrace(boards) => Answer::Retraced {
                found: solver::last_winnable(&boards, stop),
                boards,
            },
            Self::FindDeal { difficulty, seed } => Answer::FoundDeal {
                difficulty,
                deal: solver::find_deal(difficulty, seed.into(), stop),
            },
            Self::DailyDeal(date) => Answer::DailyDeal {
                date,
                deal: Some(solver::daily_deal(date)),
            },
        }
    }
}
