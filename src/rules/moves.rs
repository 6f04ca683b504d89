//! Moves, and the one place that says whether they are legal.

use serde::{Deserialize, Serialize};

use super::{Board, COLUMNS, Card, Rank};

/// Taking the last `cards` cards of one column to another. Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    /// The column that the cards leave.
    pub from: usize,
    /// The column that they go to.
    pub to: usize,
    /// How many cards move.
    pub cards: usize,
}

impl Move {
    /// A move, legal or not: [`Board::check`] tells.
    pub const fn new(from: usize, to: usize, cards: usize) -> Self {
        Self { from, to, cards }
    }
}

/// Why a move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// A column does not exist, or has too few cards.
    #[error("there are no such cards")]
    NoSuchCards,
    /// The cards would stay where they are.
    #[error("the cards are already in that column")]
    SameColumn,
    /// The cards are not in descending order.
    #[error("other cards are in the way")]
    Buried,
    /// The cards descend, but change suit.
    #[error("only cards of one suit move together")]
    MixedSuits,
    /// The target column ends in an Ace.
    #[error("nothing goes on an Ace")]
    OnAce,
    /// The target column does not end one rank above the moving card.
    #[error("{card} does not go on {onto}")]
    WrongRank {
        /// The highest of the moving cards.
        card: Card,
        /// The card that it would lie on.
        onto: Card,
    },
}

impl Board {
    /// The highest of a column's last `cards` cards, whether or not they can move.
    pub(crate) fn head(&self, column: usize, cards: usize) -> Option<Card> {
        self.column(column).iter().nth_back(cards - 1).copied()
    }

    /// How many cards at the free end of a column form a run.
    pub fn run_len(&self, column: usize) -> usize {
        self.tail_len(column, Card::continues)
    }

    /// How many cards at the free end of a column descend, in any suits.
    pub fn sequence_len(&self, column: usize) -> usize {
        self.tail_len(column, Card::fits_on)
    }

    fn tail_len(&self, column: usize, joined: fn(Card, Card) -> bool) -> usize {
        let cards = self.column(column);
        let pairs = cards.windows(2).rev();
        let joins = pairs.take_while(|pair| joined(pair[1], pair[0])).count();
        cards.len().min(joins + 1)
    }

    /// Checks that the last `cards` cards of a column may be picked up, and gives the highest.
    pub fn check_lift(&self, from: usize, cards: usize) -> Result<Card, Refusal> {
        let column = self.column(from);
        if cards == 0 || cards > column.len() {
            Err(Refusal::NoSuchCards)
        } else if cards <= self.run_len(from) {
            Ok(column[column.len() - cards])
        } else if cards <= self.sequence_len(from) {
            Err(Refusal::MixedSuits)
        } else {
            Err(Refusal::Buried)
        }
    }

    /// Checks that a move is legal.
    pub fn check(&self, step: Move) -> Result<(), Refusal> {
        let card = self.check_lift(step.from, step.cards)?;
        if step.from == step.to {
            return Err(Refusal::SameColumn);
        }
        self.check_landing(card, step.to)
    }

    pub(crate) fn check_landing(&self, card: Card, to: usize) -> Result<(), Refusal> {
        match self.column(to).last() {
            None if to >= COLUMNS => Err(Refusal::NoSuchCards),
            Some(onto) if onto.rank == Rank::ACE => Err(Refusal::OnAce),
            Some(&onto) if !card.fits_on(onto) => Err(Refusal::WrongRank { card, onto }),
            _ => Ok(()),
        }
    }

    /// Every legal move.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + '_ {
        (0..COLUMNS)
            .flat_map(|from| (1..=self.run_len(from)).map(move |cards| (from, cards)))
            .flat_map(|(from, cards)| (0..COLUMNS).map(move |to| Move::new(from, to, cards)))
            .filter(|&step| self.check(step).is_ok())
    }
}
