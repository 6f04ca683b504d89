//! A puzzle on the table: how it stands, and how well it went.

use super::{Current, Mode};
use crate::{
    profile::{Game, Help},
    puzzles::{Feat, Puzzle},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleState {
    MovesLeft(usize),
    Solved,
    Missed,
}

impl Current {
    pub fn of_puzzle(puzzle: Puzzle, helped: bool) -> Self {
        let mut game = Game::new(0, puzzle.board.clone());
        game.help = if helped { Help::Hints } else { Help::None };
        Self::new(game, Mode::Puzzle(puzzle.into()))
    }

    pub fn puzzle(&self) -> Option<(&Puzzle, PuzzleState)> {
        let Mode::Puzzle(puzzle) = &self.mode else {
            return None;
        };
        let state = match puzzle.moves.len().saturating_sub(self.history.move_count()) {
            _ if puzzle.goal.is_reached(&puzzle.board, self.board()) => PuzzleState::Solved,
            1.. if self.board().legal_moves().next().is_none() => PuzzleState::Missed,
            0 => PuzzleState::Missed,
            left => PuzzleState::MovesLeft(left),
        };
        Some((puzzle, state))
    }

    /// `None` while it is too early to say. Leaving is no miss.
    pub fn feat(&self) -> Option<Feat> {
        Some(match self.puzzle()?.1 {
            PuzzleState::Solved if self.help != Help::None => Feat::Helped,
            PuzzleState::Solved if self.history.branches().is_empty() => Feat::FirstTry,
            PuzzleState::Solved => Feat::Solved,
            PuzzleState::Missed => Feat::Missed,
            PuzzleState::MovesLeft(_) => return None,
        })
    }
}
