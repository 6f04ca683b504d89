//! What a player did well.

use serde::{Deserialize, Serialize};

use super::{Play, Turn};
use crate::{
    rules::Board,
    solver::{Budget, Verdict, solve},
    words::{Words, say},
};

/// Avoiding fewer losing moves is no feat.
const MIN_LOSING: usize = 2;
const MIN_STRETCH: usize = 8;
/// For each other move. One that is not proven lost by then does not count.
const BUDGET: Budget = Budget::positions(10_000);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Praise {
    /// After `at` moves, at least half of the `choices` were `losing`, but not the one played.
    SafeMove {
        at: usize,
        choices: usize,
        losing: usize,
    },
    /// After `at` moves, this many in a row were on a shortest win.
    Stretch { at: usize, moves: usize },
}

impl Praise {
    pub(super) fn find(turns: &[Turn], stop: &dyn Fn() -> bool) -> Option<Self> {
        // A game has few moves that cannot be taken back, however long it is.
        let decisions = turns.iter().filter(|turn| turn.played.is_for_good());
        let safe = decisions.filter_map(|turn| Some((turn.at, losing_choices(turn, stop)?)));
        let safest = safe.min_by_key(|&(_, (choices, losing))| choices - losing);
        let safe_move = safest.map(|(at, (choices, losing))| Self::SafeMove {
            at,
            choices,
            losing,
        });
        match safest {
            Some((_, (choices, losing))) if losing + 1 == choices => safe_move,
            _ => stretch(turns).or(safe_move),
        }
    }

    pub(super) fn text(&self, words: &Words) -> String {
        match *self {
            Self::SafeMove {
                at,
                choices,
                losing,
            } if losing + 1 == choices => {
                say!(words, "coach-praise-only", number = at + 1, choices)
            }
            Self::SafeMove {
                at,
                choices,
                losing,
            } => {
                say!(words, "coach-praise-safe", number = at + 1, choices, losing)
            }
            Self::Stretch { at, moves } => {
                say!(
                    words,
                    "coach-praise-stretch",
                    first = at + 1,
                    last = at + moves
                )
            }
        }
    }
}

/// How many moves there were and how many of them lost, if the player did well to avoid those.
fn losing_choices(turn: &Turn, stop: &dyn Fn() -> bool) -> Option<(usize, usize)> {
    (turn.before.cost(turn.after)).filter(|cost| *cost.start() == 0)?;
    let board = &turn.played.board;
    let mut plays = Vec::from_iter(
        board
            .legal_moves()
            .filter_map(|step| Play::new(board, step)),
    );
    let choices = plays.len();
    let enough = MIN_LOSING.max(choices.div_ceil(2));
    // A move that can be taken back never loses, which saves most of the searches.
    plays.retain(|play| play.is_for_good() && play.step != turn.played.step);
    if plays.len() >= enough {
        plays.retain(|play| solve(&play.after(), BUDGET, stop).verdict == Verdict::Unwinnable);
    }
    (plays.len() >= enough).then_some((choices, plays.len()))
}

fn stretch(turns: &[Turn]) -> Option<Praise> {
    // Once every column descends, gathering the suits takes little skill.
    let is_sorted = |board: &Board| {
        (board.columns().iter())
            .all(|column| column.is_sorted_by(|under, card| card.fits_on(*under)))
    };
    let is_wasteful = |turn: &Turn| turn.before.cost(turn.after) != Some(0..=0);
    let stretches = turns.split(is_wasteful);
    let is_earned = |turns: &&[Turn]| {
        turns.len() >= MIN_STRETCH && !is_sorted(&turns[MIN_STRETCH / 2].played.board)
    };
    let longest = stretches
        .filter(is_earned)
        .max_by_key(|turns| turns.len())?;
    Some(Praise::Stretch {
        at: longest[0].at,
        moves: longest.len(),
    })
}
