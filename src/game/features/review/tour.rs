//! The way through a review: its story, why the game was lost, each key moment, and the answers.

use std::time::Duration;

use super::judging::GameReview;
use crate::{coach::Cost, game::features::prelude::*, jobs::Answer};

/// Before each move of an answer.
const PAUSE: Duration = Duration::from_millis(1100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tour>()
        .add_observer(go_to_stop)
        .add_observer(skip_story)
        .add_observer(show_answer)
        .add_observer(|_: On<HintRequest>, mut tour: ResMut<Tour>| tour.answered = None)
        .add_systems(Update, play_answer.in_set(Frame::Autoplay))
        .add_systems(Update, follow_player.in_set(Frame::React));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum GoToStop {
    Previous,
    /// After the last stop comes the story, and after that the first stop.
    Next,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShowAnswer;

#[derive(Resource, Default)]
pub(super) struct Tour {
    /// The player has asked why the game was lost, and has not stirred since.
    pub skips_story: bool,
    /// After how many moves the story is told: where the review opened, or at the end of the tour.
    pub story_at: Option<usize>,
    /// How many moves of the key moment's answer are made, while the table shows it.
    pub answered: Option<usize>,
    waited: Duration,
}

/// After how many moves each stop comes. A loss comes first: its dead end, and then its move.
fn stops(review: &GameReview) -> Vec<usize> {
    let mut moments = Vec::from_iter(review.report.iter().flat_map(|it| &it.moments));
    moments.sort_by_key(|it| it.cost != Cost::Lost);
    let dead_end = review.dead_end().map(|(at, _)| at);
    dead_end
        .into_iter()
        .chain(moments.iter().map(|it| it.at))
        .collect()
}

impl Tour {
    /// `None` is the story.
    pub fn stop(&self, way: GoToStop, at: usize, review: &GameReview) -> Option<usize> {
        let stops = stops(review);
        let is_story =
            self.story_at == Some(at) || at == review.moves.len() && !stops.contains(&at);
        let stop = match (way, stops.iter().position(|&it| it == at)) {
            (GoToStop::Next, _) if is_story => stops.first(),
            (GoToStop::Previous, _) if is_story => stops.last(),
            (GoToStop::Next, Some(here)) => stops.get(here + 1),
            (GoToStop::Previous, Some(here)) => stops[..here].last(),
            (GoToStop::Next, None) => stops.iter().filter(|&&it| it > at).min(),
            (GoToStop::Previous, None) => stops.iter().filter(|&&it| it < at).max(),
        };
        stop.copied()
    }
}

fn go_to_stop(
    way: On<GoToStop>,
    current: Res<Current>,
    review: If<Res<GameReview>>,
    mut tour: ResMut<Tour>,
    mut queue: ResMut<CommandQueue>,
) {
    let stop = tour.stop(*way, current.own_turns(), &review);
    let end = review.moves.len();
    (tour.story_at, tour.answered) = (stop.is_none().then_some(end), None);
    queue.push(PlayCommand::Scrub(stop.unwrap_or(end)));
}

fn skip_story(
    answer: On<Answered>,
    review: If<Res<GameReview>>,
    mut tour: ResMut<Tour>,
    mut commands: Commands,
) {
    if matches!(**answer, Answer::Coached { ticket, .. } if ticket == review.ticket)
        && std::mem::take(&mut tour.skips_story)
    {
        commands.trigger(GoToStop::Next);
    }
}

fn show_answer(_: On<ShowAnswer>, mut tour: ResMut<Tour>) {
    (tour.answered, tour.waited) = (Some(0), Duration::ZERO);
}

fn play_answer(
    time: Res<Time>,
    paused: Res<Paused>,
    current: Res<Current>,
    review: If<Res<GameReview>>,
    mut tour: ResMut<Tour>,
    mut queue: ResMut<CommandQueue>,
    mut wakeups: ResMut<Wakeups>,
) {
    let answer = tour.answered.zip(review.moment_at(current.own_turns()));
    let Some((made, &step)) = answer
        .and_then(|(made, it)| Some((made, it.better.get(made)?)))
        .filter(|_| !paused.0)
    else {
        return;
    };
    wakeups.stay_awake();
    tour.waited += time.delta();
    if tour.waited >= PAUSE && queue.is_empty() {
        queue.push(PlayCommand::Move(step, Mover::Demonstration));
        (tour.answered, tour.waited) = (Some(made + 1), Duration::ZERO);
    }
}

/// A move of the player's own ends the story, an answer, and the wait to be taken to the loss.
fn follow_player(
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    review: Option<Res<GameReview>>,
    mut tour: ResMut<Tour>,
) {
    let Some(PositionChanged(change)) = changes.read().last() else {
        return;
    };
    let is_entering = review.is_some_and(|it| it.is_added());
    tour.skips_story &= is_entering;
    let at = current.own_turns();
    tour.story_at = Some(at).filter(|&at| is_entering || tour.story_at == Some(at));
    if !matches!(
        change,
        Change::Moved {
            by: Mover::Demonstration,
            ..
        }
    ) {
        tour.answered = None;
    }
}
