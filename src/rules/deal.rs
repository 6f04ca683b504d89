//! Numbered deals, the same as KPatience's. The numbering never changes.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{COLUMNS, Card};

/// How many columns get a card in each round of dealing.
const ROWS: [usize; 8] = [9, 8, 7, 6, 5, 4, 3, 10];

/// A deal number, 1 to 2,147,483,647.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Deal(u32);

/// Why some text or number is not a deal number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The text is not a whole number.
    #[error("a deal number is a whole number from 1 to 2147483647")]
    NotANumber,
    /// The number is outside the range of deals.
    #[error("there is no such deal: deals run from 1 to 2147483647")]
    OutOfRange,
}

impl Deal {
    /// The lowest deal.
    pub const FIRST: Self = Self(1);
    /// The highest deal.
    pub const LAST: Self = Self(i32::MAX as u32);

    /// The deal with this number, if there is one.
    pub fn new(number: u32) -> Option<Self> {
        (Self::FIRST.0..=Self::LAST.0)
            .contains(&number)
            .then_some(Self(number))
    }

    /// Any deal, all equally likely.
    pub fn random(rng: &mut impl rand::Rng) -> Self {
        Self(rand::RngExt::random_range(
            rng,
            Self::FIRST.0..=Self::LAST.0,
        ))
    }

    /// The deal's number.
    pub fn number(self) -> u32 {
        self.0
    }

    pub(super) fn columns(self) -> [Vec<Card>; COLUMNS] {
        let mut deck: Vec<Card> = Card::all().collect();
        let mut state = self.0;
        lay_out((0..deck.len()).map(|_| {
            state = state.wrapping_mul(214_013).wrapping_add(2_531_011) & 0x7fff_ffff;
            deck.swap_remove((state >> 16) as usize % deck.len())
        }))
    }
}

/// Deals a shuffled deck, row by row.
pub(super) fn lay_out(deck: impl Iterator<Item = Card>) -> [Vec<Card>; COLUMNS] {
    let mut columns: [Vec<Card>; COLUMNS] = Default::default();
    for (column, card) in ROWS.into_iter().flat_map(|row| 0..row).zip(deck) {
        columns[column].push(card);
    }
    columns
}

impl FromStr for Deal {
    type Err = DealError;

    fn from_str(text: &str) -> Result<Self, DealError> {
        let text = text.trim();
        let digits = text.strip_prefix(['#', '-', '+']).unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(DealError::NotANumber);
        }
        let number = digits.parse().ok().filter(|_| !text.starts_with('-'));
        number.and_then(Self::new).ok_or(DealError::OutOfRange)
    }
}

impl TryFrom<u32> for Deal {
    type Error = DealError;

    fn try_from(number: u32) -> Result<Self, DealError> {
        Self::new(number).ok_or(DealError::OutOfRange)
    }
}

impl From<Deal> for u32 {
    fn from(deal: Deal) -> Self {
        deal.0
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
