//! The queue of commands, and the messages that tell what came of them.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    branches::{BranchCommand, BranchNews},
    current::Current,
    exercise::GoalReached,
    turn::MoveError,
};
use crate::{
    game::app::*,
    profile::Leaving,
    rules::{Board, DealName, Difficulty, Move},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CommandQueue>()
        .add_message::<PositionChanged>()
        .add_message::<MoveRefused>()
        .add_message::<NothingTo>()
        .add_message::<GoalReached>()
        .add_message::<GameNoted>()
        .add_message::<GameLeft>()
        .add_message::<BranchNews>()
        .add_observer(
            |command: On<PlayCommand>, mut queue: ResMut<CommandQueue>| queue.push(command.clone()),
        )
        .add_systems(
            PostUpdate,
            |queue: Res<CommandQueue>, mut wakeups: ResMut<Wakeups>| {
                if !queue.0.is_empty() {
                    wakeups.stay_awake();
                }
            },
        );
}

/// Triggering one adds it to the queue.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum PlayCommand {
    Move(Move, Mover),
    Undo,
    Redo,
    /// Undoes or redoes until this many turns are made.
    Seek(usize),
    /// The same along the game's own line, which a sandbox's tries have left, and at most to its end.
    Scrub(usize),
    Branch(BranchCommand),
    EnterSandbox,
    /// With `play_on`, the game goes on from the position on the table.
    LeaveSandbox {
        play_on: bool,
    },
    /// Goes back to the start. After a result, that begins a new attempt.
    Restart,
    /// Puts another game on the table.
    Deal(Box<Current>, Leaving),
    /// An import has replaced the saved games, this one among them.
    Forget,
    /// The player has been given help with the game on the table.
    MarkHelped,
    Grade(DealName, Difficulty),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mover {
    Player,
    /// The player tapped the same cards again: the move is in place of the last turn.
    SecondThought,
    Demonstration,
    /// The game gathers the suits, at the player's wish.
    Finisher,
    Redo,
}

/// The position changes at most once a frame, so every layer sees every position.
#[derive(Resource, Default)]
pub struct CommandQueue(pub(super) VecDeque<PlayCommand>);

impl CommandQueue {
    pub fn push(&mut self, command: PlayCommand) {
        self.0.push_back(command);
    }

    /// Goes before all that waits, which may win the game or take it off the table.
    pub fn mark_helped(&mut self) {
        self.0.push_front(PlayCommand::MarkHelped);
    }

    /// Whether the position on the table is the one that a command pushed now would meet.
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|it| *it == PlayCommand::MarkHelped)
    }
}

#[derive(Message)]
pub struct PositionChanged(pub Change);

impl PositionChanged {
    pub fn is_deal(&self) -> bool {
        matches!(self.0, Change::Dealt)
    }

    pub fn is_move(&self) -> bool {
        matches!(self.0, Change::Moved { .. })
    }
}

pub enum Change {
    /// Another game is on the table.
    Dealt,
    /// A turn was made or redone.
    Moved {
        before: Box<Board>,
        turn: Vec<Move>,
        by: Mover,
    },
    /// The game went back, or on by more than a turn.
    Jumped { back: bool },
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct MoveRefused {
    pub from: usize,
    pub cards: usize,
    pub why: MoveError,
}

/// The game is at the start of its line, or at the end.
#[derive(Message)]
pub enum NothingTo {
    Undo,
    Redo,
}

/// The game changed in some way other than its position.
#[derive(Message)]
pub struct GameNoted;

#[derive(Message)]
pub struct GameLeft(pub Current, pub Leaving);
