//! What the game asks of the solver.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    coach::{self, DeadEnd, Report},
    course::LESSONS,
    puzzles::{Miss, Puzzle},
    rules::{Board, Deal, DealName, Difficulty, Move},
    solver::{self, Budget, Choice, LastWinnable, Outlook, Reviewed, Verdict},
};

const GRADING: Budget = Budget::positions(2_500_000);
/// The budget for shortening a hint. It causes no delay, and usually finds a shortest win in a
/// game's second half.
const PERFECTING_A_HINT: Budget = Budget::positions(100_000);

/// A queue of questions. Each lane has its own thread or worker, so a question waits only for its
/// own lane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lane {
    /// Questions about the current position, which the player is waiting for.
    Position,
    Deal,
    /// Long work on a whole game.
    Study,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Question {
    /// The game has a new position: is only shuffling left, or only gathering the suits?
    Survey(Board),
    Solve(Board),
    /// Which of a game's positions was the last that could be won?
    Retrace(Vec<Board>),
    FindDeal {
        difficulty: Difficulty,
        seed: u32,
    },
    DailyDeal(NaiveDate),
    Grade(DealName),
    /// Can this puzzle's goal be reached from here in so many moves? The answer is as for `Solve`.
    SolvePuzzle {
        puzzle: Box<Puzzle>,
        board: Board,
        within: usize,
    },
    /// The same, for the lesson with this index.
    SolveLesson {
        lesson: usize,
        board: Board,
        within: usize,
    },
    /// Where did these moves put the puzzle's goal out of reach?
    Miss {
        puzzle: Box<Puzzle>,
        moves: Vec<Move>,
    },
    /// If this position is lost, what traps its cards?
    DeadEnd(Board),
    /// How short can a win from this start be?
    Par(Board),
    /// Gets the coach's report, and then an answer for each position, the last first.
    Review {
        ticket: u32,
        start: Board,
        moves: Vec<Move>,
    },
    /// Which of the moves here are good? A win that is `known` saves some work.
    Choices {
        board: Board,
        known: Option<Vec<Move>>,
    },
    /// Stops a review that nobody is looking at.
    EndStudy,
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
        deal: DealName,
        grade: Option<Difficulty>,
    },
    Par {
        board: Board,
        outlook: Outlook,
    },
    Missed {
        puzzle: Box<Puzzle>,
        moves: Vec<Move>,
        miss: Option<Miss>,
    },
    DeadEnd {
        board: Board,
        dead_end: Option<DeadEnd>,
    },
    Coached {
        ticket: u32,
        report: Box<Report>,
    },
    Reviewed {
        ticket: u32,
        /// `None` when no more is to come.
        position: Option<Reviewed>,
    },
    Choices {
        board: Board,
        choices: Vec<Choice>,
    },
    StudyEnded,
}

impl Question {
    pub(crate) fn lane(&self) -> Lane {
        match self {
            Self::Survey(_)
            | Self::Solve(_)
            | Self::Retrace(_)
            | Self::Choices { .. }
            | Self::SolvePuzzle { .. }
            | Self::Miss { .. }
            | Self::DeadEnd(_)
            | Self::SolveLesson { .. } => Lane::Position,
            Self::FindDeal { .. } | Self::DailyDeal(_) | Self::Grade(_) => Lane::Deal,
            Self::Par(_) | Self::Review { .. } | Self::EndStudy => Lane::Study,
        }
    }

    /// Whether the earlier questions in its lane need no answer after this one.
    pub(crate) fn replaces_earlier(&self) -> bool {
        self.lane() == Lane::Study
            || matches!(
                self,
                Self::Survey(_)
                    | Self::Choices { .. }
                    | Self::SolvePuzzle { .. }
                    | Self::SolveLesson { .. }
            )
    }

    pub(crate) fn answer(self, stop: &dyn Fn() -> bool, tell: &mut dyn FnMut(Answer)) {
        let answer = match self {
            Self::Survey(board) => Answer::Surveyed {
                only_shuffles: solver::only_shuffles_left(&board, stop),
                gathering: solver::gathering(&board),
                board,
            },
            Self::Solve(board) => Answer::Solved {
                verdict: match solver::solve(&board, Budget::HINT, stop).verdict {
                    Verdict::Winnable(line) => {
                        solver::shortest(&board, Some(&line), PERFECTING_A_HINT, stop).verdict
                    }
                    verdict => verdict,
                },
                board,
            },
            Self::SolvePuzzle {
                puzzle,
                board,
                within,
            } => {
                let way = puzzle.way_on(&board, within);
                let verdict = way.map_or(Verdict::Unwinnable, Verdict::Winnable);
                Answer::Solved { board, verdict }
            }
            Self::SolveLesson {
                lesson,
                board,
                within,
            } => {
                let way = LESSONS[lesson].goal.shortest_way(&board, within);
                let verdict = way.map_or(Verdict::Unwinnable, Verdict::Winnable);
                Answer::Solved { board, verdict }
            }
            Self::Miss { puzzle, moves } => Answer::Missed {
                miss: puzzle.miss(&moves),
                puzzle,
                moves,
            },
            Self::DeadEnd(board) => Answer::DeadEnd {
                dead_end: coach::dead_end(&board, stop),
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
                let board = deal.board();
                let verdict = solver::solve(&board, GRADING, stop).verdict;
                let winnable = matches!(verdict, Verdict::Winnable(_));
                let grade = winnable.then(|| solver::grade_winnable(&board));
                Answer::Graded { deal, grade }
            }
            Self::Par(board) => Answer::Par {
                outlook: solver::shortest(&board, None, Budget::PAR, stop),
                board,
            },
            Self::Review {
                ticket,
                start,
                moves,
            } => {
                review(ticket, &start, &moves, stop, tell);
                let position = None;
                Answer::Reviewed { ticket, position }
            }
            Self::Choices { board, known } => Answer::Choices {
                choices: solver::choices(&board, known.as_deref(), Budget::PAR, stop),
                board,
            },
            Self::EndStudy => Answer::StudyEnded,
        };
        tell(answer);
    }

    /// The answer to give when the solver fails, so that the game does not wait for ever.
    pub(crate) fn no_answer(self) -> Answer {
        match self {
            Self::Survey(board) => Answer::Surveyed {
                board,
                only_shuffles: false,
                gathering: None,
            },
            Self::Solve(board)
            | Self::SolvePuzzle { board, .. }
            | Self::SolveLesson { board, .. } => Answer::Solved {
                board,
                verdict: Verdict::Undecided,
            },
            Self::Miss { puzzle, moves } => Answer::Missed {
                puzzle,
                moves,
                miss: None,
            },
            Self::DeadEnd(board) => Answer::DeadEnd {
                board,
                dead_end: None,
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
            Self::Par(board) => Answer::Par {
                board,
                outlook: Outlook {
                    verdict: Verdict::Undecided,
                    at_least: 0,
                    positions: 0,
                },
            },
            Self::Review { ticket, .. } => Answer::Reviewed {
                ticket,
                position: None,
            },
            Self::Choices { board, .. } => Answer::Choices {
                board,
                choices: Vec::new(),
            },
            Self::EndStudy => Answer::StudyEnded,
        }
    }
}

fn review(
    ticket: u32,
    start: &Board,
    moves: &[Move],
    stop: &dyn Fn() -> bool,
    tell: &mut dyn FnMut(Answer),
) {
    let coached = |report: Report| Answer::Coached {
        ticket,
        report: report.into(),
    };
    let report = coach::report(start, moves, stop);
    report.clone().map(coached).into_iter().for_each(&mut *tell);
    let mut outlooks = Vec::new();
    for reviewed in solver::review(start, moves, Budget::REVIEW, stop)
        .into_iter()
        .flatten()
    {
        outlooks.push(reviewed.outlook.clone());
        let position = Some(reviewed);
        tell(Answer::Reviewed { ticket, position });
    }
    outlooks.reverse();
    let amended = report.and_then(|it| it.amended(start, moves, &outlooks, stop));
    amended.map(coached).into_iter().for_each(tell);
}
