//! What traps the cards of a lost game.

use serde::{Deserialize, Serialize};

use super::along;
use crate::{
    rules::{Board, Card, Move, Rank, Suit},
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
        .then(|| DeadEnd::new(board, None, stop))?
}

impl DeadEnd {
    /// `missed` is the board before the losing move and a win from there, which picks the knot.
    pub(super) fn new(
        board: &Board,
        missed: Option<(&Board, &[Move])>,
        stop: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let reach = reach(board, stop)?;
        let win = missed
            .into_iter()
            .flat_map(|(board, line)| along(board, line));
        let pair = |(board, step): (Board, Move)| {
            board
                .head(step.from, step.cards)
                .zip(board.column(step.to).last().copied())
        };
        let win: Vec<(Card, Card)> = win.filter_map(pair).collect();
        let knot = knots(board, &reach).min_by_key(|knot| {
            let used = win
                .iter()
                .position(|&pair| pair == (knot.waiting, knot.needed));
            // Moving a card that lies near the top of a short column gains most.
            let column = board
                .columns()
                .iter()
                .find_map(|column| column.iter().position(|&card| card == knot.waiting));
            (used.unwrap_or(usize::MAX), knot.under.len(), column)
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
            return Some(card_list(self.movable.iter(), words));
        } else {
            "coach-some-ranks"
        };
        let plural = |rank: &Rank| say!(words, "coach-ranks", rank = rank.number());
        (ranks.len() <= MAX_RANKS_NAMED)
            .then(|| say!(words, id, ranks = words.list(ranks.iter().map(plural))))
    }

    pub(crate) fn knot_text(&self, board: &Board, words: &Words) -> Option<String> {
        let knot = self.knot.as_ref()?;
        let rank = say!(words, "coach-a-rank", rank = knot.needed.rank.number());
        let (card, needed) = (words.card(knot.waiting), words.card(knot.needed));
        let column = board
            .columns()
            .iter()
            .find(|column| column.contains(&knot.needed))?;
        Some(
            if column.contains(&knot.waiting) && knot.under.contains(&knot.waiting) {
                say!(words, "coach-knot-own", card, rank, needed)
            } else {
                say!(
                    words,
                    "coach-knot",
                    card,
                    rank,
                    needed,
                    under = card_list(knot.under.iter(), words)
                )
            },
        )
    }
}

fn card_list<'a>(cards: impl Iterator<Item = &'a Card>, words: &Words) -> String {
    words.list(cards.map(|&card| say!(words, "coach-the-card", card = words.card(card))))
}

/// The knots that can be told shortly.
fn knots<'a>(board: &'a Board, reach: &'a Reach) -> impl Iterator<Item = Knot> + 'a {
    let piles =
        (board.columns().iter()).flat_map(|column| (0..column.len()).map(|at| &column[at..]));
    // The lower cards of a run wait for nothing: they are where they belong.
    let in_run = |card: Card| {
        let mut pairs = board.columns().iter().flat_map(|column| column.windows(2));
        pairs.any(|pair| pair[1] == card && card.continues(pair[0]))
    };
    let is_waiting = move |&card: &Card| reach.lifts(card) && !reach.moves(card) && !in_run(card);
    piles
        .filter(|pile| !reach.frees(pile[0]) && !reach.moves(pile[0]))
        .flat_map(move |pile| {
            let (needed, covers) = (pile[0], pile[1..].iter().copied());
            let under: Vec<Card> = covers.filter(|&card| !reach.moves(card)).collect();
            let waiting = Card::all()
                .filter(move |card| card.fits_on(needed))
                .filter(is_waiting);
            waiting.map(move |waiting| Knot {
                waiting,
                needed,
                under: under.clone(),
            })
        })
        .filter(|knot| knot.under.len() <= MAX_CARDS_NAMED && knot.under[0] != knot.waiting)
}
