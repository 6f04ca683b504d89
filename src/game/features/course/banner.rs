//! What a lesson says: its task, what a wrong move led to, and what was learned.

use super::{ActiveLesson, StartLesson, screen::COURSE};
use crate::{
    course::{Cards, Goal, LESSONS, Lesson},
    game::features::prelude::*,
    rules::{Board, Move},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe_lesson.in_set(UiStep::Offer));
}

/// The positions up to the first that is known to be wrong. They are remembered so that further
/// moves keep the warning up, and one press takes them all back.
#[derive(Default)]
struct WrongLine(Option<(ActiveLesson, Vec<Board>)>);

impl WrongLine {
    /// How many turns came before the wrong move, if the table is past one.
    fn follow(&mut self, active: ActiveLesson, boards: &[Board], is_wrong: bool) -> Option<usize> {
        (self.0).take_if(|(lesson, line)| *lesson != active || !boards.starts_with(line));
        if is_wrong {
            self.0.get_or_insert_with(|| (active, boards.to_vec()));
        }
        self.0.as_ref()?.1.len().checked_sub(2)
    }
}

fn describe_lesson(
    current: Res<Current>,
    analysis: Res<Analysis>,
    mut banners: Banners,
    mut labels: ResMut<Offers<GameLabel>>,
    mut wrong_line: Local<WrongLine>,
) {
    let Some(&active) = current.exercise_of::<ActiveLesson>() else {
        return;
    };
    let (lesson, board) = (active.lesson(), current.board());
    let caption = banners.words.say("course-lesson");
    let number = format!("{}/{}", active.0 + 1, LESSONS.len());
    labels.offer(Priority::Mode, GameLabel(caption, number, COURSE));

    if active.is_reached(board) {
        let banner = done(active, &banners);
        return banners.offer(Priority::Mode, banner);
    }
    let is_wrong = analysis.winnability == Winnability::Lost
        || current.goal() == Some(GoalState::Missed)
        || lesson.mistake_at(board).is_some();
    let (banner, suggestion) = match wrong_line.follow(active, current.history.boards(), is_wrong) {
        Some(turns) => {
            let (id, suggestion) = consequence(lesson, board);
            let take_back = PlayCommand::Seek(turns);
            let banner = banners.say(&id).button("course-take-back", take_back);
            (banner, suggestion)
        }
        // A whole deal makes way for the offer to finish it.
        None if lesson.steps.is_empty() && analysis.gathering.is_some() => return,
        None => {
            let (id, suggestion) = task(lesson, board);
            (banners.say(&id), suggestion)
        }
    };
    let banner = banner.closed_as("back-to-game", DealRequest::RealGame);
    banners.offer(Priority::Mode, banner);
    banners.suggestions.offer(Priority::Mode, suggestion);
}

fn task(lesson: &Lesson, board: &Board) -> (String, Option<Suggestion>) {
    if let Some(step) = lesson.step_at(board) {
        let suggestion = step.suggestion(board).map(Suggestion::Move);
        return (lesson.message(&step.name), suggestion);
    }
    let suggestion = mark(&lesson.marks, board).filter(|_| *board == lesson.board);
    (lesson.message("task"), suggestion)
}

fn consequence(lesson: &Lesson, board: &Board) -> (String, Option<Suggestion>) {
    match lesson.mistake_at(board) {
        Some(mistake) => (lesson.message("mistake"), mark(&mistake.marks, board)),
        None if lesson.goal == Goal::Win => ("course-lost".into(), None),
        None => ("course-out-of-reach".into(), None),
    }
}

fn done(active: ActiveLesson, banners: &Banners) -> Banner {
    let banner = banners.say(&active.lesson().message("done"));
    match active.0 + 1 {
        next if next < LESSONS.len() => banner.button("course-next", StartLesson(next)),
        _ => banner,
    }
    .button("course-leave", DealRequest::RealGame)
}

/// Rings one card, or shows that it cannot get to a second.
fn mark(marks: &Cards, board: &Board) -> Option<Suggestion> {
    let mut places = marks.places(board);
    let (from, cards) = places.next()?;
    Some(match places.next() {
        Some((to, _)) => Suggestion::BadMove(Move::new(from, to, cards)),
        None => Suggestion::Cards(Move::new(from, from, cards)),
    })
}
