//! The solver's answers, kept only for the position that they are about.

use bevy::prelude::*;

use super::Advice;
use crate::{
    game::{
        host::{Answered, HostLink},
        play::{Current, PositionChanged},
        preferences::Preferences,
    },
    jobs::{Answer, Question},
    profile::Help,
    rules::{Board, Move},
    solver::Verdict,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::game) enum Outlook {
    #[default]
    Checking,
    Winnable,
    Lost,
    Undecided,
}

#[derive(Resource, Default)]
pub(in crate::game) struct Knowledge {
    pub(in crate::game) outlook: Outlook,
    pub(in crate::game) no_moves: bool,
    pub(in crate::game) only_shuffles: bool,
    /// The moves that finish the game, when only gathering the suits is left.
    pub(in crate::game) gathering: Option<Vec<Move>>,
    asked: bool,
    /// A winning line, with the position before each move. It outlives the position, as
    /// hints from a fresh search each time could go in circles.
    line: Vec<(Board, Move)>,
}

/// How many moves the solver needs for the deal just won.
#[derive(Resource, Default, PartialEq)]
pub(in crate::game) struct Par(pub(in crate::game) Option<usize>);

impl Knowledge {
    /// The rest of the known winning line, if it passes through this position.
    pub(super) fn line_from(&self, board: &Board) -> Option<impl Iterator<Item = Move>> {
        let at = self.line.iter().rposition(|(before, _)| before == board)?;
        Some(self.line[at..].iter().map(|&(_, step)| step))
    }

    pub(super) fn learn_line(&mut self, start: &Board, moves: &[Move]) {
        let mut board = start.clone();
        let played = moves.iter().map_while(|&step| {
            let before = board.clone();
            board.play(step).ok().map(|()| (before, step))
        });
        self.line = played.collect();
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
    if won || knowledge.line_from(board).is_some() {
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
                        knowledge.learn_line(board, moves);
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
    mut current: ResMut<Current>,
    preferences: Res<Preferences>,
    advice: Res<Advice>,
    host: Res<HostLink>,
    mut knowledge: ResMut<Knowledge>,
) {
    let wanted = preferences.indicator || *advice == Advice::Thinking;
    if wanted && knowledge.outlook == Outlook::Checking && !knowledge.asked {
        knowledge.asked = true;
        host.ask(Question::Solve(current.board().clone()));
    }
    // Being told after each move whether it lost is help too.
    if preferences.indicator && current.help == Help::None && !current.history.turns().is_empty() {
        current.help = Help::Hints;
    }
}
