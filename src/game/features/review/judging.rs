//! What the solver finds in a game: the coach's report, and then what each move cost.

use bevy::platform::collections::HashMap;

use crate::{
    coach::{Cost, DeadEnd, Moment, Report},
    game::features::prelude::*,
    jobs::{Answer, Question},
    rules::{Board, Move},
    solver::{Choice, Outlook, Verdict},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (begin_or_end, study_position).chain();
    app.add_observer(learn)
        .add_systems(Update, systems.in_set(Frame::Judge));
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
    pub(super) ticket: u32,
    pub moves: Vec<Move>,
    /// One for each move.
    pub judgements: Vec<Judgement>,
    /// One for each position.
    outlooks: Vec<Option<Outlook>>,
    pub(super) choices: HashMap<Board, Vec<Choice>>,
    choices_asked: Option<Board>,
    /// `None` until the coach has answered, or if it failed.
    pub report: Option<Report>,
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
            report: None,
            has_helped: false,
        }
    }

    /// The key moment that comes after this many moves.
    pub fn moment_at(&self, at: usize) -> Option<&Moment> {
        self.report.as_ref()?.moments.iter().find(|it| it.at == at)
    }

    pub fn key_moments(&self) -> usize {
        self.report.as_ref().map_or(0, |it| it.moments.len())
    }

    /// The dead end, and after how many moves the game was in it.
    pub fn dead_end(&self) -> Option<(usize, &DeadEnd)> {
        let report = self.report.as_ref()?;
        let losing = report.moments.iter().find(|it| it.cost == Cost::Lost);
        Some((losing.map_or(0, |it| it.at + 1), report.dead_end.as_ref()?))
    }

    /// The graph's longer search may prove more than the report's.
    pub fn judgement(&self, at: usize) -> Judgement {
        match (self.judgements[at], self.moment_at(at).map(|it| it.cost)) {
            (_, Some(Cost::Lost)) => Judgement::Losing,
            (exact @ Judgement::Wasteful { exactly: true, .. }, _) => exact,
            (_, Some(Cost::Moves { moves, exactly })) => Judgement::Wasteful { moves, exactly },
            (judgement, None) => judgement,
        }
    }

    pub fn count(&self, kind: Judgement) -> usize {
        self.judgements.iter().filter(|&&it| it == kind).count()
    }

    /// The shortest win that is known after this many of the game's moves.
    fn best_line(&self, at: usize) -> Option<&[Move]> {
        let reviewed = self.outlooks[at].as_ref().and_then(|it| it.verdict.line());
        reviewed.or(self.moment_at(at).map(|it| &it.line[..]))
    }

    fn learn(&mut self, at: usize, outlook: &Outlook) {
        self.outlooks[at] = Some(outlook.clone());
        // Positions come last first.
        if let Some(Some(after)) = self.outlooks.get(at + 1) {
            self.judgements[at] = Judgement::between(outlook, after);
        }
    }

    fn stop_waiting(&mut self) {
        let awaited = self.judgements.iter_mut();
        (awaited.filter(|it| **it == Judgement::Awaited)).for_each(|it| *it = Judgement::Unproven);
    }
}

fn begin_or_end(
    current: Res<Current>,
    review: Option<Res<GameReview>>,
    host: Res<HostLink>,
    mut tickets: Local<u32>,
    mut commands: Commands,
) {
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
        (None, Some(_)) => {
            host.ask(Question::EndStudy);
            commands.remove_resource::<GameReview>();
        }
        (Some(_), Some(_)) | (None, None) => {}
    }
}

fn learn(
    answer: On<Answered>,
    mut review: If<ResMut<GameReview>>,
    mut par: ResMut<Par>,
    mut queue: ResMut<CommandQueue>,
) {
    let mut is_help = false;
    match &**answer {
        Answer::Coached { ticket, report } if *ticket == review.ticket => {
            // To hear that no way was ever open is no help.
            review.has_helped |= report.never_winnable;
            (review.report, is_help) = (Some(Report::clone(report)), true);
        }
        Answer::Reviewed { ticket, position } if *ticket == review.ticket => {
            let Some(position) = position else {
                return review.stop_waiting();
            };
            let at = position.moves_made;
            review.learn(at, &position.outlook);
            if at == 0 {
                par.learn(&position.outlook);
            }
            is_help = (review.judgements.get(at)).is_some_and(|it| *it != Judgement::Unproven);
        }
        Answer::Choices { board, choices } => {
            _ = review.choices.insert(board.clone(), choices.clone())
        }
        _ => {}
    }
    if is_help && !std::mem::replace(&mut review.has_helped, true) {
        queue.mark_helped();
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
    if let (0, Some(moment)) = (tries, review.moment_at(at)) {
        analysis.learn(board, &Verdict::Winnable(moment.line.clone()));
    }
    let is_open = review.dead_end().is_none_or(|(since, _)| at < since);
    let wanted = is_open && (tries > 0 || review.moment_at(at).is_some());
    let is_new =
        !review.choices.contains_key(board) && review.choices_asked.as_ref() != Some(board);
    if wanted && is_new {
        review.bypass_change_detection().choices_asked = Some(board.clone());
        let (board, known) = (board.clone(), review.best_line(at).map(<[_]>::to_vec));
        host.ask(Question::Choices { board, known });
    }
}
