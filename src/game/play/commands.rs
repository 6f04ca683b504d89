//! The queue of commands, and the one system that changes the position.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{BranchCommand, BranchNews, Current, Leaving, Objection, referee::Referee};
use crate::{
    game::{frame::Frame, pace::Pace},
    rules::{Board, DealName, Difficulty, Move},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CommandQueue>()
        .add_message::<PositionChanged>()
        .add_message::<MoveRefused>()
        .add_message::<NothingTo>()
        .add_message::<GameWon>()
        .add_message::<PuzzleSolved>()
        .add_message::<GameNoted>()
        .add_message::<GameLeft>()
        .add_message::<BranchNews>()
        .add_systems(Update, carry_out.in_set(Frame::Validate))
        .add_systems(
            PostUpdate,
            |queue: Res<CommandQueue>, mut pace: ResMut<Pace>| {
                if !queue.0.is_empty() {
                    pace.stay_awake();
                }
            },
        );
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayCommand {
    Move(Move, Mover),
    Undo,
    Redo,
    /// Undoes or redoes until this many turns are made.
    Seek(usize),
    /// The same along the game's own line, which a review's tries have left, and at most to its end.
    Scrub(usize),
    Branch(BranchCommand),
    BeginReview,
    /// With `play_on`, the game goes on from the position on the table.
    EndReview {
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
}

/// The position changes at most once a frame, so every layer sees every position.
#[derive(Resource, Default)]
pub struct CommandQueue(VecDeque<PlayCommand>);

impl CommandQueue {
    pub fn push(&mut self, command: PlayCommand) {
        self.0.push_back(command);
    }

    /// Goes before all that waits, which may win the game or take it off the table.
    pub fn mark_helped(&mut self) {
        self.0.push_front(PlayCommand::MarkHelped);
    }

    /// What is waiting was meant for games that an import has replaced.
    pub fn forget(&mut self) {
        self.0 = [PlayCommand::Forget].into();
    }

    /// Whether the position on the table is the one that a command pushed now would meet.
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|it| *it == PlayCommand::MarkHelped)
    }
}

#[derive(Message)]
pub struct PositionChanged(pub Change);

pub enum Change {
    /// Another game is on the table.
    Dealt,
    /// A turn was made or redone.
    Moved { before: Box<Board>, turn: Vec<Move> },
    /// The game went back, or on by more than a turn.
    Jumped { back: bool },
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct MoveRefused {
    pub from: usize,
    pub cards: usize,
    pub why: Objection,
}

/// The game is at the start of its line, or at the end.
#[derive(Message)]
pub enum NothingTo {
    Undo,
    Redo,
}

/// An attempt or the lesson was won. Looking at a win again is not this.
#[derive(Message)]
pub struct GameWon;

#[derive(Message)]
pub struct PuzzleSolved;

/// The game changed in some way other than its position.
#[derive(Message)]
pub struct GameNoted;

#[derive(Message)]
pub struct GameLeft(pub Current, pub Leaving);

pub(super) fn carry_out(
    mut queue: ResMut<CommandQueue>,
    mut current: Option<ResMut<Current>>,
    mut referee: Referee,
    mut changes: MessageWriter<PositionChanged>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    while let Some(command) = queue.0.pop_front() {
        pace.stay_awake();
        let change = match (command, &mut current) {
            (command, Some(current)) => referee.obey(command, current),
            (PlayCommand::Deal(first, _), None) => {
                commands.insert_resource(referee.prepare(*first));
                Some(Change::Dealt)
            }
            (_, None) => None,
        };
        if let Some(change) = change {
            changes.write(PositionChanged(change));
            return;
        }
    }
}
