//! The course: short lessons on real positions, from the rules to a whole deal.

pub mod banner;
mod coach;
pub mod screen;
#[cfg(test)]
pub mod tests;

use crate::{
    course::{LESSONS, Lesson},
    game::features::prelude::*,
    jobs::Question,
    profile::{Game, Leaving, Profile},
    rules::{Board, Move},
};

pub const FIRST_LESSON: StartLesson = StartLesson(0);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((banner::plugin, coach::plugin, screen::plugin))
        .add_observer(start)
        .add_observer(|_: On<OfferAnswered>, mut it: ResMut<Preferences>| it.lesson_offered = true)
        .add_systems(Update, offer_first_lesson.in_set(UiStep::Offer));
}

/// Starts the lesson with this index. The game in progress waits where it was saved.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StartLesson(pub usize);

#[derive(Event, Clone, Debug, PartialEq)]
struct OfferAnswered;

/// The lesson on the table, by index.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ActiveLesson(usize);

impl ActiveLesson {
    fn lesson(self) -> &'static Lesson {
        &LESSONS[self.0]
    }
}

impl Exercise for ActiveLesson {
    fn is_coached(&self) -> bool {
        true
    }

    fn answer(&self) -> Option<&[Move]> {
        self.lesson().answer.as_deref()
    }

    fn is_reached(&self, board: &Board) -> bool {
        self.lesson().goal.is_reached(board)
    }

    fn question(&self, board: Board, within: usize) -> Question {
        Question::SolveLesson {
            lesson: self.0,
            board,
            within,
        }
    }

    fn store(&self, game: &mut Game, _: Option<GoalState>, profile: &mut Profile) {
        if self.is_reached(game.history.board()) {
            profile.add_lesson(&self.lesson().name);
        }
    }
}

fn start(request: On<StartLesson>, mut dealer: Dealer, mut commands: Commands) {
    let active = ActiveLesson(request.0);
    let game = Game::new(0, active.lesson().board.clone());
    dealer.put_on_table(Current::of_exercise(active, game), Leaving::Keep);
    commands.trigger(OfferAnswered);
    commands.trigger(TABLE);
}

fn offer_first_lesson(
    mut changes: MessageReader<PositionChanged>,
    mut preferences: ResMut<Preferences>,
    mut banners: Banners,
) {
    // A player who starts to play has answered the offer.
    if changes.read().any(PositionChanged::is_move) && !preferences.lesson_offered {
        preferences.lesson_offered = true;
    }
    if !preferences.lesson_offered {
        let banner = banners
            .say("lesson-offer")
            .button("lesson-start", FIRST_LESSON);
        banners.offer(Priority::Tip, banner.closed_by(OfferAnswered));
    }
}
