//! Pictures whose names put them in an order, but do not say which card is which.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    order::{CardGrid, Order},
    vocabulary::{ENGLISH, FileName, rank_in},
};
use crate::{
    rules::{Card, Rank, Suit},
    theme::error::Cause,
};

const RANKS: usize = 13;

/// Files in rows, usually a row for each suit.
#[derive(Clone)]
pub(in crate::theme) struct NumberedFiles {
    pub columns: usize,
    pub files: Vec<Option<String>>,
    /// The rows' suits, if the names give them.
    pub suits: Vec<Suit>,
    /// The columns' ranks, as far as the names give them.
    pub ranks: Vec<Option<Rank>>,
    pub arrangement: Arrangement,
    /// What the rows and columns are called, if they have names.
    pub legend: String,
}

/// What the place of a picture tells about its card.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Arrangement {
    /// Ranks follow each other, as on a sheet or in numbered files.
    Counted,
    /// A row is a suit and a column a rank, in no order.
    Named,
    Scattered,
}

impl NumberedFiles {
    pub(super) fn scattered(files: &[&str]) -> Self {
        Self {
            columns: files.len(),
            files: files.iter().map(|&it| Some(it.into())).collect(),
            suits: Vec::new(),
            ranks: Vec::new(),
            arrangement: Arrangement::Scattered,
            legend: String::new(),
        }
    }

    /// Finds names such as `2_13`, or `1` to `52`.
    pub(super) fn among(names: &[FileName]) -> Option<Self> {
        let mut shapes = BTreeMap::<Vec<&str>, Vec<(Vec<u32>, &FileName)>>::new();
        let known: BTreeSet<&str> = (names.iter().flat_map(|name| &name.words))
            .map(String::as_str)
            .collect();
        for name in names {
            let number = |word: &str| {
                let rank = || rank_in(ENGLISH, word).map(|rank| rank.number().into());
                word.parse::<u32>().ok().or_else(rank)
            };
            // Beside `c2` and `c3`, `cK` is two words.
            let words = name.words.iter().flat_map(|word| {
                let parts = word.split_at_checked(word.len() - 1);
                let parts = parts.filter(|(start, end)| {
                    known.contains(start) && rank_in(ENGLISH, end).is_some()
                });
                parts.map_or(vec![word.as_str()], |(start, end)| vec![start, end])
            });
            let shape = words.clone().map(|word| number(word).map_or(word, |_| ""));
            let numbers = words.filter_map(number).collect();
            let alike = shapes.entry(shape.collect()).or_default();
            alike.push((numbers, name));
        }
        let alike = shapes.into_values().max_by_key(Vec::len)?;
        let values = |at: usize| BTreeSet::from_iter(alike.iter().map(|it| it.0[at])).len();
        let mut varying: Vec<usize> = (0..alike[0].0.len()).filter(|&at| values(at) > 1).collect();
        varying.sort_by_key(|&at| values(at));
        let place = |row: Option<usize>, column: usize| {
            let places = alike.iter();
            places.map(move |(numbers, name)| {
                (row.map_or(0, |at| numbers[at]), numbers[column], *name)
            })
        };
        let places = match varying[..] {
            [only] if (52..=60).contains(&values(only)) => place(None, only),
            [suit, rank]
                if (4..=8).contains(&values(suit)) && (13..=15).contains(&values(rank)) =>
            {
                place(Some(suit), rank)
            }
            _ => return None,
        };
        Some(Self::in_rows(places.collect(), Vec::new()))
    }

    /// Arranges files by the row and column number in each name.
    pub(super) fn in_rows(mut places: Vec<(u32, u32, &FileName)>, suits: Vec<Suit>) -> Self {
        let rows: BTreeSet<u32> = places.iter().map(|place| place.0).collect();
        let mut columns: BTreeSet<u32> = places.iter().map(|place| place.1).collect();
        // A card that is missing in every suit still has its column.
        let first = columns.first().copied().unwrap_or(0).min(2);
        if columns.len() < RANKS {
            columns.extend((first..).take(RANKS));
        }
        places.sort_by_key(|place| place.2.scale);
        let named =
            |(row, column, name): (u32, u32, &FileName)| ((row, column), name.file.to_owned());
        let mut named: BTreeMap<_, _> = places.into_iter().map(named).collect();
        let mut files = Vec::new();
        for row in rows {
            files.extend(columns.iter().map(|&column| named.remove(&(row, column))));
        }
        let is_usual = first > 0 && columns.iter().copied().eq((first..).take(RANKS));
        let rank = |number: &u32| Rank::new((*number as u8 - 1) % 13 + 1);
        Self {
            ranks: columns.iter().filter(|_| is_usual).map(rank).collect(),
            arrangement: Arrangement::Counted,
            legend: String::new(),
            columns: columns.len(),
            files,
            suits,
        }
    }

    /// Each card's file, if the manifest and the names between them tell.
    pub(super) fn sorted(&self, order: &Order) -> Result<Option<Vec<(Card, String)>>, Cause> {
        let suits =
            (!self.suits.is_empty()).then(|| self.suits.iter().copied().map(Some).collect());
        let ranks = (self.ranks.iter().flatten().count() == RANKS).then(|| self.ranks.clone());
        let Some(CardGrid { columns, cards }) = order.table(suits, ranks) else {
            return Ok(None);
        };
        let is_list = order.cards.is_some() || self.columns == self.files.len();
        let fits = if is_list {
            cards.len() <= self.files.len()
        } else {
            (columns, cards.len()) == (self.columns, self.files.len())
        };
        if !fits {
            return Err(Cause::bad_manifest(format!(
                "[numbers] has {} suits of {columns}, but the files make {} of {}; \
                 write - for each that is spare",
                cards.len() / columns,
                self.files.len() / self.columns,
                self.columns
            )));
        }
        let pairs = cards.into_iter().zip(self.files.iter().cloned());
        let pairs = pairs.filter_map(|(card, file)| card.zip(file));
        Ok(Some(pairs.collect()))
    }
}
