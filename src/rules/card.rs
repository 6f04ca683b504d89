//! Ranks, suits and cards.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A suit. The order is the one that deal numbers depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

impl Suit {
    /// Every suit, in order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// The suit's letter in board text.
    pub fn letter(self) -> char {
        char::from(b"CDHS"[self as usize])
    }
}

/// A rank, from Ace (1) to King (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Rank(u8);

impl Rank {
    /// The lowest rank.
    pub const ACE: Self = Self(1);
    /// The highest rank.
    pub const KING: Self = Self(13);

    /// The rank with this number, if it is 1 to 13.
    pub fn new(number: u8) -> Option<Self> {
        (1..=13).contains(&number).then_some(Self(number))
    }

    /// Every rank, Ace first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=13).map(Self)
    }

    /// 1 for an Ace, up to 13 for a King.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The rank that this one may lie on.
    pub fn above(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// The rank's letter in board text, where a ten is `T`.
    pub fn letter(self) -> char {
        char::from(b"A23456789TJQK"[usize::from(self.0 - 1)])
    }
}

impl TryFrom<u8> for Rank {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a rank is 1 to 13")
    }
}

impl From<Rank> for u8 {
    fn from(rank: Rank) -> Self {
        rank.0
    }
}

/// One of the 52 cards. It prints as in board text: `TH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Card {
    /// The card's rank.
    pub rank: Rank,
    /// The card's suit.
    pub suit: Suit,
}

impl Card {
    /// The whole deck: AC AD AH AS 2C … KS.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Rank::all().flat_map(|rank| Suit::ALL.map(|suit| Self { rank, suit }))
    }

    /// The card's place in [`Card::all`], 0 to 51.
    pub fn index(self) -> usize {
        usize::from(self.rank.0 - 1) * 4 + self.suit as usize
    }

    /// Whether this card may be put on `other`: it is one rank lower.
    pub fn fits_on(self, other: Self) -> bool {
        self.rank.0 + 1 == other.rank.0
    }

    /// Whether this card, lying on `other`, is in one run with it.
    pub fn continues(self, other: Self) -> bool {
        self.fits_on(other) && self.suit == other.suit
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank.letter(), self.suit.letter())
    }
}
