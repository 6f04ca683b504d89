//! One folder, zip or sheet of cards, in any of the formats that we read.

mod big_art;
mod description;
mod foreign;
mod grid;
mod loose;
mod manifest;
mod names;
mod numbered;
mod order;
mod originals;
mod sheets;
mod skipped;
mod sprites;
#[cfg(test)]
mod tests;
mod unsorted;
mod vocabulary;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, OnceLock},
};

use resvg::usvg::FontResolver;

use super::{
    DEFAULT_THEME, SearchPaths, ThemeError,
    files::{ThemeFiles, path},
    picture::Picture,
    reductions::Reductions,
};
use crate::rules::Card;
pub(super) use description::{Description, MANIFEST_FILE, MANIFEST_FILES};
use loose::CardFiles;
pub(crate) use manifest::SOUNDS;
pub(super) use manifest::{Manifest, title};
use sheets::Sheet;
pub(crate) use skipped::{Fix, Skipped};
pub(super) use unsorted::Unsorted;

pub(super) struct Deck {
    pub files: ThemeFiles,
    pub about: Description,
    regular: CardFiles,
    compact: CardFiles,
    /// The cards whose compact face is ignored, because the regular face has changed.
    outdated: OnceLock<BTreeSet<Card>>,
    /// Files that are named as cards, in the folders that were not chosen.
    elsewhere: BTreeMap<String, Card>,
    /// One picture with many cards, and its path. A card's own file comes first.
    sheet: Option<(String, BTreeMap<Card, Picture>)>,
    pub unsorted: Option<Unsorted>,
    fonts: Arc<dyn FontResolver>,
    reductions: Arc<Reductions>,
}

impl Deck {
    pub(super) fn read(files: ThemeFiles, places: &SearchPaths) -> Result<Self, ThemeError> {
        let about = Description::read(&files)?;
        let choice = match about.sheet {
            Some(_) => loose::FileChoice::default(),
            None => loose::choose(&files, &about),
        };
        let mut deck = Self {
            files,
            about,
            regular: choice.regular,
            compact: choice.compact,
            outdated: OnceLock::new(),
            elsewhere: choice.elsewhere,
            sheet: None,
            unsorted: None,
            fonts: places.fonts.clone(),
            reductions: places.reductions.clone(),
        };
        if let Some(numbered) = choice
            .numbered
            .filter(|_| deck.about.manifest.sheet.picture.is_none())
        {
            let sorted = numbered.sorted(&deck.about.manifest.numbers);
            match sorted.map_err(|cause| deck.files.error(&deck.about.file, cause))? {
                Some(cards) => {
                    for (card, file) in cards {
                        deck.regular.entry(card).or_default().push(file);
                    }
                }
                None => deck.unsorted = Some(Unsorted::Files(numbered)),
            }
        } else {
            match deck.find_sheet()? {
                Some(Sheet::Cards(file, cards)) => deck.sheet = Some((file, cards)),
                Some(Sheet::Unsorted(unsorted)) => deck.unsorted = Some(unsorted),
                None => {}
            }
        }
        // A single picture has no manifest, so it inherits the default theme.
        if deck.files.lone_file().is_some() && !deck.regular.is_empty() {
            deck.about.manifest.inherit = Some(DEFAULT_THEME.into());
        }
        Ok(deck)
    }

    /// The file that holds this face.
    pub(super) fn file(&self, card: Card, compact: bool) -> Option<&str> {
        if compact {
            let outdated = || originals::outdated(&self.files, &self.regular, &self.compact);
            let is_current = |_: &&str| !self.outdated.get_or_init(outdated).contains(&card);
            return self.compact_as_drawn(card).filter(is_current);
        }
        let sheet = self.sheet.as_ref().filter(|it| it.1.contains_key(&card));
        let loose = self.regular.get(&card).map(|doubles| &doubles[0]);
        loose.or(sheet.map(|(file, _)| file)).map(String::as_str)
    }

    /// The file of a compact face, even an outdated one.
    pub(super) fn compact_as_drawn(&self, card: Card) -> Option<&str> {
        self.compact.get(&card).map(|doubles| doubles[0].as_str())
    }

    pub(super) fn own_cards(&self) -> usize {
        Card::all()
            .filter_map(|card| self.file(card, false))
            .count()
    }

    pub(super) fn is_sheet(&self, file: &str) -> bool {
        self.sheet.as_ref().is_some_and(|(sheet, _)| sheet == file)
    }

    /// Reads a face out of the [`file`](Self::file) that holds it, to be drawn at up to this height.
    pub(super) fn face(&self, file: &str, card: Card, height: u32) -> Result<Picture, ThemeError> {
        let sheet = self.sheet.as_ref().filter(|_| self.is_sheet(file));
        match sheet.and_then(|(_, cards)| cards.get(&card)).cloned() {
            Some(Picture::Raster(cell)) => Ok(Picture::Raster(cell.trimmed())),
            Some(part) => Ok(part),
            None => self.loose_face(file, height),
        }
    }

    pub(super) fn picture(&self, file: &str) -> Result<Picture, ThemeError> {
        Picture::read(&self.files, file, &*self.fonts)
    }

    /// The file that the manifest means by `link`.
    pub(super) fn linked(&self, link: &str) -> Result<&str, ThemeError> {
        self.about.find(&self.files, link)
    }

    /// The pictures that the manifest gives another use.
    fn named_files(&self) -> impl Iterator<Item = &str> {
        let links = self.about.manifest.table_pictures();
        links.filter_map(|link| self.linked(link).ok())
    }

    /// Each unused double: its card, the file that is used, and its own file.
    pub(super) fn doubles(&self) -> impl Iterator<Item = (Card, &str, &str)> {
        let all = self.regular.iter().chain(&self.compact);
        let pairs =
            all.flat_map(|(card, files)| files[1..].iter().map(|it| (*card, &*files[0], &**it)));
        pairs.filter(|(_, used, other)| !loose::are_scales(used, other))
    }

    /// Every file of this card, if one put in their place at the top of the deck would be used.
    pub(super) fn replaceable(&self, card: Card) -> Option<Vec<&str>> {
        let is_at_top = |file: &String| path::folder(file).is_empty();
        let is_plain = self.sheet.is_none() && self.about.manifest.numbers == Default::default();
        let is_flat = is_at_top(&self.about.file) && self.regular.values().flatten().all(is_at_top);
        let files = self
            .regular
            .get(&card)
            .into_iter()
            .chain(self.compact.get(&card));
        (is_plain && is_flat).then(|| files.flatten().map(String::as_str).collect())
    }

    /// The card that the deck shows, if the deck is one picture of one card.
    pub(super) fn lone_card(&self) -> Option<Card> {
        let file = self.files.lone_file().filter(|it| path::is_picture(it))?;
        let mentioned = || {
            let (card, _) = names::likely(&vocabulary::FileName::of(file))?;
            let is_one = self.sheet.is_none() && self.unsorted.is_none();
            (is_one && self.picture(file).ok()?.aspect() >= 1.0).then_some(card)
        };
        self.regular.keys().next().copied().or_else(mentioned)
    }
}
