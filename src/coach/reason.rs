//! Why a move was a mistake: a fact that sets it apart from a better line.

use serde::{Deserialize, Serialize};

use super::{Cost, along};
use crate::{
    rules::{Board, COLUMNS, Card, Move},
    solver::{Obstacle, hastened, obstacle, starting_with},
    words::{Words, say},
};

/// An obstacle that shows within this many moves is the plainest reason there is.
const SOON: usize = 3;
const HIGHEST_LOW_RANK: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Reason {
    /// The better line puts the same card on its own suit at once.
    MissedSuit,
    /// The move split a run that the better line leaves whole.
    SplitRun,
    /// The card has to move again, and the better line moves it only once.
    MovedTwice,
    /// The move covered a card on which the better line puts another.
    Covered,
    /// As `Covered`, and no other card of that rank was free.
    CoveredOnlyFree,
    /// As `Covered`, by a move in suit.
    JoinedTooSoon,
    /// The move put another suit on a card that the better line moves.
    Locked,
    /// As `Locked`, where moving that card empties its column.
    BlockedColumn,
    /// The move filled an empty column that the better line needs for another card.
    FilledColumn,
    /// As `FilledColumn`, with a low card where the better line puts a higher one.
    LowCardInColumn,
}

/// A reason, and a win that shows it as early as it can.
pub(super) struct Lesson {
    pub reason: Reason,
    /// The card that moved, and then the other card that the reason names, if any.
    pub cards: Vec<Card>,
    pub line: Vec<Move>,
    /// The index of the move that shows the reason.
    pub point: usize,
}

impl Lesson {
    /// `line` is a win from `board` that is better than any after `played`.
    pub(super) fn find(board: &Board, played: Move, line: &[Move], cost: Cost) -> Option<Self> {
        let card = board.head(played.from, played.cards)?;
        let lesson = |reason, other: Option<Card>, (line, point)| Self {
            reason,
            cards: [card].into_iter().chain(other).collect(),
            line,
            point,
        };
        let is_of = |card: Card| {
            move |(board, step): &(Board, Move)| board.head(step.from, step.cards) == Some(card)
        };
        let times_moved = along(board, line).filter(is_of(card)).count();
        let under = board.head(played.from, played.cards + 1);
        if under.is_some_and(|under| card.continues(under)) && times_moved == 0 {
            // The point is the whole run's next move, or else the move that was there instead.
            let carries = |(board, step): (Board, Move)| {
                (board.column(step.from).iter().rev().take(step.cards)).any(|&other| other == card)
            };
            let whole = hastened(board, line, |line| along(board, line).position(carries));
            let shown = whole.filter(|&(_, point)| point < SOON);
            return Some(lesson(
                Reason::SplitRun,
                under,
                shown.unwrap_or((line.to_vec(), 0)),
            ));
        }

        let in_suit = |&to: &usize| {
            board
                .column(to)
                .last()
                .is_some_and(|&top| card.continues(top))
        };
        if let Some(to) = (0..COLUMNS).find(in_suit).filter(|&to| to != played.to)
            && let Some(line) = starting_with(board, line, Move { to, ..played })
        {
            return Some(lesson(Reason::MissedSuit, None, (line, 0)));
        }

        let blocked = hastened(board, line, |line| Some(obstacle(board, played, line)?.0));
        let moves_again = cost != Cost::Lost && !in_suit(&played.to) && card.rank.above().is_some();
        if moves_again
            && times_moved == 1
            && !under.is_some_and(|under| card.continues(under))
            && let Some(once) = hastened(board, line, |line| {
                along(board, line).position(|turn| is_of(card)(&turn))
            })
            && (blocked.as_ref()).is_none_or(|&(_, point)| point >= SOON && once.1 < point)
        {
            return Some(lesson(Reason::MovedTwice, None, once));
        }
        let blocked = blocked?;
        let reason = Reason::of_obstacle(board, played, &blocked.0)?;
        Some(lesson(
            reason,
            board.column(played.to).last().copied(),
            blocked,
        ))
    }
}

impl Reason {
    fn of_obstacle(board: &Board, played: Move, line: &[Move]) -> Option<Self> {
        let card = board.head(played.from, played.cards)?;
        let (point, obstacle) = obstacle(board, played, line)?;
        let (then, step) = along(board, line).nth(point)?;
        let other = then.head(step.from, step.cards)?;
        let mut after = board.clone();
        after.play(played).ok()?;
        let mut free = after.columns().iter().filter_map(|column| column.last());
        Some(match obstacle {
            Obstacle::Covered(onto) if card.continues(onto) => Self::JoinedTooSoon,
            Obstacle::Covered(onto) if free.all(|top| top.rank != onto.rank) => {
                Self::CoveredOnlyFree
            }
            Obstacle::Covered(_) => Self::Covered,
            Obstacle::Locked(_) if step.cards == then.column(step.from).len() => {
                Self::BlockedColumn
            }
            Obstacle::Locked(_) => Self::Locked,
            Obstacle::FilledColumn
                if card.rank.number() <= HIGHEST_LOW_RANK && other.rank > card.rank =>
            {
                Self::LowCardInColumn
            }
            Obstacle::FilledColumn => Self::FilledColumn,
        })
    }

    /// `card` moved, and `onto` is the other card that the reason names.
    pub(super) fn text(self, card: Card, onto: Card, words: &Words) -> String {
        let id = match self {
            Self::MissedSuit => "coach-missed-suit",
            Self::SplitRun => "coach-split-run",
            Self::MovedTwice => "coach-moved-twice",
            Self::Covered => "coach-covered",
            Self::CoveredOnlyFree => "coach-covered-only-free",
            Self::JoinedTooSoon => "coach-joined-too-soon",
            Self::Locked => "coach-locked",
            Self::BlockedColumn => "coach-blocked-column",
            Self::FilledColumn => "coach-filled-column",
            Self::LowCardInColumn => "coach-low-card",
        };
        let rank = say!(words, "coach-rank", rank = onto.rank.number());
        say!(
            words,
            id,
            card = words.card(card),
            onto = words.card(onto),
            rank
        )
    }
}
