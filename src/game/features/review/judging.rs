//! What each move cost, and going from slip to slip.

use bevy::platform::collections::HashMap;

use crate::{
    game::features::prelude::*,
    jobs::{Answer, Question},
    rules::{Board, Move},
    solver::{Choice, Outlook, Verdict},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (begin_or_end, study_position).chain();
    app.add_observer(go_to_slip)
        .add_observer(learn)
        .add_systems(Update, systems.in_set(Frame::Judge));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum GoToSlip {
    Previous,
    /// After the last slip comes the end of the game, and after that the first slip.
    Next,
}

/// What a move of the game did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    Awaited,
    Perfect,
    /// The move added this many moves to the shortest win, or at least this many.
    Wasteful {
        moves: usize,
        exactly: bool,
    },
    Losing,
    AlreadyLost,
    Unproven,
}

/// Exists while a game is under review.
#[derive(Resource)]
pub struct GameReview {
    ticket: u32,
    pub moves: Vec<Move>,
    /// One for each move.
    pub judgements: Vec<Judgement>,
    /// One for each position.
    outlooks: Vec<Option<Outlook>>,
    pub(super) choices: HashMap<Board, Vec<Choice>>,
    choices_asked: Option<Board>,
    /// The player has not stirred, so the table may go to the losing move, or else the first slip.
    untouched: bool,
    has_helped: bool,
}

impl Judgement {
    fn between(before: &Outlook, after: &Outlook) -> Self {
        match (&before.verdict, &after.verdict, before.cost(after)) {
            (Verdict::Unwinnable, ..) => Self::AlreadyLost,
            (Verdict::Winnable(_), Verdict::Unwinnable, _) => Self::Losing,
            (.., Some(cost)) if *cost.end() == 0 => Self::Perfect,
            (.., Some(cost)) if *cost.start() > 0 => Self::Wasteful {
                moves: *cost.start(),
                exactly: cost.start() == cost.end(),
            },
            _ => Self::Unproven,
        }
    }

    pub fn is_slip(self) -> bool {
        matches!(self, Self::Wasteful { .. } | Self::Losing)
    }
}

impl GameReview {
    fn new(ticket: u32, moves: Vec<Move>) -> Self {
        Self {
            ticket,
            judgements: vec![Judgement::Awaited; moves.len()],
            outlooks: vec![None; moves.len() + 1],
            moves,
            choices: default(),
            choices_asked: None,
            untouched: true,
            has_helped: false,
        }
    }

    /// For each slip, how many moves came before it.
    pub fn slips(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.moves.len()).filter(|&at| self.judgements[at].is_slip())
    }

    pub fn count(&self, kind: Judgement) -> usize {
        self.judgements.iter().filter(|&&it| it == kind).count()
    }

    /// The shortest win that is known after this many of the game's moves.
    pub(super) fn best_line(&self, at: usize) -> Option<&[Move]> {
        self.outlooks[at].as_ref()?.verdict.line()
    }

    fn learn(&mut self, at: usize, outlook: &Outlook) {
        self.outlooks[at] = Some(outlook.clone());
        // Positions come last first.
        if let Some(Some(after)) = self.outlooks.get(at + 1) {
            self.judgements[at] = Judgement::between(outlook, after);
        }
    }

    fn open_at(&mut self, slip: Option<usize>, queue: &mut CommandQueue) {
        if let Some(at) = slip.filter(|_| self.untouched && queue.is_empty()) {
            queue.push(PlayCommand::Scrub(at));
            self.untouched = false;
        }
    }

    fn stop_waiting(&mut self) {
        let awaited = self.judgements.iter_mut();
        (awaited.filter(|it| **it == Judgement::Awaited)).for_each(|it| *it = Judgement::Unproven);
    }
}

fn go_to_slip(
    request: On<GoToSlip>,
    current: Res<Current>,
    review: If<Res<GameReview>>,
    mut queue: ResMut<CommandQueue>,
) {
    let (at, end) = (current.own_turns(), review.moves.len());
    let wanted = match *request {
        GoToSlip::Previous => review.slips().rfind(|&slip| slip < at),
        GoToSlip::Next if at == end => review.slips().next(),
        GoToSlip::Next => review.slips().find(|&slip| slip > at).or(Some(end)),
    };
    if let Some(turns) = wanted {
        queue.push(PlayCommand::Scrub(turns));
    }
}

fn begin_or_end(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    review: Option<ResMut<GameReview>>,
    host: Res<HostLink>,
    mut tickets: Local<u32>,
    mut commands: Commands,
) {
    let moved = changes.read().count() > 0;
    match (current.original(), review) {
        (Some(game), None) => {
            *tickets += 1;
            let review = GameReview::new(*tickets, game.history.all_moves().collect());
            host.ask(Question::Review {
                ticket: review.ticket,
                start: game.history.boards()[0].clone(),
                moves: review.moves.clone(),
            });
            commands.insert_resource(review);
        }
        (Some(_), Some(mut review)) => review.bypass_change_detection().untouched &= !moved,
        (None, Some(_)) => {
            host.ask(Question::EndStudy);
            commands.remove_resource::<GameReview>();
        }
        (None, None) => {}
    }
}

fn learn(
    answer: On<Answered>,
    mut review: If<ResMut<GameReview>>,
    mut par: ResMut<Par>,
    mut queue: ResMut<CommandQueue>,
) {
    match &**answer {
        Answer::Reviewed {
            ticket,
            position: None,
        } if *ticket == review.ticket => {
            review.stop_waiting();
            let first = review.slips().next();
            review.open_at(first, &mut queue);
        }
        Answer::Reviewed {
            ticket,
            position: Some(position),
        } if *ticket == review.ticket => {
            let at = position.moves_made;
            review.learn(at, &position.outlook);
            if at == 0 {
                par.learn(&position.outlook);
            }
            let judgement = review.judgements.get(at).copied();
            if judgement.is_some_and(|it| it != Judgement::Unproven)
                && !std::mem::replace(&mut review.has_helped, true)
            {
                queue.mark_helped();
            }
            let losing = Some(at).filter(|_| judgement == Some(Judgement::Losing));
            review.open_at(losing, &mut queue);
        }
        Answer::Choices { board, choices } => {
            _ = review.choices.insert(board.clone(), choices.clone())
        }
        _ => {}
    }
}

/// Gives hints the review's line, and has the moves judged where the player may try one.
fn study_position(
    current: Res<Current>,
    host: Res<HostLink>,
    mut review: If<ResMut<GameReview>>,
    mut analysis: ResMut<Analysis>,
) {
    if !current.is_changed() && !review.is_changed() {
        return;
    }
    let at = current.own_turns();
    let board = &current.history.boards()[at];
    let tries = current.history.turns().len() - at;
    if let (0, Some(outlook)) = (tries, &review.outlooks[at]) {
        analysis.learn(board, &outlook.verdict);
    }
    let wanted = tries > 0 || review.judgements.get(at).is_some_and(|it| it.is_slip());
    let is_new =
        !review.choices.contains_key(board) && review.choices_asked.as_ref() != Some(board);
    if wanted && is_new {
        review.bypass_change_detection().choices_asked = Some(board.clone());
        let (board, known) = (board.clone(), review.best_line(at).map(<[_]>::to_vec));
        host.ask(Question::Choices { board, known });
    }
}
