//! What traps the cards of a lost game.

use serde::{Deserialize, Serialize};

use super::Play;
use crate::{
    rules::{Board, Card, Rank, Suit},
    solver::{Budget, Reach, reach, solve},
    words::{Words, say},
};

/// How many cards, or ranks, a sentence may list.
const MAX_CARDS_NAMED: usize = 3;
const MAX_RANKS_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DeadEnd {
    /// Every card that some series of moves can still move, lowest first.
    pub movable: Vec<Card>,
    /// The most columns that can be empty at once.
    pub empty_columns: usize,
    pub knot: Option<Knot>,
}

/// A card that has nowhere to go, and a place for it that never comes free.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Knot {
    /// The card that can be picked up, but never put down.
    pub waiting: Card,
    pub needed: Card,
    /// The cards that bury `needed` and can never move, deepest first.
    pub under: Vec<Card>,
}

/// Gives `None` if the board can be won, if it leads to too many positions, or if stopped.
pub(crate) fn dead_end(board: &Board, stop: &dyn Fn() -> bool) -> Option<DeadEnd> {
    // Finding a win is far quicker than coming upon one among all positions.
    let verdict = solve(board, Budget::positions(10_000), stop).verdict;
    verdict
        .line()
        .is_none()
        .then(|| DeadEnd::new(board, &[], stop))?
}

impl DeadEnd {
    /// Of several knots, it tells the one that the `missed` win would have undone first.
    pub(super) fn new(board: &Board, missed: &[Play], stop: &dyn Fn() -> bool) -> Option<Self> {
        let reach = reach(board, stop)?;
        let knot = knots(board, &reach).into_iter().min_by_key(|knot| {
            let undoes = |play: &Play| (play.card, play.onto) == (knot.waiting, Some(knot.needed));
            let undone = missed.iter().position(undoes).unwrap_or(usize::MAX);
            (undone, knot.under.len(), beneath(board, knot.waiting).len())
        });
        Some(Self {
            movable: Card::all().filter(|&card| reach.moves(card)).collect(),
            empty_columns: reach.empty_columns,
            knot,
        })
    }

    /// One sentence on what traps the cards.
    pub(crate) fn text(&self, board: &Board, words: &Words) -> String {
        let locked = board.columns().iter().flatten().count() - self.movable.len();
        let columns = self.empty_columns;
        match self.movable_text(words) {
            _ if self.movable.is_empty() => words.say("coach-no-move"),
            Some(cards) if columns == 0 => say!(words, "coach-only-these", cards),
            None if columns == 0 => say!(words, "coach-only-so-many", count = self.movable.len()),
            _ => say!(words, "coach-too-little-room", columns, locked),
        }
    }

    /// The movable cards in a few words, if there are such words.
    fn movable_text(&self, words: &Words) -> Option<String> {
        let mut ranks: Vec<Rank> = self.movable.iter().map(|card| card.rank).collect();
        ranks.dedup();
        let are_all = |suits: &[Suit]| {
            self.movable.len() == ranks.len() * suits.len()
                && self.movable.iter().all(|card| suits.contains(&card.suit))
        };
        let id = if are_all(&[Suit::Diamonds, Suit::Hearts]) {
            "coach-red-ranks"
        } else if are_all(&[Suit::Clubs, Suit::Spades]) {
            "coach-black-ranks"
        } else if self.movable.len() <= MAX_CARDS_NAMED {
            return Some(card_list(&self.movable, words));
        } else {
            "coach-some-ranks"
        };
        let plural = |rank: &Rank| say!(words, "coach-ranks", rank = rank.number());
        (ranks.len() <= MAX_RANKS_NAMED)
            .then(|| say!(words, id, ranks = words.list(ranks.iter().map(plural))))
    }

    pub(crate) fn knot_text(&self, board: &Board, words: &Words) -> Option<String> {
        let knot = self.knot.as_ref()?;
        let (card, needed) = (words.card(knot.waiting), words.card(knot.needed));
        let is_on_one =
            (beneath(board, knot.waiting).last()).is_some_and(|&under| knot.waiting.fits_on(under));
        let id = if is_on_one {
            "coach-another-rank"
        } else {
            "coach-a-rank"
        };
        let rank = say!(words, id, rank = knot.needed.rank.number());
        Some(if knot.under.contains(&knot.waiting) {
            say!(words, "coach-knot-own", card, rank, needed)
        } else {
            let under = card_list(&run_heads(&knot.under), words);
            say!(words, "coach-knot", card, rank, needed, under)
        })
    }
}

fn card_list(cards: &[Card], words: &Words) -> String {
    let name = |&card: &Card| say!(words, "coach-the-card", card = words.card(card));
    words.list(cards.iter().map(name))
}

fn run_heads(cards: &[Card]) -> Vec<Card> {
    let runs = cards.chunk_by(|&under, card| card.continues(under));
    runs.map(|run| run[0]).collect()
}

/// The cards that `card` lies on, deepest first.
fn beneath(board: &Board, card: Card) -> &[Card] {
    let mut columns = board.columns().iter();
    let found =
        columns.find_map(|column| Some(&column[..column.iter().position(|&it| it == card)?]));
    found.unwrap_or_default()
}

/// The knots that can be told shortly.
fn knots(board: &Board, reach: &Reach) -> Vec<Knot> {
    // The lower cards of a run wait for nothing: they are where they belong.
    let heads = board.columns().iter().flat_map(|column| run_heads(column));
    let waiting: Vec<Card> = heads
        .filter(|&card| reach.lifts(card) && !reach.moves(card))
        .collect();
    let mut knots = Vec::new();
    for column in board.columns() {
        for (at, &needed) in column.iter().enumerate() {
            let mut under = column[at + 1..].to_vec();
            under.retain(|&card| !reach.moves(card));
            if reach.frees(needed)
                || reach.moves(needed)
                || run_heads(&under).len() > MAX_CARDS_NAMED
            {
                continue;
            }
            let fits = |card: &&Card| card.fits_on(needed) && under.first() != Some(card);
            knots.extend(waiting.iter().filter(fits).map(|&waiting| Knot {
                waiting,
                needed,
                under: under.clone(),
            }));
        }
    }
    knots
}
