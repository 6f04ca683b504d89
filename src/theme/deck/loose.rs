//! Choosing a file for each card among loose pictures.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::{
    Description, names,
    numbered::NumberedFiles,
    structure::{self, NameGrid},
    vocabulary::FileName,
};
use crate::{
    rules::Card,
    theme::files::{ThemeFiles, path},
};

/// Each card's files. The first is the one to draw; any more are doubles or other scales.
pub(in crate::theme) type CardFiles = BTreeMap<Card, Vec<String>>;

#[derive(Default)]
pub(super) struct FileChoice {
    pub regular: CardFiles,
    pub compact: CardFiles,
    pub numbered: Option<NumberedFiles>,
    /// Cards in the folders that were not chosen.
    pub elsewhere: BTreeMap<String, Card>,
}

pub(super) fn choose(files: &ThemeFiles, about: &Description) -> FileChoice {
    let mut names = BTreeMap::<&str, Vec<FileName>>::new();
    for name in files
        .paths()
        .filter(|it| path::is_picture(it))
        .map(FileName::of)
    {
        names.entry(name.folder).or_default().push(name);
    }
    let has_manifest = !about.file.is_empty();
    let home = path::folder(&about.file);
    let compact_name = about
        .manifest
        .compact
        .folder
        .as_deref()
        .unwrap_or("compact");
    // With no manifest to mark the top of the deck, the folder may be at any depth.
    let is_compact = |folder: &str| {
        let beside = if has_manifest {
            home
        } else {
            path::folder(folder)
        };
        path::resolve(beside, compact_name).is_some_and(|it| it.eq_ignore_ascii_case(folder))
    };

    let mut choice = FileChoice::default();
    let (mut folders, mut grids) = (BTreeMap::new(), Vec::new());
    for (folder, names) in names {
        let is_ordered = about.manifest.numbers != Default::default();
        let reading = names::read(&names, |file| files.size(file), is_ordered);
        let cards = with_doubles_ordered(&names, &reading.cards, has_manifest);
        if choice.compact.is_empty() && is_compact(folder) {
            choice.compact = cards;
            continue;
        }
        grids.extend(reading.numbered.map(|numbered| (folder, numbered)));
        folders.extend((!cards.is_empty()).then_some((folder, cards)));
    }
    for (card, doubles) in folders.values().flatten() {
        choice
            .elsewhere
            .extend(doubles.iter().map(|file| (file.clone(), *card)));
    }
    // Other folders may hold drafts.
    let at_home = folders.get(home).filter(|_| has_manifest).cloned();
    let keeps_home = at_home.is_some() && about.manifest.numbers == Default::default();
    choice.regular = at_home.unwrap_or_else(|| best(files, folders.into_values().collect()));
    for file in choice.regular.values().flatten() {
        choice.elsewhere.remove(file);
    }
    grids.retain(|(folder, _)| !keeps_home || *folder == home);
    let grids = grids.into_iter().map(|(_, numbered)| numbered);
    choice.numbered = grids
        .max_by_key(|it| merit(files, it.files.iter().flatten()))
        .filter(|_| choice.regular.len() < Card::all().count());
    let pictures = files
        .paths()
        .filter(|it| path::is_picture(it) && !is_compact(path::folder(it)));
    choice.weigh(files, structure::grids(pictures), keeps_home);
    choice
}

impl FileChoice {
    /// Keeps what the words gave only if it explains the whole set that those files belong to.
    fn weigh(&mut self, files: &ThemeFiles, grids: Vec<NameGrid>, keeps_home: bool) {
        let ordered = self
            .numbered
            .iter()
            .flat_map(|it| it.files.iter().flatten());
        let chosen: BTreeSet<String> = self
            .regular
            .values()
            .flatten()
            .chain(ordered)
            .cloned()
            .collect();
        let is_chosen = |grid: &NameGrid| grid.files().any(|it| chosen.contains(it));
        let is_whole = self.regular.len() == Card::all().count();
        let takes_another = !is_whole && !keeps_home && self.numbered.is_none();
        let grids = grids
            .into_iter()
            .filter(|it| is_chosen(it) || takes_another && it.has_every_suit());
        let Some(grid) = grids.max_by_key(|it| (it.has_every_suit(), merit(files, it.files())))
        else {
            return;
        };
        let members: BTreeSet<&str> = grid.files().collect();
        self.keep_cards(|file, _| members.contains(file) || !grid.is_bare_label(file));
        if !is_whole && grid.contradicts(&self.regular, self.numbered.as_ref()) {
            let folder = grid.files().next().map(path::folder);
            self.keep_cards(|file, card| {
                is_our_name(file, card)
                    && !members.contains(file)
                    && Some(path::folder(file)) == folder
            });
            (self.numbered, self.compact, self.elsewhere) =
                (Some(grid.numbered()), CardFiles::new(), BTreeMap::new());
        }
    }

    fn keep_cards(&mut self, keeps: impl Fn(&str, Card) -> bool) {
        self.regular.retain(|card, files| {
            files.retain(|file| keeps(file, *card));
            !files.is_empty()
        });
    }
}

pub(super) fn is_our_name(file: &str, card: Card) -> bool {
    path::stem(file).eq_ignore_ascii_case(&card.to_string())
}

/// A folder of enough pictures for a deck, whose names follow no pattern.
pub(super) fn scattered(
    files: &ThemeFiles,
    about: &Description,
    cards: &CardFiles,
) -> Option<NumberedFiles> {
    /// With so many cards read, the rest are better renamed.
    const NEARLY_WHOLE: usize = 40;
    const MAX_PICTURES: usize = 120;
    let are_deliberate = about.manifest.inherit.is_some()
        && cards.iter().any(|(card, it)| is_our_name(&it[0], *card));
    let mut folders = BTreeMap::<_, Vec<&str>>::new();
    for file in files.paths().filter(|it| path::is_picture(it)) {
        folders
            .entry((path::folder(file), path::extension(file)))
            .or_default()
            .push(file);
    }
    let sets = folders
        .into_values()
        .filter(|it| (Card::all().count()..=MAX_PICTURES).contains(&it.len()));
    let set = sets.max_by_key(|it| merit(files, it.iter()))?;
    let is_ordered = about.manifest.numbers != Default::default();
    (is_ordered || cards.len() < NEARLY_WHOLE && !are_deliberate)
        .then(|| NumberedFiles::scattered(&set))
}

/// One PNG among 52 SVGs was put there to replace a card, so the rarer kind of file wins. In a tie,
/// our own SVGs have all been replaced, while a pack's SVGs are its sharper copies.
fn with_doubles_ordered(
    names: &[FileName],
    read: &BTreeMap<usize, (Card, usize)>,
    is_ours: bool,
) -> CardFiles {
    let kind = |name: &FileName, style| (path::extension(name.file), name.scale, style);
    let mut found: Vec<_> = (read.iter())
        .map(|(&index, &(card, style))| (&names[index], card, style))
        .collect();
    let mut counts = BTreeMap::<_, usize>::new();
    for &(name, _, style) in &found {
        *counts.entry(kind(name, style)).or_default() += 1;
    }
    found.sort_by_cached_key(|&(name, _, style)| {
        let is_second = path::is_svg(name.file) == is_ours;
        (counts[&kind(name, style)], is_second, Reverse(name.scale))
    });
    let mut cards = CardFiles::new();
    for (name, card, _) in found {
        cards.entry(card).or_default().push(name.file.into());
    }
    cards
}

/// Whether these are one picture at two scales, as `2C.png` and `2C@2x.png` are.
pub(super) fn are_scales(one: &str, other: &str) -> bool {
    let (one, other) = (FileName::of(one), FileName::of(other));
    one.text == other.text && one.scale != other.scale
}

/// Ranks a set of pictures: the fullest is the best, then the sharpest.
fn merit(files: &ThemeFiles, set: impl Iterator<Item: AsRef<str>> + Clone) -> (usize, usize, u64) {
    let vectors = set
        .clone()
        .filter(|file| path::is_svg(file.as_ref()))
        .count();
    let bytes = set.clone().map(|file| files.size(file.as_ref())).sum();
    (set.count(), vectors, bytes)
}

/// Packs come in several formats and sizes, or with a folder for each suit. This takes the best
/// folder, and with it those that hold other cards only.
fn best(files: &ThemeFiles, mut folders: Vec<CardFiles>) -> CardFiles {
    folders.sort_by_cached_key(|cards| Reverse(merit(files, cards.values().map(|it| &it[0]))));
    let mut cards = CardFiles::new();
    for more in folders {
        if !more.keys().any(|card| cards.contains_key(card)) {
            cards.extend(more);
        }
    }
    cards
}
