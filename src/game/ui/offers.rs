//! Which one thing the banner should say now.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Screen, Stage};
use crate::game::{
    actions::Action,
    advice::{Advice, Demo, Knowledge},
    motion::Celebration,
    play::{Change, Current, Lesson, LessonStep, Mover, PositionChanged, Shelved},
    preferences::Preferences,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .init_resource::<Offer>()
        .init_resource::<Declined>()
        .add_systems(
            Update,
            (dismiss, choose_offer).chain().in_set(Stage::Prepare),
        );
}

/// Problems that stay on show until the player has seen them.
#[derive(Resource, Default)]
pub(in crate::game) struct Notices {
    waiting: VecDeque<String>,
    /// Apart, as it goes away by itself when the deck is mended.
    art_problem: Option<String>,
}

impl Notices {
    pub(in crate::game) fn post(&mut self, text: String) {
        if !self.waiting.contains(&text) {
            self.waiting.push_back(text);
        }
    }

    pub(in crate::game) fn set_art_problem(&mut self, text: Option<String>) {
        self.art_problem = text;
    }

    pub(in crate::game) fn first(&self) -> Option<&String> {
        self.waiting.front().or(self.art_problem.as_ref())
    }
}

#[derive(Resource, Clone, Default, PartialEq)]
pub(super) enum Offer {
    #[default]
    Nothing,
    Notice(String),
    Showing {
        paused: bool,
        speed: u32,
    },
    Advice(Advice),
    Lesson(LessonStep),
    Won,
    NoMoves,
    OnlyShuffles,
    Finish,
    Shelved(u64),
    FirstLesson,
}

/// Offers that the player has waved away, and that must not come back with every move.
#[derive(Resource, Default)]
struct Declined {
    finish: bool,
    stuck: bool,
}

#[derive(SystemParam)]
struct Situation<'w> {
    screen: Res<'w, Screen>,
    notices: Res<'w, Notices>,
    current: Res<'w, Current>,
    demo: Res<'w, Demo>,
    advice: Res<'w, Advice>,
    knowledge: Res<'w, Knowledge>,
    lesson: Res<'w, Lesson>,
    celebration: Res<'w, Celebration>,
    shelved: Res<'w, Shelved>,
    preferences: Res<'w, Preferences>,
    declined: Res<'w, Declined>,
}

impl Situation<'_> {
    fn offer(&self) -> Offer {
        let Self {
            knowledge,
            declined,
            ..
        } = self;
        if *self.screen != Screen::Table {
            Offer::Nothing
        } else if let Demo::Playing(playback) = &*self.demo {
            match playback.by {
                Mover::Finisher => Offer::Nothing,
                _ => Offer::Showing {
                    paused: playback.paused,
                    speed: playback.speed,
                },
            }
        } else if *self.advice != Advice::None {
            Offer::Advice(*self.advice)
        } else if let Some(notice) = self.notices.first() {
            // After what the player has just asked for; a notice waits until it is closed.
            Offer::Notice(notice.clone())
        } else if let Some(step) = self.lesson.step(self.current.board()) {
            Offer::Lesson(step)
        } else if *self.celebration == Celebration::Over {
            Offer::Won
        } else if knowledge.no_moves && !declined.stuck {
            Offer::NoMoves
        } else if knowledge.only_shuffles && !declined.stuck {
            Offer::OnlyShuffles
        } else if knowledge.gathering.is_some() && !declined.finish {
            Offer::Finish
        } else if let Some(id) = self.shelved.0 {
            Offer::Shelved(id)
        } else if !self.preferences.lesson_offered {
            Offer::FirstLesson
        } else {
            Offer::Nothing
        }
    }
}

fn choose_offer(situation: Situation, mut offer: ResMut<Offer>) {
    offer.set_if_neq(situation.offer());
}

fn dismiss(
    mut actions: MessageReader<Action>,
    mut changes: MessageReader<PositionChanged>,
    offer: Res<Offer>,
    mut notices: ResMut<Notices>,
    mut declined: ResMut<Declined>,
    mut shelved: ResMut<Shelved>,
    mut preferences: ResMut<Preferences>,
) {
    for PositionChanged(change) in changes.read() {
        match change {
            Change::Dealt => *declined = default(),
            Change::Rewound => declined.stuck = false,
            // The game stays on the shelf, under New.
            Change::Moved { .. } => shelved.0 = None,
        }
    }
    for action in actions.read() {
        match (action, &*offer) {
            (Action::DismissNotice, _) if notices.waiting.is_empty() => notices.art_problem = None,
            (Action::DismissNotice, _) => _ = notices.waiting.pop_front(),
            (Action::Dismiss, Offer::NoMoves | Offer::OnlyShuffles) => declined.stuck = true,
            (Action::Dismiss, Offer::Finish) => declined.finish = true,
            (Action::Dismiss, Offer::Shelved(_)) => shelved.0 = None,
            (Action::Dismiss, Offer::FirstLesson) => preferences.lesson_offered = true,
            _ => {}
        }
    }
}
