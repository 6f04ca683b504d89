//! A game as its start and its moves, with unlimited undo and redo.

use super::{Board, Move, Refusal};

/// The positions of one game. A turn is one or more moves that are undone together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// The start, then the position after each turn, undone ones included.
    boards: Vec<Board>,
    turns: Vec<Vec<Move>>,
    turns_made: usize,
}

impl History {
    /// A game with no moves yet.
    pub fn new(start: Board) -> Self {
        Self {
            boards: vec![start],
            turns: Vec::new(),
            turns_made: 0,
        }
    }

    /// The current position.
    pub fn board(&self) -> &Board {
        &self.boards[self.turns_made]
    }

    /// The start, then the position after each turn made.
    pub fn boards(&self) -> &[Board] {
        &self.boards[..=self.turns_made]
    }

    /// [`Self::boards`], then the position after each turn that can be redone.
    pub(crate) fn all_boards(&self) -> &[Board] {
        &self.boards
    }

    /// The turns made and not undone.
    pub fn turns(&self) -> &[Vec<Move>] {
        &self.turns[..self.turns_made]
    }

    /// The turns that can be redone, next first.
    pub fn undone_turns(&self) -> &[Vec<Move>] {
        &self.turns[self.turns_made..]
    }

    /// How many single moves led to the current position.
    pub fn move_count(&self) -> usize {
        self.turns().iter().map(Vec::len).sum()
    }

    /// Plays moves as one turn and forgets what could be redone.
    /// If any of them is refused, nothing changes.
    pub fn play(&mut self, turn: &[Move]) -> Result<(), Refusal> {
        if turn.is_empty() {
            return Err(Refusal::NoSuchCards);
        }
        let mut board = self.board().clone();
        turn.iter().try_for_each(|&step| board.play(step))?;
        self.turns.truncate(self.turns_made);
        self.turns.push(turn.to_vec());
        self.turns_made += 1;
        self.boards.truncate(self.turns_made);
        self.boards.push(board);
        Ok(())
    }

    /// Takes back a turn, if there is one.
    pub fn undo(&mut self) -> bool {
        self.turns_made > 0 && self.seek(self.turns_made - 1)
    }

    /// Makes an undone turn again, if there is one.
    pub fn redo(&mut self) -> bool {
        self.seek(self.turns_made + 1)
    }

    /// Undoes or redoes until this many turns are made, if there are that many.
    pub fn seek(&mut self, turns_made: usize) -> bool {
        let exists = turns_made <= self.turns.len();
        if exists {
            self.turns_made = turns_made;
        }
        exists
    }
}
