//! The solver's answers, kept only for the position that they are about.

use bevy::prelude::*;

use super::winning_line::WinningLine;
use crate::{
    game::{app::*, play::*},
    jobs::{Answer, Question},
    rules::{Board, Move},
    solver::Verdict,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Winnability {
    #[default]
    Checking,
    Winnable,
    Lost,
    Undecided,
}

#[derive(Resource, Default)]
pub struct Analysis {
    pub winnability: Winnability,
    pub no_moves: bool,
    pub only_shuffles: bool,
    /// The moves that finish the game, when only gathering the suits is left.
    pub gathering: Option<Vec<Move>>,
    asked: bool,
    /// The line outlives the position, as hints from a fresh search each time could go in circles.
    pub line: WinningLine,
    /// The shortest win that is known from the start of the game.
    pub(super) par_line: WinningLine,
}

impl Analysis {
    /// The way on from the position on the table. It is empty if none is known.
    pub fn line_for(&self, current: &Current) -> Vec<Move> {
        if let Some(answer) = current.exercise().and_then(|it| it.answer()) {
            let Some(GoalState::MovesLeft(left)) = current.goal() else {
                return Vec::new();
            };
            let answer = WinningLine::new(current.start(), answer);
            let mut ways = [&answer, &self.line]
                .into_iter()
                .filter_map(|it| it.from(current.board()));
            return ways.find(|way| way.len() <= left).unwrap_or_default();
        }
        let lines = [&self.par_line, &self.line].map(|line| line.from(current.board()));
        (lines.into_iter().flatten().min_by_key(Vec::len)).unwrap_or_default()
    }

    /// Asks the solver for a verdict on the position on the table, unless there is one.
    pub fn ask(&mut self, current: &Current, host: &HostLink) {
        if self.winnability == Winnability::Checking && !std::mem::replace(&mut self.asked, true) {
            let board = current.board().clone();
            host.ask(match (current.exercise(), current.goal()) {
                (Some(exercise), Some(GoalState::MovesLeft(left))) => {
                    exercise.question(board, left)
                }
                (Some(exercise), Some(_)) => exercise.question(board, 0),
                _ => Question::Solve(board),
            });
        }
    }

    /// Takes in a verdict on the position on the table.
    pub fn learn(&mut self, board: &Board, verdict: &Verdict) {
        match verdict {
            Verdict::Winnable(moves) => {
                if (self.line.from(board)).is_none_or(|known| moves.len() < known.len()) {
                    self.line = WinningLine::new(board, moves);
                }
                self.winnability = Winnability::Winnable;
            }
            Verdict::Unwinnable => self.winnability = Winnability::Lost,
            Verdict::Undecided if self.winnability == Winnability::Checking => {
                self.winnability = Winnability::Undecided;
            }
            Verdict::Undecided => {}
        }
    }
}

pub(super) fn survey(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    host: Res<HostLink>,
    mut analysis: ResMut<Analysis>,
) {
    let Some(PositionChanged(change)) = changes.read().last() else {
        return;
    };
    // An exercise's line only reaches its goal, so it must not pass for a win in another game.
    if matches!(change, Change::Dealt) {
        analysis.line = default();
    }
    let board = current.board();
    let won = board.is_won();
    *analysis = Analysis {
        no_moves: !won && board.legal_moves().next().is_none(),
        // With no moves until the survey is in, so that the offer to finish does not blink.
        gathering: analysis
            .gathering
            .take()
            .filter(|_| !won && current.allows().free_play)
            .map(|_| Vec::new()),
        line: std::mem::take(&mut analysis.line),
        par_line: std::mem::take(&mut analysis.par_line),
        ..default()
    };
    if won || !analysis.line_for(&current).is_empty() {
        analysis.winnability = Winnability::Winnable;
    }
    // A survey would take the solver from judging a move, and offer to finish an exercise.
    if current.allows().free_play {
        host.ask(Question::Survey(board.clone()));
    }
    if current.exercise().is_some_and(|it| it.is_coached()) && !current.is_exercise_over() {
        analysis.ask(&current, &host);
    }
}

pub(super) fn learn(
    answer: On<Answered>,
    current: If<Res<Current>>,
    mut analysis: ResMut<Analysis>,
) {
    let now = current.board();
    match &**answer {
        Answer::Surveyed {
            board,
            only_shuffles,
            gathering,
        } if board == now && !now.is_won() => {
            analysis.only_shuffles = *only_shuffles;
            analysis.gathering.clone_from(gathering);
        }
        Answer::Solved { board, verdict } if board == now => analysis.learn(board, verdict),
        _ => {}
    }
}
