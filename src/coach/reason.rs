//! Why a move was a mistake: a fact that sets it apart from a better line.

use serde::{Deserialize, Serialize};

use super::{Cost, Play, moment::MAX_SHOWN};
use crate::{
    rules::{Card, Move},
    solver::{Obstacle, hastened, obstacle},
    words::{Words, say},
};

/// An obstacle that shows within this many moves is the plainest reason there is.
const SOON: usize = 3;
const HIGHEST_LOW_RANK: u8 = 6;
/// A card is low beside one that is this many ranks higher.
const MIN_RANKS_HIGHER: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reason {
    /// The move split a run that the better line leaves whole.
    SplitRun,
    /// The card has to move again, and the better line moves it only once.
    MovedTwice,
    /// The move covered a card on which the better line puts another.
    Covered,
    /// As `Covered`, where that other card is of the covered card's suit.
    CoveredOwnSuit,
    /// As `Covered`, and no other card of that rank was free.
    CoveredOnlyFree,
    /// As `Covered`, by a move in suit.
    JoinedTooSoon,
    /// The move put another suit on a card that the better line moves.
    Locked,
    /// As `Locked`, where moving that card empties its column.
    BlockedColumn,
    /// The move filled an empty column, which the better line uses to uncover a card.
    FilledColumn,
    /// As `FilledColumn`, with a low card where the better line puts a much higher one.
    LowCardInColumn,
}

/// A reason, and a win that shows it as early as it can.
pub(super) struct Lesson {
    pub reason: Reason,
    /// The card that the reason names besides the one that moved.
    pub other: Option<Card>,
    pub line: Vec<Move>,
    /// The index of the move that shows the reason.
    pub point: usize,
}

impl Lesson {
    /// `line` is a win from before the `played` move, and better than any after it.
    pub(super) fn find(played: &Play, line: &[Move], cost: Cost) -> Option<Self> {
        let board = &played.board;
        let lesson = |reason, other, (line, point)| {
            Some(Self {
                reason,
                other,
                line,
                point,
            })
        };
        let is_same_card = |play: &Play| play.card == played.card;
        let times_moved = Play::along(board, line).filter(is_same_card).count();
        if played.splits() && times_moved == 0 {
            return lesson(Reason::SplitRun, played.under, (line.to_vec(), 0));
        }
        let blocked = Self::of_obstacle(played, line);
        let next_move =
            |line: &[Move]| Play::along(board, line).position(|play| is_same_card(&play));
        let moves_again =
            cost != Cost::Lost && !played.joins() && played.card.rank.above().is_some();
        if moves_again && times_moved == 1 && !played.splits() {
            let once = hastened(board, line, next_move)?;
            let shows_better = |point| point < SOON || point < MAX_SHOWN && point <= once.1;
            if !blocked.as_ref().is_some_and(|it| shows_better(it.point)) {
                return lesson(Reason::MovedTwice, None, once);
            }
        }
        blocked
    }

    fn of_obstacle(played: &Play, line: &[Move]) -> Option<Self> {
        let board = &played.board;
        let blocked = |line: &[Move]| obstacle(board, played.step, line);
        let (line, _) = hastened(board, line, |line| Some(blocked(line)?.0))?;
        let plays = |line: &[Move]| Vec::from_iter(Play::along(board, line));
        let with_payoff = hastened(board, &line, |line| payoff(&plays(line), blocked(line)?.0));
        let line = with_payoff.map_or(line, |(line, _)| line);

        let (point, obstacle) = blocked(&line)?;
        let (better, after) = (Play::along(board, &line).nth(point)?, played.after());
        let mut free = after.columns().iter().filter_map(|column| column.last());
        let [rank, better_rank] = [played, &better].map(|play| play.card.rank.number());
        let is_low = rank <= HIGHEST_LOW_RANK && better_rank >= rank + MIN_RANKS_HIGHER;
        let reason = match obstacle {
            Obstacle::Covered(_) if played.joins() => Reason::JoinedTooSoon,
            Obstacle::Covered(_) if better.joins() => Reason::CoveredOwnSuit,
            Obstacle::Covered(onto) if free.all(|top| top.rank != onto.rank) => {
                Reason::CoveredOnlyFree
            }
            Obstacle::Covered(_) => Reason::Covered,
            Obstacle::Locked(_) if better.under.is_none() => Reason::BlockedColumn,
            Obstacle::Locked(_) => Reason::Locked,
            Obstacle::FilledColumn if is_low => Reason::LowCardInColumn,
            Obstacle::FilledColumn => Reason::FilledColumn,
        };
        let other = match reason {
            Reason::FilledColumn => Some(better.under?),
            _ => played.onto,
        };
        Some(Self {
            reason,
            other,
            line,
            point,
        })
    }
}

/// The index of the first move that uses the card that move `point` uncovers.
pub(super) fn payoff(line: &[Play], point: usize) -> Option<usize> {
    let freed = line[point].under?;
    (point + 1..line.len()).find(|&at| line[at].onto == Some(freed) || line[at].lifts(freed))
}

impl Reason {
    /// `card` moved, and `other` is the other card that the reason names.
    pub(super) fn text(self, card: Card, other: Card, words: &Words) -> String {
        let id = match self {
            Self::SplitRun => "coach-split-run",
            Self::MovedTwice => "coach-moved-twice",
            Self::Covered => "coach-covered",
            Self::CoveredOwnSuit => "coach-covered-own-suit",
            Self::CoveredOnlyFree => "coach-covered-only-free",
            Self::JoinedTooSoon => "coach-joined-too-soon",
            Self::Locked => "coach-locked",
            Self::BlockedColumn => "coach-blocked-column",
            Self::FilledColumn => "coach-filled-column",
            Self::LowCardInColumn => "coach-low-card",
        };
        let rank = say!(words, "coach-rank", rank = other.rank.number());
        say!(
            words,
            id,
            card = words.card(card),
            other = words.card(other),
            rank
        )
    }
}
