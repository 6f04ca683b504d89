//! Hint: the next move of a winning line, or the way back to one.

use super::playback::Playback;
use crate::{
    game::features::prelude::*,
    jobs::{Answer, Question},
    rules::Move,
    solver::{self, Purpose},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (forget_on_change, advise).chain();
    app.init_resource::<Advice>()
        .add_observer(take_request)
        .add_observer(go_back)
        .add_observer(hear_retracing)
        .add_observer(|_: On<CloseAdvice>, mut advice: ResMut<Advice>| *advice = Advice::None)
        .add_systems(Update, systems.in_set(Frame::Advise));
}

/// Returns to the last position that could be won.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct GoBack;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct CloseAdvice;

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
    /// The game could be won after this many turns; if `certain`, the next turn lost it.
    LostAfter {
        turns: usize,
        certain: bool,
    },
    /// No position of this game is known to be winnable.
    Hopeless,
    /// The exercise's goal cannot be reached in the moves that are left.
    OutOfReach,
    /// The player has gone back, and this is the move that lost.
    Regret(Move),
}

fn take_request(
    request: On<HintRequest>,
    current: Res<Current>,
    analysis: Res<Analysis>,
    mut preferences: ResMut<Preferences>,
    mut selection: ResMut<Selection>,
    mut advice: ResMut<Advice>,
    mut queue: ResMut<CommandQueue>,
    mut commands: Commands,
) {
    // A key too many must not close the result, which may be about to open.
    if current.board().is_won() {
        return;
    }
    commands.trigger(TABLE);
    // The hint's ring would be taken for the selection's.
    selection.0 = None;
    if current.goal() == Some(GoalState::Reached) {
        return;
    }
    if current.help_would_mark() && (!preferences.help_explained || current.overlaps_unaided_game())
    {
        if *advice != Advice::CountsAsHelp(*request) {
            return *advice = Advice::CountsAsHelp(*request);
        }
        preferences.help_explained = true;
    }
    // An exercise's answer is known from its start.
    if current
        .goal()
        .is_some_and(|goal| goal == GoalState::Missed || *request == HintRequest::ShowMe)
    {
        queue.push(PlayCommand::Seek(0));
    }
    *advice = match (*request, *advice) {
        (HintRequest::Play, Advice::Winning(step, _) | Advice::Unsure(Some(step))) => {
            return queue.push(PlayCommand::Move(step, Mover::Player));
        }
        (HintRequest::Hint, Advice::Winnable(step)) => Advice::Card(step),
        (HintRequest::Hint, Advice::Card(step)) => {
            winning(step, &analysis.line_for(&current), &current)
        }
        (HintRequest::Hint, Advice::Winning(..)) => return,
        (request, _) => Advice::Thinking(request),
    };
}

fn go_back(
    _: On<GoBack>,
    current: Res<Current>,
    mut advice: ResMut<Advice>,
    mut queue: ResMut<CommandQueue>,
) {
    if let Advice::LostAfter { turns, certain } = *advice {
        queue.push(PlayCommand::Seek(turns));
        let history = &current.history;
        let (step, _) = main_move(&history.boards()[turns], &history.turns()[turns]);
        *advice = Some(step)
            .filter(|_| certain)
            .map_or(Advice::None, Advice::Regret);
    }
}

/// A shorter line may have come since `step` was chosen, and would give another move's purpose.
fn winning(step: Move, line: &[Move], current: &Current) -> Advice {
    let purpose = solver::purpose(current.board(), line);
    Advice::Winning(step, purpose.filter(|_| line.first() == Some(&step)))
}

fn forget_on_change(mut changes: MessageReader<PositionChanged>, mut advice: ResMut<Advice>) {
    // `Regret` and `Thinking` are about the position that their own command goes back to.
    let goes_back = matches!(*advice, Advice::Regret(_) | Advice::Thinking(_));
    if changes.read().count() > 0 && !(goes_back && advice.is_changed()) {
        advice.set_if_neq(Advice::None);
    }
}

fn hear_retracing(
    answer: On<Answered>,
    current: If<Res<Current>>,
    mut analysis: ResMut<Analysis>,
    mut advice: ResMut<Advice>,
) {
    if let Answer::Retraced { boards, found } = &**answer
        && boards == current.history.boards()
        && *advice == Advice::Retracing
    {
        *advice = found.as_ref().map_or(Advice::Hopeless, |found| {
            analysis.line = WinningLine::new(&boards[found.index], &found.line);
            let (turns, certain) = (found.index, found.certain);
            Advice::LostAfter { turns, certain }
        });
    }
}

pub(super) fn advise(
    current: Res<Current>,
    preferences: Res<Preferences>,
    host: Res<HostLink>,
    mut analysis: ResMut<Analysis>,
    mut advice: ResMut<Advice>,
    mut queue: ResMut<CommandQueue>,
    mut commands: Commands,
) {
    let Advice::Thinking(request) = *advice else {
        return;
    };
    let (line, history) = (analysis.line_for(&current), &current.history);
    *advice = match (line.first(), analysis.winnability) {
        (Some(_), _) if request == HintRequest::ShowMe => {
            commands.insert_resource(Playback::new(line, Mover::Demonstration));
            Advice::None
        }
        (Some(&step), _) if request == HintRequest::Play => {
            queue.push(PlayCommand::Move(step, Mover::Player));
            Advice::None
        }
        (Some(&step), _) if current.goal().is_some() => Advice::Card(step),
        (Some(&step), _) if !preferences.hints_by_stages => winning(step, &line, &current),
        // In a sandbox the player knows already that there is a win.
        (Some(&step), _) if current.original().is_some() => Advice::Card(step),
        (Some(&step), _) => Advice::Winnable(step),
        (None, Winnability::Checking) => return analysis.ask(&current, &host),
        (None, _) if current.goal().is_some() => Advice::OutOfReach,
        (None, Winnability::Lost) if history.turns().is_empty() => Advice::Hopeless,
        (None, Winnability::Lost) => {
            host.ask(Question::Retrace(history.boards().to_vec()));
            Advice::Retracing
        }
        (None, Winnability::Winnable | Winnability::Undecided) => {
            Advice::Unsure(solver::plausible_move(history.boards()))
        }
    };
    // No move to try is no help, and nor is it to hear that no way was ever open.
    if !matches!(*advice, Advice::Unsure(None) | Advice::Hopeless) {
        queue.mark_helped();
    }
}
