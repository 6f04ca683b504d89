//! What a lesson says: its task, what a wrong move led to, and what was learned.

use super::{ActiveLesson, StartLesson, coach::Coach, screen::COURSE};
use crate::{
    coach::DeadEnd,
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
    host: Res<HostLink>,
    mut coach: ResMut<Coach>,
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

    let is_wrong = analysis.winnability == Winnability::Lost
        || current.goal() == Some(GoalState::Missed)
        || lesson.mistake_at(board).is_some();
    let wrong_after = wrong_line.follow(active, current.history.boards(), is_wrong);
    let is_suspect = wrong_after.is_some() || analysis.no_moves;
    let dead_end = is_suspect.then(|| coach.dead_end(board, &host)).flatten();
    banners
        .spotlights
        .offer(Priority::Mode, dead_end.map(Spotlight::on_dead_end));
    if active.is_reached(board) {
        let banner = done(active, &banners);
        return banners.offer(Priority::Mode, banner);
    }
    let (banner, suggestion) = match wrong_after {
        Some(turns) => {
            let (banner, suggestion) = consequence(lesson, board, dead_end, &banners);
            (
                banner.button("course-take-back", PlayCommand::Seek(turns)),
                suggestion,
            )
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

fn consequence(
    lesson: &Lesson,
    board: &Board,
    dead_end: Option<&DeadEnd>,
    banners: &Banners,
) -> (Banner, Option<Suggestion>) {
    if let Some(mistake) = lesson.mistake_at(board) {
        return (
            banners.say(&lesson.message("mistake")),
            mark(&mistake.marks, board),
        );
    }
    let is_lost = lesson.goal == Goal::Win || dead_end.is_some();
    let banner = banners.say(if is_lost {
        "course-lost"
    } else {
        "course-out-of-reach"
    });
    (
        banner.and(dead_end.map(|it| it.text(board, &banners.words))),
        None,
    )
}

fn done(active: ActiveLesson, banners: &Banners) -> Banner {
    let banner = (banners.say(&active.lesson().message("done"))).with_prize(Some(Prize::Rosette));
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
