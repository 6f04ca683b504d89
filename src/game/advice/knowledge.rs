//! The solver's answers, kept only for the position that they are about.

use bevy::prelude::*;

use super::{Advice, line::Line};
use crate::{
    game::{
        host::{Answered, HostLink},
        play::{CommandQueue, Current, Mode, PlayCommand, PositionChanged},
        preferences::Preferences,
    },
    jobs::{Answer, Question},
    profile::Help,
    rules::Move,
    solver::Verdict,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Outlook {
    #[default]
    Checking,
    Winnable,
    Lost,
    Undecided,
}

#[derive(Resource, Default)]
pub struct Knowledge {
    pub outlook: Outlook,
    pub no_moves: bool,
    pub only_shuffles: bool,
    /// The moves that finish the game, when only gathering the suits is left.
    pub gathering: Option<Vec<Move>>,
    asked: bool,
    /// It outlives the position, as hints from a fresh search each time could go in circles.
    pub(super) line: Line,
}

/// How many moves the solver needs for the deal just won.
#[derive(Resource, Default, PartialEq)]
pub struct Par(pub Option<usize>);

impl Knowledge {
    /// The way on from the position on the table. It is empty if none is known.
    pub(super) fn line_for(&self, current: &Current) -> Vec<Move> {
        let script: Vec<Move> = current.script().collect();
        if !script.is_empty() {
            return script;
        }
        self.line.from(current.board()).unwrap_or_default()
    }
}

pub(super) fn survey_new_position(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    host: Res<HostLink>,
    mut knowledge: ResMut<Knowledge>,
    mut par: ResMut<Par>,
) {
    if changes.read().count() == 0 {
        return;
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
        line: std::mem::take(&mut knowledge.line),
        ..default()
    };
    if won || !knowledge.line_for(&current).is_empty() {
        knowledge.outlook = Outlook::Winnable;
    }
    par.set_if_neq(Par(None));
    host.ask(Question::Survey(board.clone()));
    if won {
        host.ask(Question::Solve(current.history.boards()[0].clone()));
    }
}

pub(super) fn learn(
    mut answers: MessageReader<Answered>,
    current: Res<Current>,
    mut knowledge: ResMut<Knowledge>,
    mut par: ResMut<Par>,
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
            Answer::Solved { board, verdict } if board == now => {
                if knowledge.outlook != Outlook::Checking {
                    continue;
                }
                knowledge.outlook = match verdict {
                    Verdict::Winnable(moves) => {
                        knowledge.line = Line::new(board, moves);
                        Outlook::Winnable
                    }
                    Verdict::Unwinnable => Outlook::Lost,
                    Verdict::Undecided => Outlook::Undecided,
                };
            }
            Answer::Solved {
                board,
                verdict: Verdict::Winnable(moves),
            } if now.is_won() && *board == current.history.boards()[0] => {
                par.0 = Some(moves.len());
            }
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
    let wanted = preferences.indicator || matches!(*advice, Advice::Thinking(_));
    if wanted && knowledge.outlook == Outlook::Checking && !knowledge.asked {
        knowledge.asked = true;
        host.ask(Question::Solve(current.board().clone()));
    }
    // Being told after each move whether it lost is help too.
    let unmarked = *current.mode() == Mode::Attempt && current.help == Help::None;
    if preferences.indicator && unmarked && !current.history.turns().is_empty() {
        queue.push(PlayCommand::MarkHelped);
    }
}
