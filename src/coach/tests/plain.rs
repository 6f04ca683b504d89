//! Every position that a board leads to, by the rules alone.

use std::collections::{BTreeSet, HashSet};

use super::*;

const MAX_POSITIONS: usize = 3_000;

#[derive(Default)]
pub(super) struct Survey {
    pub moved: BTreeSet<Card>,
    pub lifted: BTreeSet<Card>,
    pub free: BTreeSet<Card>,
    pub empty_columns: usize,
    pub is_won: bool,
}

/// Gives `None` if there are too many positions.
pub(super) fn survey(start: &Board) -> Option<Survey> {
    let mut survey = Survey::default();
    let mut seen = HashSet::from([in_any_order(start)]);
    let mut waiting = vec![start.clone()];
    while let Some(board) = waiting.pop() {
        let columns = board.columns().iter();
        let empty = columns.clone().filter(|column| column.is_empty()).count();
        survey.empty_columns = survey.empty_columns.max(empty);
        survey.is_won |= board.is_won();
        for (index, column) in columns.enumerate() {
            survey.free.extend(column.last());
            survey
                .lifted
                .extend(column.iter().rev().take(board.run_len(index)));
        }
        for step in board.legal_moves() {
            survey
                .moved
                .extend(board.column(step.from).iter().rev().take(step.cards));
            let next = after(&board, &[step]);
            if seen.insert(in_any_order(&next)) {
                waiting.push(next);
            }
        }
        if seen.len() > MAX_POSITIONS {
            return None;
        }
    }
    Some(survey)
}
