//! A position that is valid by construction.

use serde::{Deserialize, Serialize};

use super::{Card, Deal, Move, Rank, Refusal, Suit};

/// How many columns a board has.
pub const COLUMNS: usize = 10;

const SUIT_LEN: usize = 13;

/// A position: every card is in one column, or on a foundation with its whole suit.
///
/// It prints as board text and parses from it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    columns: [Vec<Card>; COLUMNS],
}

/// Why ten columns of cards are not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A card is there twice.
    #[error("{0} is there twice")]
    Duplicate(Card),
    /// Cards are missing from suits that are partly there.
    #[error("missing from the board: {}", list(.0))]
    Missing(Vec<Card>),
}

fn list(cards: &[Card]) -> String {
    let names: Vec<String> = cards.iter().map(Card::to_string).collect();
    names.join(", ")
}

impl Board {
    /// The starting position of a numbered deal.
    pub fn deal(deal: Deal) -> Self {
        Self::settled(deal.columns())
    }

    /// Validates columns, each buried card first. A suit that is wholly absent is on its
    /// foundation, and a finished run goes there at once.
    pub fn from_columns(columns: [Vec<Card>; COLUMNS]) -> Result<Self, SetupError> {
        let mut present = [false; 52];
        for &card in columns.iter().flatten() {
            if std::mem::replace(&mut present[card.index()], true) {
                return Err(SetupError::Duplicate(card));
            }
        }
        let in_play = |suit| Rank::all().any(|rank| present[Card { rank, suit }.index()]);
        let missing: Vec<Card> = Card::all()
            .filter(|card| !present[card.index()] && in_play(card.suit))
            .collect();
        if missing.is_empty() {
            Ok(Self::settled(columns))
        } else {
            Err(SetupError::Missing(missing))
        }
    }

    pub(super) fn settled(mut columns: [Vec<Card>; COLUMNS]) -> Self {
        for column in &mut columns {
            while take_finished_run(column).is_some() {}
        }
        Self { columns }
    }

    /// All ten columns, each buried card first.
    pub fn columns(&self) -> &[Vec<Card>; COLUMNS] {
        &self.columns
    }

    /// One column, buried card first. A column that does not exist has no cards.
    pub fn column(&self, column: usize) -> &[Card] {
        self.columns.get(column).map_or(&[], Vec::as_slice)
    }

    /// Whether a suit is on its foundation.
    pub fn is_finished(&self, suit: Suit) -> bool {
        self.columns.iter().flatten().all(|card| card.suit != suit)
    }

    /// Whether all four foundations are full.
    pub fn is_won(&self) -> bool {
        self.columns.iter().all(Vec::is_empty)
    }

    /// Makes a move, and sends any run that it finishes to a foundation.
    /// A refused move changes nothing.
    pub fn play(&mut self, step: Move) -> Result<(), Refusal> {
        self.check(step)?;
        let keep = self.columns[step.from].len() - step.cards;
        let run = self.columns[step.from].split_off(keep);
        self.columns[step.to].extend(run);
        // A board from a file can have a finished run buried under the cards that left.
        for column in [step.to, step.from] {
            while take_finished_run(&mut self.columns[column]).is_some() {}
        }
        Ok(())
    }
}

/// Takes a King-to-Ace run of one suit off the free end of a column, and gives its suit.
pub(crate) fn take_finished_run(column: &mut Vec<Card>) -> Option<Suit> {
    let keep = column.len().checked_sub(SUIT_LEN)?;
    let (run, suit) = (&column[keep..], column[keep].suit);
    run.is_sorted_by(|under, card| card.continues(*under))
        .then(|| {
            column.truncate(keep);
            suit
        })
}
