//! A short lesson on a real board. Each step holds until its move is made.

#[cfg(test)]
pub mod tests;

use crate::{
    game::features::prelude::*,
    profile::{Game, Leaving},
    rules::Move,
};

const BOARD: &str = "
    KS QS JS TS 9S 8S 7S
    :
    6S 5S 4S 8H
    :
    3S 2S AS KH
    :
    QH JH TH 9H
    :
    7H 6H 5H 4H 3H 2H AH
    :";

/// A move for each step but the last, in which the player is on their own.
const SCRIPT: [Move; 4] = [
    Move::new(2, 6, 1),
    Move::new(2, 0, 3),
    Move::new(4, 5, 1),
    Move::new(4, 0, 3),
];
const STEPS: [&str; 4] = ["lesson-rank", "lesson-run", "lesson-empty", "lesson-suit"];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(|_: On<LessonAnswered>, mut it: ResMut<Preferences>| it.lesson_offered = true)
        .fill(Slot::Learning, |mut ui: Ui| {
            ui.button(Primary, "lesson-start", StartLesson)
                .insert(DefaultFocus);
        })
        .add_systems(Update, (offer_lesson, teach).in_set(UiStep::Offer));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct StartLesson;

#[derive(Event, Clone, Debug, PartialEq)]
struct LessonAnswered;

#[derive(Debug)]
struct Lesson;

impl Exercise for Lesson {
    fn script(&self) -> &[Move] {
        &SCRIPT
    }
}

fn start(_: On<StartLesson>, mut dealer: Dealer, mut commands: Commands) {
    let board = BOARD.parse().expect("the lesson's board is a position");
    let lesson = Current::of_exercise(Lesson, Game::new(0, board));
    dealer.put_on_table(lesson, Leaving::Keep);
    commands.trigger(LessonAnswered);
    commands.trigger(TABLE);
}

fn offer_lesson(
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
            .button("lesson-start", StartLesson);
        banners.offer(Priority::Tip, banner.closed_by(LessonAnswered));
    }
}

fn teach(current: Res<Current>, mut banners: Banners) {
    if current.exercise_of::<Lesson>().is_none() {
        return;
    }
    // Only a step's own move is accepted, so the turns count the steps.
    let step = STEPS
        .get(current.history.turns().len())
        .unwrap_or(&"lesson-alone");
    let banner = match current.board().is_won() {
        true => banners
            .say("lesson-done")
            .button("lesson-leave", DealRequest::RealGame),
        false => banners
            .say(step)
            .closed_as("lesson-skip", DealRequest::RealGame),
    };
    banners.offer(Priority::Mode, banner);
    let suggestion = current.script().first().copied().map(Suggestion::Move);
    banners.suggestions.offer(Priority::Mode, suggestion);
}
