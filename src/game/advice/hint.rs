//! Hint: the next move of a winning line, or the way back to one.

use bevy::prelude::*;

use super::{Demo, Knowledge, Outlook, line::Line};
use crate::{
    game::{
        host::{Answered, HostLink},
        play::{CommandQueue, Current, Mover, PlayCommand, PositionChanged, main_move},
    },
    jobs::{Answer, Question},
    rules::Move,
    solver,
};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum HintRequest {
    Hint,
    /// Makes the hinted move, and finds it first if none is showing.
    Play,
    ShowMe,
    /// Returns to the last position that could be won.
    GoBack,
    Dismiss,
}

/// What the player has been told about the current position.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Advice {
    #[default]
    None,
    /// The solver works on this request.
    Thinking(HintRequest),
    Winning(Move),
    /// The solver could not decide; the move is only plausible.
    Unsure(Option<Move>),
    /// The game is lost, and the solver looks for where.
    Retracing,
    /// It could still be won after this many turns; if `certain`, the next turn lost it.
    LostAfter {
        turns: usize,
        certain: bool,
    },
    /// No position of this game is known to be winnable.
    Hopeless,
    /// The player has gone back, and this is the move that lost.
    Regret(Move),
}

pub(super) fn take_requests(
    mut requests: MessageReader<HintRequest>,
    current: Res<Current>,
    mut advice: ResMut<Advice>,
    mut demo: ResMut<Demo>,
    mut queue: ResMut<CommandQueue>,
) {
    for &request in requests.read() {
        *demo = Demo::Off;
        match (request, *advice) {
            (HintRequest::Play, Advice::Winning(step) | Advice::Unsure(Some(step))) => {
                queue.push(PlayCommand::Move(step, Mover::Player));
            }
            (HintRequest::Hint | HintRequest::Play | HintRequest::ShowMe, _) => {
                if !current.board().is_won() {
                    *advice = Advice::Thinking(request);
                    queue.push(PlayCommand::MarkHelped);
                }
            }
            (HintRequest::GoBack, Advice::LostAfter { turns, certain }) => {
                let history = &current.history;
                let (step, _) = main_move(&history.boards()[turns], &history.turns()[turns]);
                queue.push(PlayCommand::Seek(turns));
                if certain {
                    *advice = Advice::Regret(step);
                }
            }
            (HintRequest::GoBack | HintRequest::Dismiss, _) => *advice = Advice::None,
        }
    }
}

pub(super) fn forget_on_change(
    mut changes: MessageReader<PositionChanged>,
    mut advice: ResMut<Advice>,
) {
    // Regret is about the position that its own command goes back to.
    let just_regretted = advice.is_changed() && matches!(*advice, Advice::Regret(_));
    if changes.read().count() > 0 && !just_regretted {
        advice.set_if_neq(Advice::None);
    }
}

pub(super) fn advise(
    mut answers: MessageReader<Answered>,
    current: Res<Current>,
    host: Res<HostLink>,
    mut knowledge: ResMut<Knowledge>,
    mut advice: ResMut<Advice>,
    mut demo: ResMut<Demo>,
    mut queue: ResMut<CommandQueue>,
) {
    let history = &current.history;
    for answer in answers.read() {
        if let Answer::Retraced { boards, found } = &**answer
            && boards == history.boards()
            && *advice == Advice::Retracing
        {
            *advice = found.as_ref().map_or(Advice::Hopeless, |found| {
                knowledge.line = Line::new(&boards[found.index], &found.line);
                Advice::LostAfter {
                    turns: found.index,
                    certain: found.certain,
                }
            });
        }
    }
    let Advice::Thinking(request) = *advice else {
        return;
    };
    let line = knowledge.line_for(&current);
    *advice = match (line.first(), knowledge.outlook) {
        (Some(_), _) if request == HintRequest::ShowMe => {
            *demo = Demo::of(line, Mover::Demonstration);
            Advice::None
        }
        (Some(&step), _) if request == HintRequest::Play => {
            queue.push(PlayCommand::Move(step, Mover::Player));
            Advice::None
        }
        (Some(&step), _) => Advice::Winning(step),
        (None, Outlook::Checking) => return,
        (None, Outlook::Lost) if history.turns().is_empty() => Advice::Hopeless,
        (None, Outlook::Lost) => {
            host.ask(Question::Retrace(history.boards().to_vec()));
            Advice::Retracing
        }
        (None, Outlook::Winnable | Outlook::Undecided) => {
            Advice::Unsure(solver::plausible_move(history.boards()))
        }
    };
}
