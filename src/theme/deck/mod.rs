//! One folder, zip or sheet of cards, in any of the formats that we read.

mod atlas;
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
mod photos;
mod sheets;
mod skipped;
mod sprites;
mod structure;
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
    DEFAULT_THEME, Photo, SearchPaths, Spot, ThemeError,
    files::{ThemeFiles, path},
    picture::Picture,
    reductions::Reductions,
};
use crate::rules::Card;
pub(super) use description::{Description, MANIFEST_FILE, MANIFEST_FILES};
use loose::CardFiles;
pub(crate) use manifest::SOUNDS;
pub(super) use manifest::{Manifest, photo_lines, title};
pub(crate) use numbered::Arrangement;
use sheets::Sheet;
pub(crate) use skipped::{Fix, Skipped};
pub(super) use structure::whole_deck;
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
    /// A photo that is a whole card is among the `regular` ones too.
    pub photos: BTreeMap<Spot, Photo>,
    fonts: Arc<dyn FontResolver>,
    reductions: Arc<Reductions>,
}

impl Deck {
    pub(super) fn read(files: ThemeFiles, places: &SearchPaths) -> Result<Self, ThemeError> {
        let about = Description::read(&files)?;
        // A placed photo is no card and no sheet, whatever it is called or looks like.
        let placed = about
            .manifest
            .photos
            .links()
            .filter_map(|link| about.find(&files, link).ok());
        let unplaced = placed.fold(files.clone(), ThemeFiles::without);
        let choice = match about.sheet {
            Some(_) => loose::FileChoice::default(),
            None => loose::choose(&unplaced, &about),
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
            photos: BTreeMap::new(),
            fonts: places.fonts.clone(),
            reductions: places.reductions.clone(),
        };
        let mut numbered = choice
            .numbered
            .filter(|_| deck.about.manifest.sheet.picture.is_none());
        if numbered.is_none() {
            match deck.find_sheet()? {
                Some(Sheet::Cards(file, cards)) => deck.sheet = Some((file, cards)),
                Some(Sheet::Unsorted(unsorted)) => deck.unsorted = Some(unsorted),
                None if deck.regular.len() == Card::all().count() => {}
                None => {
                    numbered = loose::scattered(&unplaced, &deck.about, &deck.regular);
                    // Among so many names, a few are cards' by chance.
                    let others = numbered.iter().flat_map(|it| it.files.iter().flatten());
                    deck.regular
                        .retain(|_, it| !others.clone().any(|other| *other == it[0]));
                }
            }
        }
        if let Some(numbered) = numbered {
            let sorted = numbered.sorted(&deck.about.manifest.numbers);
            match sorted.map_err(|cause| deck.files.error(&deck.about.file, cause))? {
                Some(cards) => {
                    for (card, file) in cards {
                        deck.regular.entry(card).or_default().push(file);
                    }
                }
                None => deck.unsorted = Some(Unsorted::Files(numbered)),
            }
        }
        deck.find_photos()?;
        // A single picture has no manifest, so it inherits the default theme.
        if deck.files.lone_file().is_some() && deck.regular.len() + deck.photos.len() > 0 {
            deck.about.manifest.inherit = Some(DEFAULT_THEME.into());
        }
        Ok(deck)
    }

    /// The file that holds this face.
    pub(super) fn file(&self, card: Card, compact: bool) -> Option<&str> {
        if compact
            && self
                .photos
                .get(&Spot::Card(card))
                .is_some_and(|it| it.is_whole)
        {
            return None;
        } else if compact {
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

    pub(super) fn has(&self, card: Card) -> bool {
        self.file(card, false).is_some() || self.photos.contains_key(&Spot::Card(card))
    }

    pub(super) fn own_cards(&self) -> usize {
        Card::all().filter(|card| self.has(*card)).count()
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
        let manifest = &self.about.manifest;
        let links = manifest.table_pictures().chain(manifest.photos.links());
        links.filter_map(|link| self.linked(link).ok())
    }

    /// Each unused double: its card, the file that is used, and its own file.
    pub(super) fn doubles(&self) -> impl Iterator<Item = (Card, &str, &str)> {
        let all = self.regular.iter().chain(&self.compact);
        let pairs =
            all.flat_map(|(card, files)| files[1..].iter().map(|it| (*card, &*files[0], &**it)));
        let is_placed = |card| {
            self.about
                .manifest
                .photos
                .placings
                .contains_key(&Spot::Card(card))
        };
        pairs
            .filter(move |(card, used, other)| !loose::are_scales(used, other) && !is_placed(*card))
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
        let photo = self.photos.get(&Spot::Card(card)).map(|it| &it.picture);
        let photo = photo.filter(|it| {
            is_at_top(it) && !self.regular.values().flatten().any(|other| other == *it)
        });
        (is_plain && is_flat).then(|| files.flatten().chain(photo).map(String::as_str).collect())
    }
}

/// The card that a file is, if its name leaves no doubt.
pub(super) fn card_named(file: &str) -> Option<Card> {
    names::certain(file).filter(|_| path::is_picture(file))
}
