//! PySolFC's own game numbers, which it shuffles with Python's random numbers.

use std::ops::RangeInclusive;

use rand_mt::Mt;

use super::{COLUMNS, Card, Rank, Suit, deal::lay_out};

/// PySolFC's own numbers. Its games below this range are our numbered deals.
const NUMBERS: RangeInclusive<u128> = 32_000..=10u128.pow(20) - 1;
const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds];

/// A game number of PySolFC's, from 32000 up to 20 digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PySolGame(u128);

impl PySolGame {
    pub(crate) fn new(number: u128) -> Option<Self> {
        NUMBERS.contains(&number).then_some(Self(number))
    }

    pub(crate) fn number(self) -> u128 {
        self.0
    }

    pub(super) fn columns(self) -> [Vec<Card>; COLUMNS] {
        // Python's key is the number's 32-bit words, lowest first, and no more than it needs.
        let words = 0..=self.0.ilog2() / 32;
        let mut twister = Mt::new_with_key(words.map(|word| (self.0 >> (32 * word)) as u32));
        let cards_of = |suit| Rank::all().map(move |rank| Card { rank, suit });
        let mut deck: Vec<Card> = SUITS.into_iter().flat_map(cards_of).collect();
        for last in (1..deck.len()).rev() {
            deck.swap(last, (random(&mut twister) * (last + 1) as f64) as usize);
        }
        lay_out(deck.into_iter().rev())
    }
}

/// Python's `random()`: 53 bits, from two draws.
fn random(twister: &mut Mt) -> f64 {
    let high = u64::from(twister.next_u32() >> 5);
    let low = u64::from(twister.next_u32() >> 6);
    (high << 26 | low) as f64 / (1u64 << 53) as f64
}
