//! The moves of a win in another order, so that a point shows sooner.

use super::position::{winning_line, winning_steps};
use crate::rules::{Board, Move};

/// Postpones the moves that the line's `point`, an index, does not depend on. Gives the new line,
/// which still wins, and its point.
pub(crate) fn hastened(
    board: &Board,
    line: &[Move],
    point: impl Fn(&[Move]) -> Option<usize>,
) -> Option<(Vec<Move>, usize)> {
    let (mut line, mut at) = (line.to_vec(), point(line)?);
    for index in (0..at).rev() {
        let mut steps = winning_steps(board, &line)?;
        if index < at {
            steps[index..=at].rotate_left(1);
            if let Some(other) = winning_line(board, &steps)
                && let Some(sooner) = point(&other).filter(|&sooner| sooner < at)
            {
                (line, at) = (other, sooner);
            }
        }
    }
    Some((line, at))
}
