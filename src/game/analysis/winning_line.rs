//! A winning line that can be joined at any of its positions.

use crate::rules::{Board, Move};

/// Each move, with the position before it.
#[derive(Default)]
pub struct WinningLine(Vec<(Board, Move)>);

impl WinningLine {
    pub fn new(start: &Board, moves: &[Move]) -> Self {
        let mut board = start.clone();
        let played = moves.iter().map_while(|&step| {
            let before = board.clone();
            board.play(step).ok().map(|()| (before, step))
        });
        Self(played.collect())
    }

    /// The rest of the line, if it passes through this position.
    pub fn from(&self, board: &Board) -> Option<Vec<Move>> {
        let at = self.0.iter().rposition(|(before, _)| before == board)?;
        Some(self.0[at..].iter().map(|&(_, step)| step).collect())
    }
}
