//! The game playing by itself: "Show me", and gathering the suits at the end.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::Knowledge;
use crate::{
    game::{
        actions::Action,
        host::Surroundings,
        input::InputQueue,
        pace::Pace,
        play::{Change, MoveRequested, Mover, PositionChanged},
        ui::Screen,
    },
    rules::Move,
};

const SHOWING_PAUSE: Duration = Duration::from_millis(900);
const FINISHING_PAUSE: Duration = Duration::from_millis(260);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum DemoControl {
    PauseOrGoOn,
    Step,
    ChangeSpeed,
    TakeOver,
}

#[derive(Resource, Default)]
pub(in crate::game) enum Demo {
    #[default]
    Off,
    /// Asked for, and waiting for the solver.
    Wanted,
    Playing(Playback),
}

pub(in crate::game) struct Playback {
    pub(in crate::game) by: Mover,
    pub(in crate::game) paused: bool,
    /// 1, 2 or 4.
    pub(in crate::game) speed: u32,
    moves: VecDeque<Move>,
    waited: Duration,
    step_now: bool,
}

impl Demo {
    pub(super) fn of(moves: Vec<Move>, by: Mover) -> Self {
        if moves.is_empty() {
            return Self::Off;
        }
        Self::Playing(Playback {
            by,
            paused: false,
            speed: 1,
            moves: moves.into(),
            waited: Duration::ZERO,
            step_now: by == Mover::Finisher,
        })
    }

    pub(super) fn is_wanted(&self) -> bool {
        matches!(self, Self::Wanted)
    }

    /// The move that "Show me" will make next.
    pub(in crate::game) fn coming_move(&self) -> Option<Move> {
        match self {
            Self::Playing(playback) if playback.by == Mover::Demonstration => {
                playback.moves.front().copied()
            }
            _ => None,
        }
    }
}

pub(super) fn follow_actions(
    mut actions: MessageReader<Action>,
    mut changes: MessageReader<PositionChanged>,
    knowledge: Res<Knowledge>,
    mut demo: ResMut<Demo>,
) {
    for PositionChanged(change) in changes.read() {
        let goes_on = match (&*demo, change) {
            (Demo::Playing(playback), Change::Moved { by, .. }) => {
                *by == playback.by && !playback.moves.is_empty()
            }
            _ => false,
        };
        if !goes_on {
            *demo = Demo::Off;
        }
    }
    for action in actions.read() {
        match (action, &mut *demo) {
            (Action::ShowMe, _) => *demo = Demo::Wanted,
            (Action::Finish, _) => {
                *demo = Demo::of(
                    knowledge.gathering.clone().unwrap_or_default(),
                    Mover::Finisher,
                );
            }
            (Action::Hint | Action::Dismiss | Action::Demo(DemoControl::TakeOver), _) => {
                *demo = Demo::Off;
            }
            (Action::Demo(DemoControl::PauseOrGoOn), Demo::Playing(playback)) => {
                playback.paused ^= true;
            }
            (Action::Demo(DemoControl::Step), Demo::Playing(playback)) => {
                (playback.paused, playback.step_now) = (true, true);
            }
            (Action::Demo(DemoControl::ChangeSpeed), Demo::Playing(playback)) => {
                playback.speed = if playback.speed == 4 {
                    1
                } else {
                    playback.speed * 2
                };
            }
            _ => {}
        }
    }
}

pub(super) fn play_next_move(
    time: Res<Time>,
    screen: Res<Screen>,
    surroundings: Res<Surroundings>,
    input: Res<InputQueue>,
    actions: Res<Messages<Action>>,
    mut demo: ResMut<Demo>,
    mut pace: ResMut<Pace>,
    mut requests: MessageWriter<MoveRequested>,
) {
    let Demo::Playing(playback) = &mut *demo else {
        return;
    };
    if playback.paused && !playback.step_now || *screen != Screen::Table || surroundings.hidden {
        return;
    }
    pace.stay_awake();
    playback.waited += time.delta() * playback.speed;
    let pause = match playback.by {
        Mover::Finisher => FINISHING_PAUSE,
        _ => SHOWING_PAUSE,
    };
    // The player goes first: what they just did may change the position under this move.
    let interrupted = input.has_acted() || actions.iter_current_update_messages().len() > 0;
    if !interrupted
        && (playback.step_now || playback.waited >= pause)
        && let Some(step) = playback.moves.pop_front()
    {
        (playback.waited, playback.step_now) = (Duration::ZERO, false);
        let by = playback.by;
        requests.write(MoveRequested { step, by });
    }
}
