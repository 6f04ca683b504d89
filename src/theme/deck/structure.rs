//! Names read by their structure: four of one part by thirteen of another are a deck in any language.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    loose::CardFiles,
    numbered::{Arrangement, NumberedFiles},
    vocabulary::{self, ENGLISH, FileName, languages},
};
use crate::{
    rules::{Card, Rank, Suit},
    theme::files::path,
};

const RANKS: usize = 13;
/// A row may lack a few cards, or have a few spare pictures.
const ROW_LENGTHS: std::ops::RangeInclusive<usize> = 10..=20;
/// Two rows have at least so many columns in common.
const MIN_SHARED: usize = 9;

/// Files whose names are a row's part and a column's part. A row is a suit, whatever it is called.
pub(super) struct NameGrid<'a> {
    rows: Vec<String>,
    columns: Vec<String>,
    /// By row and column. A cell may have several kinds and scales of one picture, the largest first.
    cells: Vec<Vec<Vec<&'a str>>>,
}

/// The grid of each folder, and of each set of folders that may hold a suit each.
pub(super) fn grids<'a>(files: impl Iterator<Item = &'a str>) -> Vec<NameGrid<'a>> {
    let mut folders = BTreeMap::<&str, BTreeMap<String, Vec<&str>>>::new();
    for file in files {
        let names = folders.entry(path::folder(file)).or_default();
        names
            .entry(vocabulary::plain_name(file))
            .or_default()
            .push(file);
    }
    let mut parents = BTreeMap::<&str, BTreeMap<String, Vec<&str>>>::new();
    for (folder, names) in &folders {
        if !folder.is_empty() && ROW_LENGTHS.contains(&names.len()) {
            let suit = vocabulary::words_of(path::file_name(folder)).join(" ");
            let named = |(name, files): (_, &Vec<_>)| (format!("{suit} {name}"), files.clone());
            let siblings = parents.entry(path::folder(folder)).or_default();
            siblings.extend(names.iter().map(named));
        }
    }
    let sets = folders.values().chain(parents.values());
    let grid = |names| {
        let both = [true, false].map(|is_suit_first| NameGrid::of(names, is_suit_first));
        both.into_iter()
            .flatten()
            .max_by_key(|it| (it.files().count(), it.numbered_columns()))
    };
    sets.filter_map(grid).collect()
}

impl<'a> NameGrid<'a> {
    fn of(names: &BTreeMap<String, Vec<&'a str>>, is_suit_first: bool) -> Option<Self> {
        // Every way to cut every name in two.
        let mut parts = BTreeMap::<&str, BTreeMap<&str, &Vec<&str>>>::new();
        for (name, files) in names
            .iter()
            .filter(|it| it.0.len() <= vocabulary::MAX_NAME_LENGTH)
        {
            for (head, tail) in name.char_indices().skip(1).map(|it| name.split_at(it.0)) {
                let (row, column) = if is_suit_first {
                    (head, tail)
                } else {
                    (tail, head)
                };
                parts.entry(row).or_default().insert(column, files);
            }
        }
        parts.retain(|_, row| ROW_LENGTHS.contains(&row.len()));
        let uses = tally(parts.values().flat_map(|row| row.keys().copied()));
        let (_, model) = parts.iter().max_by_key(|(_, row)| {
            let support: usize = row.keys().map(|it| uses[it]).sum();
            let cuts = row.keys().filter(|it| it.trim() != **it);
            (support, cuts.count())
        })?;
        let model = model.clone();
        parts
            .retain(|_, row| row.keys().filter(|it| model.contains_key(*it)).count() >= MIN_SHARED);
        let mut columns = tally(parts.values().flat_map(|row| row.keys().copied()));
        columns.retain(|_, count| 2 * *count > parts.len());
        let mut columns: Vec<&str> = columns.into_keys().collect();
        if !(RANKS..=RANKS + 2).contains(&columns.len()) || parts.len() > 8 {
            return None;
        }
        let labels = BTreeMap::from_iter(columns.iter().copied().zip(telling_words(&columns)));
        columns.sort_by_key(|it| number(&labels[it]).unwrap_or(u32::MAX));
        let cell = |files: Option<&&Vec<&'a str>>| {
            let mut files = files.map_or(Vec::new(), |it| it.to_vec());
            files.sort_by_key(|it| std::cmp::Reverse((path::is_svg(it), FileName::of(it).scale)));
            files
        };
        let cells =
            (parts.values()).map(|row| columns.iter().map(|it| cell(row.get(it))).collect());
        Some(Self {
            cells: cells.collect(),
            rows: telling_words(&Vec::from_iter(parts.keys().copied())),
            columns: columns.iter().map(|it| labels[it].clone()).collect(),
        })
    }

    /// One suit alone can be cut in many places, of which the right one leaves numbers as columns.
    fn numbered_columns(&self) -> usize {
        self.columns.iter().filter_map(|it| number(it)).count()
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells.iter().flatten().flatten().copied()
    }

    pub(super) fn has_every_suit(&self) -> bool {
        self.rows.len() >= Suit::ALL.len()
    }

    /// Whether a name is only a suit or a rank, as that of an empty pile's mark is.
    pub(super) fn is_bare_label(&self, file: &str) -> bool {
        let name = vocabulary::plain_name(file);
        self.rows.contains(&name) || self.columns.contains(&name)
    }

    /// Whether the words that we know explain a part of the grid, and leave the rest unexplained.
    pub(super) fn contradicts(&self, cards: &CardFiles, numbered: Option<&NumberedFiles>) -> bool {
        let suits = cards
            .iter()
            .flat_map(|(card, files)| files.iter().map(|it| (&**it, card.suit)));
        let suits: BTreeMap<&str, Suit> = suits.collect();
        let ordered = numbered
            .into_iter()
            .flat_map(|it| it.files.iter().flatten());
        let ordered: BTreeSet<&str> = ordered.map(String::as_str).collect();
        let is_explained = |row: &&Vec<Vec<&str>>| {
            let is_read = |file: &&str| suits.contains_key(file) || ordered.contains(file);
            let unread = row
                .iter()
                .filter(|it| !it.is_empty() && !it.iter().any(is_read));
            unread.count() <= self.columns.len() - RANKS
        };
        // A few cards among other pictures can look like rows too, but seldom of one suit.
        let is_one_suit = |row: &Vec<Vec<&str>>| {
            let files = row.iter().filter_map(|it| it.first());
            let read = BTreeSet::from_iter(files.clone().filter_map(|it| suits.get(it)));
            read.len() == 1 || files.clone().any(|it| ordered.contains(it))
        };
        let explained = self.cells.iter().filter(is_explained).count();
        explained < self.rows.len().min(Suit::ALL.len())
            && (self.has_every_suit() || self.cells.iter().any(is_one_suit))
    }

    /// The files in rows, with the suits and ranks that their names leave no doubt of.
    pub(super) fn numbered(&self) -> NumberedFiles {
        let suits = self.suits();
        let mut order: Vec<usize> = (0..self.rows.len()).collect();
        order.sort_by_key(|&row| suits.get(row));
        let cells = order.iter().flat_map(|&row| &self.cells[row]);
        let rows = Vec::from_iter(order.iter().map(|&row| &*self.rows[row]));
        NumberedFiles {
            columns: self.columns.len(),
            files: cells.map(|it| it.first().map(|&it| it.into())).collect(),
            suits: BTreeSet::from_iter(suits).into_iter().collect(),
            ranks: self.ranks(),
            arrangement: Arrangement::Named,
            legend: format!("{} by {}", rows.join(", "), self.columns.join(", ")),
        }
    }

    /// Each row's suit, if one language has them all. Initials prove that only in a deck that is wholly understood.
    fn suits(&self) -> Vec<Suit> {
        let is_whole = self.has_every_suit() && self.ranks().iter().flatten().count() == RANKS;
        let read = |language| {
            let takes_initials = language == ENGLISH && is_whole;
            let suit = |row: &String| {
                let is_word = row.len() > 1 || takes_initials;
                vocabulary::suit_in(language, row).filter(|_| is_word)
            };
            let suits: Vec<Suit> = self.rows.iter().map(suit).collect::<Option<_>>()?;
            (BTreeSet::from_iter(&suits).len() == suits.len()).then_some(suits)
        };
        languages().find_map(read).unwrap_or_default()
    }

    /// The columns' ranks: those in the usual numbers, and the words if one language has all the rest.
    fn ranks(&self) -> Vec<Option<Rank>> {
        let numbers: Vec<Option<u32>> = self.columns.iter().map(|it| number(it)).collect();
        let mut used: Vec<u32> = numbers.iter().flatten().copied().collect();
        let words = numbers.len() - used.len();
        // Beside a 10 and the courts, 0 is a bare suit symbol.
        if words >= 3 && used.contains(&10) {
            used.retain(|&it| it != 0);
        }
        let highest = [
            (1, 13, 13),
            (2, 14, 14),
            (1, 14, 10),
            (1, 10, 10),
            (2, 10, 10),
            (2, 9, 9),
        ]
        .into_iter()
        .find(|&(first, last, _)| used.iter().copied().eq(first..=last))
        .map_or(0, |(.., highest)| highest);
        let rank = |number: &Option<u32>| {
            let number = number.filter(|it| (1..=highest).contains(it))?;
            Rank::new((number as u8 - 1) % 13 + 1)
        };
        let counted: Vec<Option<Rank>> = numbers.iter().map(rank).collect();
        let with_words = |language| {
            let word = |(rank, label): (&Option<Rank>, &String)| {
                rank.or_else(|| vocabulary::rank_in(language, label))
            };
            let ranks: Vec<_> = counted.iter().zip(&self.columns).map(word).collect();
            let mut found: Vec<Rank> = ranks.iter().flatten().copied().collect();
            found.sort();
            found.into_iter().eq(Rank::all()).then_some(ranks)
        };
        languages().find_map(with_words).unwrap_or(counted)
    }
}

fn tally<'a>(words: impl Iterator<Item = &'a str>) -> BTreeMap<&'a str, usize> {
    let mut counts = BTreeMap::new();
    words.for_each(|word| *counts.entry(word).or_default() += 1);
    counts
}

/// Each part without the words that all of them have.
fn telling_words(parts: &[&str]) -> Vec<String> {
    let is_common = |word: &str| {
        parts.len() > 1
            && parts
                .iter()
                .all(|it| it.split(' ').any(|other| other == word))
    };
    let label = |part: &&str| {
        let words = part.split_whitespace().filter(|word| !is_common(word));
        words.collect::<Vec<_>>().join(" ")
    };
    parts.iter().map(label).collect()
}

/// The one number in a label, as in `r 02`.
fn number(label: &str) -> Option<u32> {
    let mut numbers = label.split(' ').filter_map(|word| word.parse().ok());
    numbers.next().filter(|_| numbers.next().is_none())
}

/// Which of these names is which card, if they are a whole deck with no doubt about any.
pub(in crate::theme) fn whole_deck<'a>(names: &[&'a str]) -> Option<BTreeMap<Card, &'a str>> {
    let parsed: Vec<FileName> = names.iter().map(|it| FileName::of(it)).collect();
    let read = super::names::read(&parsed, |_| 0, false).cards;
    let cards = read
        .into_iter()
        .rev()
        .map(|(at, (card, _))| (card, names[at]));
    let is_whole = |cards: &BTreeMap<Card, &str>| cards.len() == Card::all().count();
    Some(cards.collect()).filter(is_whole).or_else(|| {
        let by_structure = |grid: &NameGrid| {
            let cards = grid.numbered().sorted(&Default::default()).ok()??;
            let name = |(card, file)| Some((card, *names.iter().find(|it| **it == file)?));
            cards
                .into_iter()
                .map(name)
                .collect::<Option<_>>()
                .filter(is_whole)
        };
        grids(names.iter().copied()).iter().find_map(by_structure)
    })
}
