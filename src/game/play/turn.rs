//! A turn: the single moves that carry out what the player did with one gesture.

use crate::rules::{Board, Move, Refusal};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveError {
    Rule(Refusal),
    /// Tapped cards fit nowhere.
    NoPlace,
    /// A mixed sequence needs more empty columns.
    NoRoom,
    /// The exercise's goal is reached, or its moves have run out.
    ExerciseOver,
}

/// The legal single moves that make `step`: itself or, if `relay` allows, several.
pub(super) fn plan_turn(board: &Board, step: Move, relay: bool) -> Result<Vec<Move>, MoveError> {
    match board.check(step) {
        Ok(()) => Ok(vec![step]),
        Err(Refusal::MixedSuits) if relay => {
            let column = board.column(step.from);
            let head = column[column.len() - step.cards];
            board
                .check_landing(head, step.to)
                .map_err(MoveError::Rule)?;
            board.relay(step).ok_or(MoveError::NoRoom)
        }
        Err(refusal) => Err(MoveError::Rule(refusal)),
    }
}

/// A turn as the one move that the player made, and which of its single moves takes the highest
/// card. The others only carry parts to and fro, so no other can lose a game.
pub fn main_move(before: &Board, turn: &[Move]) -> (Move, usize) {
    let from = turn[0].from;
    let (mut board, mut main) = (before.clone(), (turn[0], 0));
    for (index, &step) in turn.iter().enumerate() {
        if step.from == from {
            let staying = board.column(from).len() - step.cards;
            let cards = before.column(from).len().saturating_sub(staying);
            if cards > main.0.cards {
                main = (Move { cards, ..step }, index);
            }
        }
        if board.play(step).is_err() {
            break;
        }
    }
    main
}
