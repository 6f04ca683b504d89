//! Every move, whoever asks for it, is put to the rules here.

use bevy::prelude::*;

use super::{Change, Current, PositionChanged};
use crate::{
    game::{Frame, preferences::Preferences},
    profile::Help,
    rules::{Board, Move, Refusal},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MoveRequested>()
        .add_message::<MoveRefused>()
        .add_systems(Update, validate_moves.in_set(Frame::Validate));
}

#[derive(Message)]
pub(in crate::game) struct MoveRequested {
    pub(in crate::game) step: Move,
    pub(in crate::game) by: Mover,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Mover {
    Player,
    /// The player tapped the same cards again: the move is in place of the last turn.
    SecondThought,
    Demonstration,
    /// The game gathers the suits, at the player's wish.
    Finisher,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct MoveRefused {
    pub(in crate::game) from: usize,
    pub(in crate::game) cards: usize,
    pub(in crate::game) why: Objection,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Objection {
    Rule(Refusal),
    /// Tapped cards fit nowhere.
    NoPlace,
    /// A mixed sequence needs more empty columns.
    NoRoom,
}

/// The legal single moves that carry out a request: itself or, if `relay` allows, several.
pub(in crate::game) fn plan_turn(
    board: &Board,
    step: Move,
    relay: bool,
) -> Result<Vec<Move>, Objection> {
    match board.check(step) {
        Ok(()) => Ok(vec![step]),
        Err(Refusal::MixedSuits) if relay => {
            let column = board.column(step.from);
            let head = column[column.len() - step.cards];
            board
                .check_landing(head, step.to)
                .map_err(Objection::Rule)?;
            board.relay(step).ok_or(Objection::NoRoom)
        }
        Err(refusal) => Err(Objection::Rule(refusal)),
    }
}

fn validate_moves(
    mut requests: MessageReader<MoveRequested>,
    mut current: ResMut<Current>,
    preferences: Res<Preferences>,
    mut changes: MessageWriter<PositionChanged>,
    mut refusals: MessageWriter<MoveRefused>,
) {
    for &MoveRequested { step, by } in requests.read() {
        let replacing = by == Mover::SecondThought && current.history.undo();
        let before = Box::new(current.board().clone());
        let played = plan_turn(&before, step, preferences.drag_sequences).and_then(|turn| {
            current.history.play(&turn).map_err(Objection::Rule)?;
            Ok(turn)
        });
        match played {
            Ok(turn) => {
                if by == Mover::Demonstration {
                    // A player who takes over can still win, with help.
                    let won = current.board().is_won();
                    current.help = if won {
                        Help::Demonstration
                    } else {
                        Help::Hints
                    };
                }
                changes.write(PositionChanged(Change::Moved { before, turn, by }));
            }
            Err(why) => {
                if replacing {
                    current.history.redo();
                }
                let Move { from, cards, .. } = step;
                refusals.write(MoveRefused { from, cards, why });
            }
        }
    }
}
