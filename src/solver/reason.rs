//! Why a move was worse than another, where a short fact sets the two apart.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{
    Choice,
    position::{ACES, Cards, Position, Step, rank, winning_steps},
};
use crate::rules::{Board, Card, Move};

/// A fact about a wasteful or losing move that is not true of the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reason {
    /// The move filled the last empty column, which the better line needs for another card.
    SpentLastEmptyColumn,
    /// The move covered the last free card of a rank, where the better line puts another card.
    CoveredOnlyFree(Card),
    /// The move took a card off the next of its suit.
    SplitRun,
    /// The move lost, while `won` of the position's `of` moves still won. Moves that differ only in
    /// which empty column they take count once, and moving a whole column to an empty one does not
    /// count.
    OnlySomeWon { won: usize, of: usize },
}

/// Why `played` was worse than the `better` win from the same board, if a fact shows it.
///
/// The board's `choices` may be left empty. With them, moves can be counted, and a fact that is
/// also true of any move known to be good is not given.
pub(crate) fn reason(
    board: &Board,
    played: Move,
    better: &[Move],
    choices: &[Choice],
) -> Option<Reason> {
    board.check(played).ok()?;
    let (start, step) = (Position::new(board), Step::new(board, played)?);
    let line = winning_steps(board, better)?;
    let first = *line.first()?;
    let lost = (choices.iter()).any(|choice| choice.step == played && choice.wins == Some(false));
    let is_good = |choice: &&Choice| Some(true) == if lost { choice.wins } else { choice.is_best };
    let good = choices.iter().filter(is_good);
    let good: Vec<Step> = good
        .filter_map(|choice| Step::new(board, choice.step))
        .chain([first])
        .collect();
    let sets_apart = |fact: &dyn Fn(Step) -> bool| fact(step) && !good.iter().copied().any(fact);

    let after = |step| {
        let mut next = start;
        next.play(step);
        next
    };
    let wanted = when_another_goes_there(start, &line, step);
    if let Some(&covered) = board.column(played.to).last() {
        let its_rank: Cards = ACES << rank(step.onto);
        let went_home = after(step).finished() >> step.onto & 1 == 1;
        let leaves_none_free = |step| after(step).exposed() & its_rank == 0;
        if wanted.is_some() && !went_home && sets_apart(&leaves_none_free) {
            return Some(Reason::CoveredOnlyFree(covered));
        }
    } else if wanted.is_some_and(|then| then.empty_columns() == 1)
        && sets_apart(&|step| after(step).empty_columns() == 0)
    {
        return Some(Reason::SpentLastEmptyColumn);
    }
    if sets_apart(&|step| start.joined() >> step.card & 1 == 1) {
        return Some(Reason::SplitRun);
    }
    if !lost {
        return None;
    }
    let mut seen = HashSet::from([start]);
    let (mut won, mut of) = (0, 0);
    for choice in choices {
        board.check(choice.step).ok()?;
        if seen.insert(after(Step::new(board, choice.step)?)) {
            won += usize::from(choice.wins?);
            of += 1;
        }
    }
    Some(Reason::OnlySomeWon { won, of })
}

/// The position in which a line first uses the place that `step` takes, if it is for another card.
fn when_another_goes_there(mut position: Position, line: &[Step], step: Step) -> Option<Position> {
    for &later in line {
        if later.onto == step.onto {
            return (later.card != step.card).then_some(position);
        }
        position.play(later);
    }
    None
}
