//! Finding out which card is which from a few that the player points at.
//!
//! The Ace, 2 and King of one suit give the order of the ranks, and the other Aces the suits.
//! A card that only one picture can be is never asked for.

use bevy::prelude::*;

use super::gallery::{Thumbnail, thumbnail};
use crate::{
    rules::{Card, Rank, Suit},
    theme::{Arrangement, UnsortedPictures},
};

const ASKING_ORDER: [u8; 13] = [1, 2, 13, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

#[derive(Resource)]
pub struct Sorting {
    pub(super) theme: String,
    pub pictures: Vec<Option<Thumbnail>>,
    pub columns: usize,
    /// The rows' suits, if the files' names give them.
    known: Vec<Suit>,
    /// The columns' ranks, as far as the names give them.
    ranks: Vec<Option<Rank>>,
    arrangement: Arrangement,
    /// Each picture that was pointed at, or `None` for a suit that is not there.
    answers: Vec<Option<usize>>,
    /// The suits that may be among the pictures.
    suits: Vec<Suit>,
    /// Each picture's card, as far as that is known.
    pub(super) cards: Vec<Option<Card>>,
}

impl Sorting {
    pub(super) fn new(theme: String, found: UnsortedPictures, images: &mut Assets<Image>) -> Self {
        let pictures = found.pictures.into_iter();
        let mut sorting = Self {
            theme,
            ranks: found.ranks,
            arrangement: found.arrangement,
            answers: Vec::new(),
            suits: Vec::new(),
            cards: vec![None; pictures.len()],
            pictures: pictures.map(|it| Some(thumbnail(it?, images))).collect(),
            columns: found.columns,
            known: found.suits,
        };
        sorting.keep_answers(0);
        sorting
    }

    pub fn suits(&self) -> &[Suit] {
        &self.suits
    }

    pub fn is_at_start(&self) -> bool {
        self.answers.is_empty()
    }

    /// Whether there are fewer rows than suits, so that the wanted one need not be there.
    pub fn may_lack_suit(&self) -> bool {
        self.has_a_row_each() && self.cards.len() / self.columns < self.suits.len()
    }

    fn has_a_row_each(&self) -> bool {
        self.arrangement == Arrangement::Named || (13..self.cards.len()).contains(&self.columns)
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
        let in_order = |suit| (1..=13).filter_map(move |number| card(suit, number));
        let all = self.suits().iter().flat_map(in_order);
        let first = first.filter(|_| self.arrangement != Arrangement::Scattered);
        first.chain(all).find(|&card| self.place(card).is_none())
    }

    /// The pictures that can be the wanted card.
    pub fn candidates(&self) -> Vec<usize> {
        let Some(Card { rank, suit }) = self.wanted() else {
            return Vec::new();
        };
        let (columns, ace) = (self.columns, self.first_ace());
        let has_a_row_each = self.has_a_row_each();
        let named = self.ranks.contains(&Some(rank)).then_some(rank);
        let fits = |at: &usize| match ace {
            _ if self.arrangement == Arrangement::Scattered => self.is_free(*at),
            _ if self.ranks.get(at % columns).is_some_and(|it| *it != named) => false,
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

    /// Takes the picture that the player points at, or `None` if the wanted suit is not there.
    pub(super) fn answer(&mut self, at: Option<usize>) {
        match (self.wanted(), at) {
            (Some(card), Some(at)) if self.candidates().contains(&at) => self.put(card, at),
            (Some(card), None) if self.may_lack_suit() => self.suits.retain(|it| *it != card.suit),
            _ => return,
        }
        self.answers.push(at);
        self.infer();
    }

    pub(super) fn take_back(&mut self) {
        self.keep_answers(self.answers.len().saturating_sub(1));
    }

    /// Starts again, and gives so many of the same answers.
    pub(super) fn keep_answers(&mut self, count: usize) {
        let answers = std::mem::take(&mut self.answers);
        self.cards.fill(None);
        self.suits = if self.known.is_empty() {
            Suit::ALL.into()
        } else {
            self.known.clone()
        };
        self.infer();
        answers
            .into_iter()
            .take(count)
            .for_each(|at| self.answer(at));
    }

    fn infer(&mut self) {
        while let Some(card) = self.wanted() {
            let is_sure = !self.may_lack_suit() || card.rank != Rank::ACE;
            match self.candidates()[..] {
                [] if !is_sure => self.suits.retain(|it| *it != card.suit),
                [only] if is_sure => self.put(card, only),
                _ => return,
            }
        }
    }

    fn put(&mut self, card: Card, at: usize) {
        self.cards[at] = Some(card);
        let suit = card.suit;
        let following: Vec<(Rank, usize)> = if self.arrangement == Arrangement::Scattered {
            Vec::new()
        } else if suit != self.suits()[0] {
            self.suit_from(at).collect()
        } else if card.rank == Rank::KING && self.arrangement == Arrangement::Counted {
            self.between_two_and(at).unwrap_or_default()
        } else {
            Vec::new()
        };
        for (rank, at) in following {
            self.cards[at] = Some(Card { rank, suit });
        }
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
