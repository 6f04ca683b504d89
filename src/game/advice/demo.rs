//! The game playing by itself: "Show me", and gathering the suits at the end.

use std::time::Duration;

use bevy::prelude::*;

use super::Knowledge;
use crate::{
    game::{
        host::Surroundings,
        pace::Pace,
        play::{CommandQueue, Current, Mover, Paused, PlayCommand, PositionChanged},
    },
    rules::Move,
};

const SHOWING_PAUSE: Duration = Duration::from_millis(900);
const FINISHING_PAUSE: Duration = Duration::from_millis(260);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum DemoControl {
    /// Gathers the suits.
    Finish,
    PauseOrGoOn,
    Step,
    StepBack,
    ChangeSpeed,
    TakeOver,
}

#[derive(Resource, Default)]
pub enum Demo {
    #[default]
    Off,
    Playing(Playback),
}

pub struct Playback {
    by: Mover,
    pub paused: bool,
    /// 1, 2 or 4.
    pub speed: u32,
    pub moves: Vec<Move>,
    pub made: usize,
    /// Whether the next change of position is the playback's own. Any other ends it.
    acting: bool,
    waited: Duration,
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
            moves,
            made: 0,
            acting: false,
            waited: match by {
                Mover::Finisher => FINISHING_PAUSE,
                _ => Duration::ZERO,
            },
        })
    }

    /// "Show me", which has controls. Gathering the suits has none.
    pub fn showing(&self) -> Option<&Playback> {
        match self {
            Self::Playing(playback) if playback.by == Mover::Demonstration => Some(playback),
            _ => None,
        }
    }
}

impl Playback {
    pub fn coming_move(&self) -> Option<Move> {
        self.moves.get(self.made).copied()
    }

    /// The player goes first: a command of theirs may change the position under this one.
    fn step(&mut self, forward: bool, queue: &mut CommandQueue) {
        let step = match forward {
            true => (self.coming_move()).map(|it| (PlayCommand::Move(it, self.by), self.made + 1)),
            false => self
                .made
                .checked_sub(1)
                .map(|made| (PlayCommand::Undo, made)),
        };
        if let Some((command, made)) = step.filter(|_| queue.is_empty()) {
            queue.push(command);
            (self.made, self.acting, self.waited) = (made, true, Duration::ZERO);
        }
    }
}

pub(super) fn take_controls(
    mut controls: MessageReader<DemoControl>,
    current: Res<Current>,
    knowledge: Res<Knowledge>,
    mut demo: ResMut<Demo>,
    mut queue: ResMut<CommandQueue>,
) {
    for &control in controls.read() {
        match (control, &mut *demo) {
            (DemoControl::Finish, _) => {
                let gathering = knowledge.gathering.clone();
                if let Some(moves) = gathering.filter(|_| current.script().next().is_none()) {
                    *demo = Demo::of(moves, Mover::Finisher);
                }
            }
            (DemoControl::TakeOver, _) | (_, Demo::Off) => *demo = Demo::Off,
            (DemoControl::PauseOrGoOn, Demo::Playing(playback)) => playback.paused ^= true,
            (DemoControl::Step | DemoControl::StepBack, Demo::Playing(playback)) => {
                playback.paused = true;
                playback.step(control == DemoControl::Step, &mut queue);
            }
            (DemoControl::ChangeSpeed, Demo::Playing(playback)) => {
                playback.speed = if playback.speed < 4 {
                    playback.speed * 2
                } else {
                    1
                };
            }
        }
    }
}

pub(super) fn play_on(
    time: Res<Time>,
    paused: Res<Paused>,
    surroundings: Res<Surroundings>,
    mut demo: ResMut<Demo>,
    mut queue: ResMut<CommandQueue>,
    mut pace: ResMut<Pace>,
) {
    let Demo::Playing(playback) = &mut *demo else {
        return;
    };
    if playback.paused || paused.0 || surroundings.hidden {
        return;
    }
    pace.stay_awake();
    playback.waited += time.delta() * playback.speed;
    let pause = match playback.by {
        Mover::Finisher => FINISHING_PAUSE,
        _ => SHOWING_PAUSE,
    };
    if playback.waited >= pause {
        playback.step(true, &mut queue);
    }
}

pub(super) fn follow_the_game(mut changes: MessageReader<PositionChanged>, mut demo: ResMut<Demo>) {
    let changed = changes.read().count() > 0;
    if let Demo::Playing(playback) = &mut *demo
        && (std::mem::take(&mut playback.acting) != changed || playback.coming_move().is_none())
    {
        *demo = Demo::Off;
    }
}
