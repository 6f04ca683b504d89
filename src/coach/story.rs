//! How a game went, in a sentence.

use serde::{Deserialize, Serialize};

use crate::{
    solver::{Outlook, Verdict},
    words::{Words, say},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Story {
    /// Won with no move to spare.
    Perfect {
        moves: usize,
    },
    /// Won, where the shortest win that was found takes `enough` moves. With `by_detours`, moves
    /// that cost one or two make up most of the difference.
    Won {
        moves: usize,
        enough: usize,
        by_detours: bool,
    },
    /// Lost by the move after `at` moves, and played on until `moves`.
    Lost {
        at: usize,
        moves: usize,
    },
    NeverWinnable,
    /// Not over, and with a win of `left` moves.
    Winnable {
        left: usize,
    },
    /// Lost, by a move that no search has found.
    LostSomewhere,
    Undecided,
}

impl Story {
    pub(super) fn new(outlooks: &[Outlook]) -> Self {
        let moves = outlooks.len() - 1;
        let length = |at: usize| outlooks[at].verdict.line().map(<[_]>::len);
        let lost = (outlooks.iter()).position(|outlook| outlook.verdict == Verdict::Unwinnable);
        match (length(0), length(moves), lost) {
            (_, Some(0), _) if outlooks[0].at_least == moves => Self::Perfect { moves },
            (Some(enough), Some(0), _) => {
                let costs = outlooks
                    .windows(2)
                    .filter_map(|pair| pair[0].cost(&pair[1]));
                let small = costs.filter(|cost| *cost.end() <= 2);
                let detours: usize = small.map(|cost| *cost.start()).sum();
                let by_detours = detours >= 10 && 2 * detours > moves - outlooks[0].at_least;
                Self::Won {
                    moves,
                    enough,
                    by_detours,
                }
            }
            (_, Some(left), _) => Self::Winnable { left },
            (.., Some(0)) => Self::NeverWinnable,
            (.., Some(lost)) if length(lost - 1).is_some() => Self::Lost {
                at: lost - 1,
                moves,
            },
            (.., Some(_)) => Self::LostSomewhere,
            (.., None) => Self::Undecided,
        }
    }

    pub(super) fn text(&self, words: &Words) -> String {
        match *self {
            Self::Perfect { moves } => say!(words, "coach-story-perfect", moves),
            Self::Won { moves, enough, .. } if moves == enough => {
                say!(words, "coach-story-won", moves)
            }
            Self::Won {
                moves,
                enough,
                by_detours: true,
            } => {
                say!(words, "coach-story-detours", moves, enough)
            }
            Self::Won { moves, enough, .. } => say!(words, "coach-story-longer", moves, enough),
            Self::Lost { at, moves } => {
                say!(
                    words,
                    "coach-story-lost",
                    number = at + 1,
                    after = moves - at - 1
                )
            }
            Self::NeverWinnable => words.say("coach-story-never"),
            Self::Winnable { left } => say!(words, "coach-story-winnable", left),
            Self::LostSomewhere => words.say("coach-story-lost-somewhere"),
            Self::Undecided => words.say("coach-story-undecided"),
        }
    }
}
