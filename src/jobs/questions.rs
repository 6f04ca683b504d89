//! What the game asks of the solver.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    rules::{Board, Deal, Difficulty, Move},
    solver::{self, Budget, LastWinnable, Verdict},
};

const GRADING: Budget = Budget::positions(2_500_000);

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
    Grade(Deal),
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
    /// Only a deal that is proven winnable has a grade.
    Graded {
        deal: Deal,
        grade: Option<Difficulty>,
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
            Self::Grade(deal) => {
                let board = Board::deal(deal);
                let verdict = solver::solve(&board, GRADING, stop).verdict;
                let winnable = matches!(verdict, Verdict::Winnable(_));
                let grade = winnable.then(|| solver::grade_winnable(&board));
                Answer::Graded { deal, grade }
            }
        }
    }

    /// What the game hears when the solver fails, so that it does not wait for ever.
    pub(crate) fn no_answer(self) -> Answer {
        match self {
            Self::Survey(board) => Answer::Surveyed {
                board,
                only_shuffles: false,
                gathering: None,
            },
            Self::Solve(board) => Answer::Solved {
                board,
                verdict: Verdict::Undecided,
            },
            Self::Retrace(boards) => Answer::Retraced {
                boards,
                found: None,
            },
            Self::FindDeal { difficulty, .. } => Answer::FoundDeal {
                difficulty,
                deal: None,
            },
            Self::DailyDeal(date) => Answer::DailyDeal { date, deal: None },
            Self::Grade(deal) => Answer::Graded { deal, grade: None },
        }
    }
}
