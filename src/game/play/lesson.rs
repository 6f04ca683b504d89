//! A short lesson on a real board, with the player's own game kept aside.

use bevy::prelude::*;

use super::{Change, Current, PositionChanged, dealing::fresh_game, lay_out};
use crate::{
    game::{Frame, actions::Action, preferences::Preferences},
    profile::Game,
    rules::{Board, Move},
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

/// Each step's message, and the card that it moves to which column.
const STEPS: [(&str, &str, usize); 4] = [
    ("lesson-rank", "8H", 6),
    ("lesson-run", "6S", 0),
    ("lesson-empty", "KH", 5),
    ("lesson-suit", "3S", 0),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lesson>().add_systems(
        Update,
        (
            start_and_end
                .run_if(resource_exists::<Current>)
                .in_set(Frame::Act),
            withdraw_offer.in_set(Frame::React),
        ),
    );
}

#[derive(Resource, Default)]
pub(in crate::game) struct Lesson {
    kept_aside: Option<Game>,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::game) struct LessonStep {
    pub(in crate::game) message: &'static str,
    pub(in crate::game) step: Option<Move>,
}

impl Lesson {
    pub(in crate::game) fn is_running(&self) -> bool {
        self.kept_aside.is_some()
    }

    /// Gives the player's own game back.
    pub(super) fn end(&mut self) -> Option<Game> {
        self.kept_aside.take()
    }

    /// Follows the board, not a count of moves, so that the player may stray and undo.
    pub(in crate::game) fn step(&self, board: &Board) -> Option<LessonStep> {
        self.kept_aside.as_ref()?;
        let mut start = BOARD.parse::<Board>().ok()?;
        let next = STEPS.into_iter().find_map(|(message, name, to)| {
            let find = |board: &Board| {
                board
                    .columns()
                    .iter()
                    .enumerate()
                    .find_map(|(from, cards)| {
                        let above = cards
                            .iter()
                            .rev()
                            .position(|card| card.to_string() == name)?;
                        Some(Move::new(from, to, above + 1))
                    })
            };
            let scripted = find(&start)?;
            start.play(scripted).ok()?;
            let step = find(board).filter(|&step| step == scripted && board.check(step).is_ok());
            step.is_some().then_some(LessonStep { message, step })
        });
        let message = if board.is_won() {
            "lesson-done"
        } else {
            "lesson-alone"
        };
        next.or(Some(LessonStep {
            message,
            step: None,
        }))
    }
}

fn start_and_end(
    mut actions: MessageReader<Action>,
    current: Res<Current>,
    mut lesson: ResMut<Lesson>,
    mut commands: Commands,
) {
    for action in actions.read() {
        let game = match action {
            Action::StartLesson => {
                lesson.kept_aside.get_or_insert_with(|| current.0.clone());
                BOARD.parse().ok().map(|board| fresh_game(0, board))
            }
            Action::EndLesson => lesson.end(),
            _ => None,
        };
        if let Some(game) = game {
            lay_out(&mut commands, game);
        }
    }
}

/// A player who takes the lesson, or starts to play, has answered the offer.
fn withdraw_offer(
    mut changes: MessageReader<PositionChanged>,
    lesson: Res<Lesson>,
    mut preferences: ResMut<Preferences>,
) {
    let moved = changes
        .read()
        .any(|change| matches!(change.0, Change::Moved { .. }));
    if (moved || lesson.is_running()) && !preferences.lesson_offered {
        preferences.lesson_offered = true;
    }
}
