//! Finding and cutting the one picture that holds a deck's cards.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Deck, names, sprites::Sprites, unsorted::Unsorted, vocabulary::FileName};
use crate::{
    file_error::FileErrorKind,
    rules::{Card, Rank},
    theme::{ThemeError, ThemeErrorKind, error::Cause, files::path, picture::Picture, svg},
};

/// How many of a pack's largest pictures are tried as its sheet.
const MAX_SHEETS_TRIED: usize = 3;

pub(super) enum Sheet {
    Cards(String, BTreeMap<Card, Picture>),
    Unsorted(Unsorted),
}

impl Deck {
    pub(super) fn find_sheet(&self) -> Result<Option<Sheet>, ThemeError> {
        let settings = &self.about.manifest.sheet;
        if let Some(link) = self.about.sheet.as_ref().or(settings.picture.as_ref()) {
            let file = self.about.find(&self.files, link)?;
            let sheet = self.read_sheet(file, self.picture(file)?)?;
            let words =
                format!("no grid of cards is found in \"{link}\"; give suits under [sheet]");
            let unclear = || {
                self.files
                    .error(&self.about.file, Cause::bad_manifest(words))
            };
            return match self.about.sheet {
                Some(_) => Ok(sheet),
                None => sheet.ok_or_else(unclear).map(Some),
            };
        }
        if !self.regular.is_empty() && *settings == Default::default() {
            return Ok(None);
        }
        if *settings == Default::default()
            && let Some(atlas) = self.find_atlas()?
        {
            return Ok(Some(atlas));
        }
        let mut pictures = self.unused();
        pictures.retain(|file| !self.is_from_camera(file));
        let is_card = |file: &str| names::likely(&FileName::of(file)).is_some();
        let cards = pictures.iter().filter(|file| is_card(file)).count();
        // A sheet's name may mention a card by chance, as `deck 2d` does.
        pictures.retain(|file| path::is_picture(file) && (cards == 1 || !is_card(file)));
        pictures.sort_by_key(|file| Reverse((path::is_svg(file), self.files.size(file))));
        let mut unsorted = None;
        for (tries, file) in pictures.into_iter().take(MAX_SHEETS_TRIED).enumerate() {
            match self.picture(file) {
                Ok(picture) => match self.read_sheet(file, picture)? {
                    Some(Sheet::Unsorted(found)) => unsorted = unsorted.or(Some(found)),
                    Some(sheet) => return Ok(Some(sheet)),
                    None => {}
                },
                Err(error) if tries == 0 && self.is_surely_sheet(file, &error) => {
                    return Err(error);
                }
                // The picture is reported later, among the skipped ones.
                Err(_) => {}
            }
        }
        Ok(unsorted.map(Sheet::Unsorted))
    }

    /// Whether a picture's error should fail the deck. A stray picture in a theme that only styles
    /// the table should not.
    fn is_surely_sheet(&self, file: &str, error: &ThemeError) -> bool {
        let is_too_large = error.kind == ThemeErrorKind::CannotRead(FileErrorKind::TooLarge);
        let is_likely = path::is_svg(file) || self.files.lone_file().is_some() || is_too_large;
        is_likely
            && self.about.manifest.inherit.is_none()
            && names::likely(&FileName::of(file)).is_none()
    }

    fn read_sheet(&self, file: &str, picture: Picture) -> Result<Option<Sheet>, ThemeError> {
        let settings = &self.about.manifest.sheet;
        let table = settings
            .order()
            .table(None, Some(Rank::all().map(Some).collect()));
        let blame = |cause| self.files.error(file, cause);
        if let (Picture::Vector(whole), None) = (&picture, &table)
            && let Some(cards) = svg::named_cards(whole).map_err(blame)?
        {
            let cards = cards
                .into_iter()
                .map(|(card, svg)| (card, Picture::Vector(svg)));
            return Ok(Some(Sheet::Cards(file.into(), cards.collect())));
        }
        let sprites = Sprites::new(picture).map_err(blame)?;
        let Some(table) = table else {
            let unsorted = sprites.found().map(|cut| Unsorted::Sheet(file.into(), cut));
            return Ok(unsorted.map(Sheet::Unsorted));
        };
        let cards = sprites.cards(table, settings);
        let cards = cards.map_err(|cause| self.files.error(&self.about.file, cause))?;
        Ok(Some(Sheet::Cards(file.into(), cards.into_iter().collect())))
    }
}
