//! Showing pictures whose order is unknown, and keeping the order that the player gives.

use std::{fs, path::Path};

use serde::{Deserialize, Serialize};

use super::{
    Arrangement, Bitmap, Library, ThemeError,
    files::zipped,
    finding::layers,
    shelf::{Packing, copy_files, replace_atomically, write_atomically},
    stack::Theme,
};
use crate::rules::{Card, Rank, Suit};

/// Pictures in rows, as they were found.
#[derive(Serialize, Deserialize)]
pub(crate) struct UnsortedPictures {
    /// `None` where a row has a gap.
    pub(crate) pictures: Vec<Option<Bitmap>>,
    pub(crate) columns: usize,
    /// The rows' suits, or nothing if they are unknown too.
    pub(crate) suits: Vec<Suit>,
    /// The columns' ranks, as far as they are known.
    pub(crate) ranks: Vec<Option<Rank>>,
    pub(crate) arrangement: Arrangement,
}

impl Theme {
    pub(super) fn unsorted_pictures(&self, height: u32) -> Option<UnsortedPictures> {
        let (deck, unsorted) = self.unsorted()?;
        let draw = |at| unsorted.draw(&self.decks[deck], at, height);
        Some(UnsortedPictures {
            pictures: (0..unsorted.len()).map(draw).collect(),
            columns: unsorted.columns(),
            suits: unsorted.suits().into(),
            ranks: unsorted.ranks().into(),
            arrangement: unsorted.arrangement(),
        })
    }
}

impl Library {
    /// The pictures that keep a theme from being opened, drawn this high.
    pub(crate) fn unsorted(&self, theme: &str, height: u32) -> Option<UnsortedPictures> {
        self.gather(theme).ok()?.unsorted_pictures(height)
    }

    /// Writes each of those pictures' card into the manifest, and gives the theme to open.
    pub(crate) fn sort(
        &mut self,
        name: &str,
        cards: &[Option<Card>],
    ) -> Result<String, ThemeError> {
        let theme = self.gather(name)?;
        let Some((at, unsorted)) = theme.unsorted() else {
            return Ok(name.into());
        };
        let (deck, origin) = (&theme.decks[at], &theme.origins[at]);
        let manifest = deck.manifest_with(unsorted, cards)?;
        let files = deck.files.clone().with(deck.manifest_file(), &*manifest);
        self.gather_draft(&origin.id, files.clone())?;
        let known = layers(&self.scan(), &origin.id);
        let is_it = known.first().is_some_and(|it| it.path() == origin.path());
        let is_players = is_it && self.is_players(&known);
        match origin.path() {
            Some(folder) if folder.is_dir() => {
                write_atomically(&folder.join(deck.manifest_file()), |it| {
                    fs::write(it, manifest)
                })?;
            }
            Some(zip) if is_players && files.is_zip() => {
                replace_atomically(&[zip.into()], zip, |it| fs::write(it, zipped(&files)?))?;
            }
            Some(picture) if is_players => {
                let folder = picture.with_extension("");
                replace_atomically(&[picture.into()], &folder, |it: &Path| {
                    copy_files(&files, it)
                })?;
            }
            None if is_players => {
                self.keep(&origin.id, &files, Packing::Zip)?;
                return Ok(origin.id.clone());
            }
            _ => {
                let packing = if files.is_zip() {
                    Packing::Zip
                } else {
                    Packing::Folder
                };
                return self.keep_new(&origin.id, &files, packing);
            }
        }
        Ok(name.into())
    }
}
