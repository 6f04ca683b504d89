//! The solver's answers, kept only for the position that they are about.

use bevy::prelude::*;

use super::{Advice, HintRequest, winning_line::WinningLine};
use crate::{
    game::{
        host::{Answered, HostLink},
        play::{Change, CommandQueue, Current, Mode, PositionChanged, PuzzleState},
        preferences::Preferences,
    },
    jobs::{Answer, Question},
    rules::{Board, Move},
    solver::Verdict,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Prospect {
    #[default]
    Checking,
    Winnable,
    Lost,
    Undecided,
}

#[derive(Resource, Default)]
pub struct Knowledge {
    pub prospect: Prospect,
    pub no_moves: bool,
    pub only_shuffles: bool,
    /// The moves that finish the game, when only gathering the suits is left.
    pub gathering: Option<Vec<Move>>,
    /// The indicator says nothing until the player agrees, as that would mark a game.
    pub is_held_back: bool,
    asked: bool,
    /// It outlives the position, as hints from a fresh search each time could go in circles.
    pub(super) line: WinningLine,
    /// The shortest win that is known from the start of the game.
    pub(super) par_line: WinningLine,
}

impl Knowledge {
    /// The way on from the position on the table. It is empty if none is known.
    pub(super) fn line_for(&self, current: &Current) -> Vec<Move> {
        let script: Vec<Move> = current.script().collect();
        if !script.is_empty() {
            return script;
        }
        if let Some((puzzle, state)) = current.puzzle() {
            let PuzzleState::MovesLeft(left) = state else {
                return Vec::new();
            };
            let answer = WinningLine::new(&puzzle.board, &puzzle.moves);
            let mut ways = [&answer, &self.line]
                .into_iter()
                .filter_map(|it| it.from(current.board()));
            return ways.find(|way| way.len() <= left).unwrap_or_default();
        }
        let lines = [&self.par_line, &self.line].map(|line| line.from(current.board()));
        (lines.into_iter().flatten().min_by_key(Vec::len)).unwrap_or_default()
    }

    /// Takes in a verdict on the position on the table.
    pub(super) fn learn(&mut self, board: &Board, verdict: &Verdict) {
        match verdict {
            Verdict::Winnable(moves) => {
                if (self.line.from(board)).is_none_or(|known| moves.len() < known.len()) {
                    self.line = WinningLine::new(board, moves);
                }
                self.prospect = Prospect::Winnable;
            }
            Verdict::Unwinnable => self.prospect = Prospect::Lost,
            Verdict::Undecided if self.prospect == Prospect::Checking => {
                self.prospect = Prospect::Undecided;
            }
            Verdict::Undecided => {}
        }
    }
}

pub(super) fn survey_new_position(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    host: Res<HostLink>,
    mut knowledge: ResMut<Knowledge>,
) {
    let Some(PositionChanged(change)) = changes.read().last() else {
        return;
    };
    // A puzzle's line only reaches its goal, so it must not pass for a win in another game.
    if matches!(change, Change::Dealt) {
        knowledge.line = default();
    }
    let board = current.board();
    let won = board.is_won();
    *knowledge = Knowledge {
        no_moves: !won && board.legal_moves().next().is_none(),
        // With no moves until the survey is in, so that the offer to finish does not blink.
        gathering: knowledge
            .gathering
            .take()
            .filter(|_| !won)
            .map(|_| Vec::new()),
        is_held_back: knowledge.is_held_back,
        line: std::mem::take(&mut knowledge.line),
        par_line: std::mem::take(&mut knowledge.par_line),
        ..default()
    };
    if won || !knowledge.line_for(&current).is_empty() {
        knowledge.prospect = Prospect::Winnable;
    }
    // A survey would stop the judging of a review's try, and offer to finish a puzzle.
    if !matches!(current.mode(), Mode::Review(_) | Mode::Puzzle(_)) {
        host.ask(Question::Survey(board.clone()));
    }
}

pub(super) fn learn(
    mut answers: MessageReader<Answered>,
    current: Res<Current>,
    mut knowledge: ResMut<Knowledge>,
) {
    let now = current.board();
    for answer in answers.read() {
        match &**answer {
            Answer::Surveyed {
                board,
                only_shuffles,
                gathering,
            } if board == now && !now.is_won() => {
                knowledge.only_shuffles = *only_shuffles;
                knowledge.gathering.clone_from(gathering);
            }
            Answer::Solved { board, verdict } if board == now => knowledge.learn(board, verdict),
            _ => {}
        }
    }
}

pub(super) fn ask_for_verdict(
    current: Res<Current>,
    mut queue: ResMut<CommandQueue>,
    preferences: Res<Preferences>,
    advice: Res<Advice>,
    host: Res<HostLink>,
    mut knowledge: ResMut<Knowledge>,
) {
    let puzzle = current.puzzle();
    let is_indicating = preferences.indicator && puzzle.is_none() && !knowledge.is_held_back;
    let wanted = is_indicating || matches!(*advice, Advice::Thinking(_));
    if wanted && knowledge.prospect == Prospect::Checking && !knowledge.asked {
        knowledge.asked = true;
        let board = current.board().clone();
        host.ask(match puzzle {
            Some((puzzle, _)) => Question::SolvePuzzle {
                puzzle: puzzle.clone().into(),
                board,
                within: puzzle
                    .moves
                    .len()
                    .saturating_sub(current.history.move_count()),
            },
            None => Question::Solve(board),
        });
    }
    // Being told after a move whether it lost is help too.
    let has_verdict = matches!(knowledge.prospect, Prospect::Winnable | Prospect::Lost);
    let has_moved = !current.history.turns().is_empty() || current.overlaps_unaided_game();
    if is_indicating && has_verdict && has_moved && current.help_would_mark() {
        queue.mark_helped();
    }
}

/// A game that was played unaided must not be marked just for coming to the table.
pub(super) fn hold_indicator_back(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    preferences: Res<Preferences>,
    mut knowledge: ResMut<Knowledge>,
    mut advice: ResMut<Advice>,
) {
    let is_at_risk = preferences.indicator && current.help_would_mark();
    if changes.read().any(|it| matches!(it.0, Change::Dealt)) {
        knowledge.is_held_back = current.history.is_played() || current.overlaps_unaided_game();
        if knowledge.is_held_back && is_at_risk {
            *advice = Advice::CountsAsHelp(HintRequest::Indicator);
        }
    }
    knowledge.is_held_back &= is_at_risk;
}
