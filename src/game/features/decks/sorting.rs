//! Finding out which card is which from a few that the player points at.
//!
//! The Ace, 2 and King of one suit give the order of the ranks, and the other Aces the suits.

use bevy::prelude::*;

use super::gallery::{Thumbnail, thumbnail};
use crate::{
    rules::{Card, Rank, Suit},
    theme::UnsortedPictures,
};

const ASKING_ORDER: [u8; 13] = [1, 2, 13, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

#[derive(Resource)]
pub struct Sorting {
    pub(super) theme: String,
    pub pictures: Vec<Option<Thumbnail>>,
    pub columns: usize,
    /// The rows' suits, if the files' names give them.
    known: Vec<Suit>,
    /// Each picture's card, as far as that is known.
    pub(super) cards: Vec<Option<Card>>,
}

impl Sorting {
    pub(super) fn new(theme: String, found: UnsortedPictures, images: &mut Assets<Image>) -> Self {
        let pictures = found.pictures.into_iter();
        Self {
            theme,
            cards: vec![None; pictures.len()],
            pictures: pictures.map(|it| Some(thumbnail(it?, images))).collect(),
            columns: found.columns,
            known: found.suits,
        }
    }

    pub fn suits(&self) -> &[Suit] {
        if self.known.is_empty() {
            &Suit::ALL
        } else {
            &self.known
        }
    }

    pub fn is_at_start(&self) -> bool {
        self.first_ace().is_none()
    }

    pub fn place(&self, card: Card) -> Option<usize> {
        self.cards.iter().position(|it| *it == Some(card))
    }

    /// The card to point at next. Nothing, when all are known.
    pub fn wanted(&self) -> Option<Card> {
        let card = |&suit: &Suit, number| Rank::new(number).map(|rank| Card { rank, suit });
        let first = ASKING_ORDER
            .into_iter()
            .filter_map(|number| card(&self.suits()[0], number));
        let aces = self.suits().iter().filter_map(|suit| card(suit, 1));
        first.chain(aces).find(|&card| self.place(card).is_none())
    }

    /// The pictures that can be the wanted card.
    pub fn candidates(&self) -> Vec<usize> {
        let Some(Card { suit, .. }) = self.wanted() else {
            return Vec::new();
        };
        let (columns, ace) = (self.columns, self.first_ace());
        let has_a_row_each = (13..self.cards.len()).contains(&columns);
        let fits = |at: &usize| match ace {
            _ if self.known.get(at / columns).is_some_and(|row| *row != suit) => false,
            None => true,
            Some(ace) if suit == self.suits()[0] => {
                self.is_free(*at) && (!has_a_row_each || at / columns == ace / columns)
            }
            Some(ace) => {
                (!has_a_row_each || at % columns == ace % columns)
                    && self.suit_from(*at).all(|(_, at)| self.is_free(at))
            }
        };
        (0..self.cards.len()).filter(fits).collect()
    }

    pub(super) fn point_at(&mut self, at: usize) {
        let Some(card) = self.wanted().filter(|_| self.candidates().contains(&at)) else {
            return;
        };
        self.cards[at] = Some(card);
        let suit = card.suit;
        let following: Vec<(Rank, usize)> = if suit != self.suits()[0] {
            self.suit_from(at).collect()
        } else if card.rank == Rank::KING {
            self.between_two_and(at).unwrap_or_default()
        } else {
            Vec::new()
        };
        for (rank, at) in following {
            self.cards[at] = Some(Card { rank, suit });
        }
        if let [only] = self.candidates()[..] {
            self.point_at(only);
        }
    }

    pub(super) fn start_again(&mut self) {
        self.cards.fill(None);
    }

    fn is_free(&self, at: usize) -> bool {
        self.cards.get(at) == Some(&None)
    }

    fn in_first_suit(&self, rank: Rank) -> Option<usize> {
        let suit = self.suits()[0];
        self.place(Card { rank, suit })
    }

    fn first_ace(&self) -> Option<usize> {
        self.in_first_suit(Rank::ACE)
    }

    /// Where a suit with its Ace here has each rank, if it lies as the first suit does.
    fn suit_from(&self, ace: usize) -> impl Iterator<Item = (Rank, usize)> {
        Rank::all().filter_map(move |rank| {
            let at = (self.in_first_suit(rank)? + ace).wrapping_sub(self.first_ace()?);
            Some((rank, at))
        })
    }

    /// The 3 to the Queen, if they can lie evenly between the 2 and the King.
    fn between_two_and(&self, king: usize) -> Option<Vec<(Rank, usize)>> {
        let two = self.in_first_suit(Rank::new(2)?)? as isize;
        let span = king as isize - two;
        let place = |(steps, rank)| {
            let at = (two + steps * span / 11) as usize;
            (span % 11 == 0 && self.is_free(at)).then_some((rank, at))
        };
        (1..=10).zip(Rank::all().skip(2)).map(place).collect()
    }
}
