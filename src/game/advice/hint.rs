//! Hint: the next move of a winning line, or the way back to one.

use bevy::prelude::*;

use super::{Demo, Knowledge, Outlook};
use crate::{
    game::{
        actions::Action,
        host::{Answered, HostLink},
        play::{Current, MoveRequested, Mover, PositionChanged},
        saving::SaveNow,
    },
    jobs::{Answer, Question},
    profile::Help,
    rules::Move,
    solver,
};

/// What the player has been told about the current position.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::game) enum Advice {
    #[default]
    None,
    Thinking,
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

pub(super) fn follow_actions(
    mut actions: MessageReader<Action>,
    mut changes: MessageReader<PositionChanged>,
    mut current: ResMut<Current>,
    mut advice: ResMut<Advice>,
    mut save: MessageWriter<SaveNow>,
) {
    let earlier = *advice;
    if changes.read().count() > 0 {
        advice.set_if_neq(Advice::None);
    }
    for action in actions.read() {
        match action {
            Action::Hint | Action::ShowMe if !current.board().is_won() => {
                *advice = Advice::Thinking;
                if current.help == Help::None {
                    current.help = Help::Hints;
                    save.write(SaveNow);
                }
            }
            Action::GoBack(_) if matches!(earlier, Advice::LostAfter { certain: true, .. }) => {
                let lost_by = current.history.undone_turns().first();
                *advice = lost_by.map_or(Advice::None, |turn| Advice::Regret(turn[0]));
            }
            Action::Dismiss => *advice = Advice::None,
            _ => {}
        }
    }
}

pub(super) fn advise(
    mut answers: MessageReader<Answered>,
    current: Res<Current>,
    host: Res<HostLink>,
    mut knowledge: ResMut<Knowledge>,
    mut advice: ResMut<Advice>,
    mut demo: ResMut<Demo>,
) {
    let history = &current.history;
    for answer in answers.read() {
        if let Answer::Retraced { boards, found } = &**answer
            && boards == history.boards()
            && *advice == Advice::Retracing
        {
            *advice = found.as_ref().map_or(Advice::Hopeless, |found| {
                knowledge.learn_line(&boards[found.index], &found.line);
                Advice::LostAfter {
                    turns: found.index,
                    certain: found.certain,
                }
            });
        }
    }
    if *advice != Advice::Thinking {
        return;
    }
    let line = knowledge.line_from(current.board());
    let line: Vec<Move> = line.into_iter().flatten().collect();
    *advice = match (knowledge.outlook, line.first()) {
        (Outlook::Checking, _) => return,
        (_, Some(_)) if demo.is_wanted() => Advice::None,
        (_, Some(&step)) => Advice::Winning(step),
        (Outlook::Lost, None) => {
            host.ask(Question::Retrace(history.boards().to_vec()));
            Advice::Retracing
        }
        (_, None) => Advice::Unsure(solver::plausible_move(history.boards())),
    };
    if demo.is_wanted() {
        *demo = Demo::of(line, Mover::Demonstration);
    }
}

pub(super) fn play_hint(
    mut actions: MessageReader<Action>,
    advice: Res<Advice>,
    mut requests: MessageWriter<MoveRequested>,
) {
    if actions
        .read()
        .filter(|&action| *action == Action::PlayHint)
        .count()
        > 0
        && let Advice::Winning(step) | Advice::Unsure(Some(step)) = *advice
    {
        let by = Mover::Player;
        requests.write(MoveRequested { step, by });
    }
}
