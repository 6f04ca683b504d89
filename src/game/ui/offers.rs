//! Which one thing the banner should say now.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Screen, Stage, keeping::Warning};
use crate::game::{
    advice::{Advice, Demo, Knowledge, Remark},
    dealing::{GivenUp, SetAside},
    motion::Celebration,
    notices::{Notice, Notices, Outcome},
    play::{Change, Current, LessonStep, Mode, PositionChanged, PuzzleState},
    preferences::Preferences,
};
use crate::profile::Record;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Dismiss>()
        .init_resource::<Offer>()
        .init_resource::<Declined>()
        .add_systems(Update, (dismiss, choose_offer).chain().in_set(Stage::Offer));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Dismiss {
    Notice,
    Stuck,
    Finish,
    SetAside,
    GivenUp,
    Keeping,
    Lesson,
}

#[derive(Resource, Clone, Default, PartialEq)]
pub(super) enum Offer {
    #[default]
    Nothing,
    Notice(Notice),
    Showing {
        paused: bool,
        speed: u32,
        made: usize,
        of: usize,
    },
    Advice(Advice),
    Lesson(LessonStep),
    /// With its number, as the next one may stand the same.
    Puzzle(u32, PuzzleState),
    Shared,
    /// On the position after this many of the game's moves.
    Review(Remark, usize),
    Won {
        set_aside: Option<u64>,
    },
    /// The game has its result, and the table shows another position of it.
    Looking {
        set_aside: Option<u64>,
    },
    NoMoves,
    OnlyShuffles,
    Finish,
    SetAside(u64),
    GivenUp(Record),
    /// The browser may erase the saves.
    Keeping,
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
    remark: Res<'w, Remark>,
    celebration: Res<'w, Celebration>,
    set_aside: Res<'w, SetAside>,
    given_up: Res<'w, GivenUp>,
    warning: Res<'w, Warning>,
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
        let set_aside = self.set_aside.0;
        if *self.screen != Screen::Table {
            Offer::Nothing
        } else if let Some(playback) = self.demo.showing() {
            Offer::Showing {
                paused: playback.paused,
                speed: playback.speed,
                made: playback.made,
                of: playback.moves.len(),
            }
        } else if matches!(*self.demo, Demo::Playing(_)) {
            Offer::Nothing
        } else if *self.advice != Advice::None {
            Offer::Advice(*self.advice)
        } else if let Some(notice) = self.notices.first() {
            // After what the player has just asked for; a notice waits until it is closed.
            Offer::Notice(notice)
        } else if *self.remark != Remark::NoReview {
            Offer::Review(*self.remark, self.current.own_turns())
        } else if let Some(step) = self.current.lesson_step() {
            Offer::Lesson(step)
        } else if let Some((puzzle, state)) = self.current.puzzle() {
            Offer::Puzzle(puzzle.number, state)
        } else if *self.current.mode() == Mode::Shared {
            Offer::Shared
        } else if matches!(
            *self.celebration,
            Celebration::Landing | Celebration::Blooming
        ) {
            Offer::Nothing
        } else if self.current.board().is_won() {
            Offer::Won { set_aside }
        } else if matches!(self.current.mode(), Mode::Finished(_)) {
            Offer::Looking { set_aside }
        } else if knowledge.no_moves && !declined.stuck {
            Offer::NoMoves
        } else if knowledge.only_shuffles && !declined.stuck {
            Offer::OnlyShuffles
        } else if knowledge.gathering.is_some() && !declined.finish {
            Offer::Finish
        } else if let Some(id) = set_aside {
            Offer::SetAside(id)
        } else if let Some(result) = self.given_up.0 {
            Offer::GivenUp(result)
        } else if *self.warning == Warning::Due {
            Offer::Keeping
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
    mut dismissals: MessageReader<Dismiss>,
    mut changes: MessageReader<PositionChanged>,
    current: Res<Current>,
    mut notices: ResMut<Notices>,
    mut declined: ResMut<Declined>,
    mut set_aside: ResMut<SetAside>,
    mut given_up: ResMut<GivenUp>,
    mut preferences: ResMut<Preferences>,
) {
    // A player who takes the lesson, or starts to play, has answered its offer.
    let mut lesson_answered = *current.mode() == Mode::Lesson;
    for PositionChanged(change) in changes.read() {
        match change {
            Change::Dealt => *declined = default(),
            Change::Jumped { .. } => declined.stuck = false,
            Change::Moved { .. } => {
                // The games are still under New and Statistics, and the backup under Settings.
                if *current.mode() == Mode::Attempt {
                    (set_aside.0, given_up.0) = (None, None);
                }
                notices
                    .outcome
                    .take_if(|it| matches!(it, Outcome::Replaced { .. }));
                lesson_answered = true;
            }
        }
    }
    for dismissal in dismissals.read() {
        match dismissal {
            Dismiss::Notice => notices.close_first(),
            Dismiss::Stuck => declined.stuck = true,
            Dismiss::Finish => declined.finish = true,
            Dismiss::SetAside => set_aside.0 = None,
            Dismiss::GivenUp => given_up.0 = None,
            // `keeping` hears this itself.
            Dismiss::Keeping => {}
            Dismiss::Lesson => lesson_answered = true,
        }
    }
    if lesson_answered && !preferences.lesson_offered {
        preferences.lesson_offered = true;
    }
}
