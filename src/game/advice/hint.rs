//! Hint: the next move of a winning line, or the way back to one.

use bevy::prelude::*;

use super::{Demo, Knowledge, Prospect, winning_line::WinningLine};
use crate::{
    game::{
        host::{Answered, HostLink},
        play::{
            CommandQueue, Current, Mover, PlayCommand, PositionChanged, PuzzleState, main_move,
        },
        preferences::Preferences,
    },
    jobs::{Answer, Question},
    rules::Move,
    solver::{self, Purpose},
};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum HintRequest {
    Hint,
    /// Makes the hinted move, and finds it first if none is showing.
    Play,
    ShowMe,
    /// Returns to the last position that could be won.
    GoBack,
    /// Reviews the game, which is help if it is still being played.
    Review,
    /// The same, from a button which says that it is help.
    ReviewAsHelp,
    /// Lets the indicator speak in a game that has come to the table unaided.
    Indicator,
    Dismiss,
}

/// What the player has been told about the current position.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Advice {
    #[default]
    None,
    /// The player may not know that this request would mark a game, so it waits to be repeated.
    CountsAsHelp(HintRequest),
    /// The solver works on this request.
    Thinking(HintRequest),
    /// The first stage of a hint: that there is a winning move.
    Winnable(Move),
    /// The second: its card.
    Card(Move),
    Winning(Move, Option<Purpose>),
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
    /// The puzzle's goal cannot be reached in the moves that are left.
    OutOfReach,
    /// The player has gone back, and this is the move that lost.
    Regret(Move),
}

pub(super) fn take_requests(
    mut requests: MessageReader<HintRequest>,
    current: Res<Current>,
    mut knowledge: ResMut<Knowledge>,
    mut preferences: ResMut<Preferences>,
    mut advice: ResMut<Advice>,
    mut demo: ResMut<Demo>,
    mut queue: ResMut<CommandQueue>,
) {
    for &request in requests.read() {
        *demo = Demo::Off;
        let is_hint = matches!(
            request,
            HintRequest::Hint | HintRequest::Play | HintRequest::ShowMe
        );
        let may_surprise = match request {
            HintRequest::Review => current.can_be_reviewed(),
            _ => is_hint && (!preferences.help_explained || current.overlaps_unaided_game()),
        };
        if may_surprise && current.help_would_mark() {
            if *advice != Advice::CountsAsHelp(request) {
                *advice = Advice::CountsAsHelp(request);
                continue;
            }
            preferences.help_explained = true;
        }
        if let Some((_, state)) = current.puzzle().filter(|_| is_hint) {
            if state == PuzzleState::Solved {
                continue;
            }
            if state == PuzzleState::Missed || request == HintRequest::ShowMe {
                queue.push(PlayCommand::Seek(0));
            }
        }
        match (request, *advice) {
            (HintRequest::Play, Advice::Winning(step, _) | Advice::Unsure(Some(step))) => {
                queue.push(PlayCommand::Move(step, Mover::Player));
            }
            (HintRequest::Hint, Advice::Winnable(step)) => *advice = Advice::Card(step),
            (HintRequest::Hint, Advice::Card(step)) => {
                *advice = winning(step, &knowledge.line_for(&current), &current);
            }
            (HintRequest::Hint, Advice::Winning(..)) => {}
            (HintRequest::Hint | HintRequest::Play | HintRequest::ShowMe, _) => {
                if !current.board().is_won() {
                    *advice = Advice::Thinking(request);
                }
            }
            (HintRequest::Review | HintRequest::ReviewAsHelp, _) => {
                queue.push(PlayCommand::BeginReview)
            }
            (HintRequest::Indicator, _) => {
                (*advice, knowledge.is_held_back) = (Advice::None, false)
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

/// A shorter line may have come since `step` was chosen, and would give another move's purpose.
fn winning(step: Move, line: &[Move], current: &Current) -> Advice {
    let purpose = solver::purpose(current.board(), line);
    Advice::Winning(step, purpose.filter(|_| line.first() == Some(&step)))
}

pub(super) fn forget_on_change(
    mut changes: MessageReader<PositionChanged>,
    mut advice: ResMut<Advice>,
) {
    // These are about the position that their own command goes back to.
    let goes_back = matches!(
        *advice,
        Advice::Regret(_) | Advice::Thinking(_) | Advice::CountsAsHelp(HintRequest::Indicator)
    );
    if changes.read().count() > 0 && !(goes_back && advice.is_changed()) {
        advice.set_if_neq(Advice::None);
    }
}

pub(super) fn advise(
    mut answers: MessageReader<Answered>,
    current: Res<Current>,
    preferences: Res<Preferences>,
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
                knowledge.line = WinningLine::new(&boards[found.index], &found.line);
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
    *advice = match (line.first(), knowledge.prospect) {
        (Some(_), _) if request == HintRequest::ShowMe => {
            *demo = Demo::of(line, Mover::Demonstration);
            Advice::None
        }
        (Some(&step), _) if request == HintRequest::Play => {
            queue.push(PlayCommand::Move(step, Mover::Player));
            Advice::None
        }
        (Some(&step), _) if current.puzzle().is_some() => Advice::Card(step),
        (Some(&step), _) if !preferences.hints_by_stages => winning(step, &line, &current),
        // A review has said already that there is a win.
        (Some(&step), _) if current.reviewed().is_some() => Advice::Card(step),
        (Some(&step), _) => Advice::Winnable(step),
        (None, Prospect::Checking) => return,
        (None, _) if current.puzzle().is_some() => Advice::OutOfReach,
        (None, Prospect::Lost) if history.turns().is_empty() => Advice::Hopeless,
        (None, Prospect::Lost) => {
            host.ask(Question::Retrace(history.boards().to_vec()));
            Advice::Retracing
        }
        (None, Prospect::Winnable | Prospect::Undecided) => {
            Advice::Unsure(solver::plausible_move(history.boards()))
        }
    };
    // No move to try is no help, and nor is it to hear that no way was ever open.
    if !matches!(*advice, Advice::Unsure(None) | Advice::Hopeless) {
        queue.mark_helped();
    }
}
