//! Which card is which, as `[sheet]` and `[numbers]` say it.

use serde::Deserialize;

use super::manifest::values;
use crate::rules::{Card, Rank, Suit};

/// `None` in a list is a spare row, column or picture.
#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(in crate::theme) struct Order {
    #[serde(deserialize_with = "values::suits")]
    pub suits: Option<Vec<Option<Suit>>>,
    #[serde(deserialize_with = "values::ranks")]
    pub ranks: Option<Vec<Option<Rank>>>,
    /// For pictures that are not in a row for each suit.
    #[serde(deserialize_with = "values::cards")]
    pub cards: Option<CardGrid>,
}

/// The card of each picture, row by row.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::theme) struct CardGrid {
    pub columns: usize,
    pub cards: Vec<Option<Card>>,
}

impl Order {
    /// The grid of cards. The arguments are defaults for what the manifest leaves out.
    pub(super) fn table(
        &self,
        suits: Option<Vec<Option<Suit>>>,
        ranks: Option<Vec<Option<Rank>>>,
    ) -> Option<CardGrid> {
        let crossed = || {
            let suits = self.suits.clone().or(suits)?;
            Some(CardGrid::crossing(&suits, &self.ranks.clone().or(ranks)?))
        };
        self.cards.clone().or_else(crossed)
    }
}

impl CardGrid {
    pub(super) fn crossing(suits: &[Option<Suit>], ranks: &[Option<Rank>]) -> Self {
        let card = |suit: Option<Suit>, rank: &Option<Rank>| {
            rank.zip(suit).map(|(rank, suit)| Card { rank, suit })
        };
        let row = |&suit| ranks.iter().map(move |rank| card(suit, rank));
        Self {
            columns: ranks.len(),
            cards: suits.iter().flat_map(row).collect(),
        }
    }

    pub(super) fn rows(&self) -> usize {
        self.cards.len() / self.columns
    }

    pub(super) fn column(&self, column: usize) -> impl Iterator<Item = Option<Card>> {
        self.cards
            .iter()
            .copied()
            .skip(column)
            .step_by(self.columns)
    }

    pub(super) fn transposed(&self) -> Self {
        Self {
            columns: self.rows(),
            cards: (0..self.columns).flat_map(|at| self.column(at)).collect(),
        }
    }

    /// The lines of a manifest that say this.
    pub(super) fn settings(&self, with_suits: bool) -> String {
        let rows = || self.cards.chunks(self.columns);
        let suit = |row: &[Option<Card>]| row.iter().flatten().next().map(|card| card.suit);
        let rank = |at| self.column(at).flatten().next().map(|card| card.rank);
        let suits: Vec<_> = rows().map(suit).collect();
        let ranks: Vec<_> = (0..self.columns).map(rank).collect();
        if Self::crossing(&suits, &ranks) == *self {
            let suits = String::from_iter(suits.iter().map(|it| it.map_or('-', Suit::letter)));
            let ranks = String::from_iter(ranks.iter().map(|it| it.map_or('-', Rank::letter)));
            let suits = with_suits.then(|| format!("suits = \"{suits}\"\n"));
            return format!("{}ranks = \"{ranks}\"\n", suits.unwrap_or_default());
        }
        let name = |card: &Option<Card>| card.map_or("-".into(), |card| card.to_string());
        let line = |row: &[Option<Card>]| Vec::from_iter(row.iter().map(name)).join(" ");
        let lines: Vec<String> = rows().map(line).collect();
        format!("cards = \"{}\"\n", lines.join(" / "))
    }
}

pub(super) fn suits(text: &str) -> Option<Vec<Option<Suit>>> {
    list(letters(text).chars().map(|it| spare_or(it, suit)))
}

pub(super) fn ranks(text: &str) -> Option<Vec<Option<Rank>>> {
    list(letters(text).chars().map(|it| spare_or(it, rank)))
}

pub(super) fn card(word: &str) -> Option<Card> {
    match letters(word).chars().collect::<Vec<_>>()[..] {
        [first, second] => rank(first)
            .zip(suit(second))
            .map(|(rank, suit)| Card { rank, suit }),
        _ => None,
    }
}

/// Rows of equal length, with `/` between them.
pub(super) fn cards(text: &str) -> Option<CardGrid> {
    let card = |word: &str| {
        if letters(word) == "-" {
            Some(None)
        } else {
            card(word).map(Some)
        }
    };
    let rows = text.split(['/', '\n']).map(str::split_whitespace);
    let mut rows: Vec<Vec<&str>> = rows.map(Iterator::collect).collect();
    rows.retain(|row| !row.is_empty());
    let columns = rows.first()?.len();
    let cards = list(rows.iter().flatten().map(|word| card(word)))?;
    let is_even = rows.iter().all(|row| row.len() == columns);
    is_even.then_some(CardGrid { columns, cards })
}

/// One letter for each thing, however it was typed.
fn letters(text: &str) -> String {
    let text = text.to_uppercase().replace("10", "T");
    let text = text.replace(['–', '—', '_'], "-");
    text.replace([' ', ',', '\u{a0}', '\u{fe0f}'], "")
}

fn spare_or<T>(letter: char, meaning: fn(char) -> Option<T>) -> Option<Option<T>> {
    match letter {
        '-' => Some(None),
        _ => meaning(letter).map(Some),
    }
}

/// Collects the items, or gives `None` if one is unknown or repeated.
fn list<T: PartialEq>(items: impl Iterator<Item = Option<Option<T>>>) -> Option<Vec<Option<T>>> {
    /// More items than any sheet has.
    const MAX_ITEMS: usize = 400;
    let list: Vec<Option<T>> = items.take(MAX_ITEMS + 1).collect::<Option<_>>()?;
    let is_new = |(at, item): (usize, &Option<T>)| item.is_none() || !list[..at].contains(item);
    let is_sound = list.len() <= MAX_ITEMS && list.iter().enumerate().all(is_new);
    (is_sound && list.iter().any(Option::is_some)).then_some(list)
}

fn suit(letter: char) -> Option<Suit> {
    let mut signs = Suit::ALL.into_iter().zip(['♣', '♦', '♥', '♠']);
    let found = signs.find(|&(suit, sign)| letter == suit.letter() || letter == sign);
    found.map(|(suit, _)| suit)
}

fn rank(letter: char) -> Option<Rank> {
    let letter = if letter == '1' { 'A' } else { letter };
    Rank::all().find(|rank| rank.letter() == letter)
}
