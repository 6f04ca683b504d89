//! Writing photos into the player's deck. Only `[photos]` and the folder `photos` ever change.

use std::{collections::BTreeSet, fs, path::Path};

use super::{Changes, Placing, Spot, import::FOLDER, photo_source};
use crate::theme::{
    Added, Library, Theme, ThemeError,
    deck::{Deck, MANIFEST_FILE, card_named},
    error::Cause,
    files::{ThemeFiles, path, zipped},
    finding::layers,
    install::inheriting,
    shelf::{Packing, replace_atomically, set_aside, write_atomically},
};

impl Library {
    /// Changes a theme, if it is the player's own layer on another. Any other gets such a layer.
    pub(crate) fn edit(
        &mut self,
        theme: &str,
        mut changes: Changes,
        name: Option<&str>,
    ) -> Result<Added, ThemeError> {
        let id = self.adopt(theme)?;
        let theme = self.open(&id)?;
        let top = &theme.decks[0];
        let is_own = self.is_players(&layers(&self.scan(), &id))
            && top.about.manifest.inherit.is_some()
            && top.about.is_ours
            && path::folder(&top.about.file).is_empty();
        if !is_own && changes.is_empty() {
            return Ok(Added::Edit {
                theme: id,
                undo: changes,
            });
        }
        let mine = format!("my-{id}");
        let fresh = Deck::read(
            ThemeFiles::empty(&mine).with(MANIFEST_FILE, inheriting(&id)),
            &self.places,
        )?;
        let deck = if is_own { top } else { &fresh };

        let (mut files, mut placings, mut undo) = (
            deck.files.clone(),
            deck.about.manifest.photos.placings.clone(),
            Changes::new(),
        );
        for (spot, placing) in &mut changes {
            if let Some(Placing::Photo(photo)) = placing
                && !photo.picture.is_empty()
                && files.find("", &photo.picture).is_none()
            {
                let bytes;
                (photo.picture, bytes) = self.find_photo(&theme, &photo.picture)?;
                files = files.with(&photo.picture, bytes);
            }
            placing
                .take_if(|it| *it == Placing::Original && !hides_anything(&theme, is_own, *spot));
            let before = match placing.take() {
                Some(placing) => placings.insert(*spot, placing),
                None => placings.remove(spot),
            };
            undo.insert(0, (*spot, before));
        }
        let used: BTreeSet<&String> = placings.values().filter_map(Placing::link).collect();
        let was_used = deck.about.manifest.photos.links();
        for file in was_used.filter(|it| path::folder(it) == FOLDER && !used.contains(it)) {
            self.hold_photo(file.into(), deck.files.read(file)?.into());
            files = files.without(file);
        }
        let files = files.with(
            &deck.about.file,
            deck.manifest_with_photos(&placings, name)?,
        );
        self.gather_draft(&mine, files.clone())?.ensure_playable()?;

        let theme = match theme.origins[0].path() {
            _ if !is_own => self.keep_new(&mine, &files, Packing::Folder)?,
            Some(folder) if folder.is_dir() => update(folder, deck, &files).map(|()| id)?,
            Some(zip) => {
                replace_atomically(&[zip.into()], zip, |it| fs::write(it, zipped(&files)?))
                    .map(|()| id)?
            }
            None => self.keep(&id, &files, Packing::Zip).map(|()| id)?,
        };
        Ok(Added::Edit { theme, undo })
    }

    /// The name and contents of a photo that is held, or else taken from a deck further down.
    fn find_photo(
        &mut self,
        theme: &Theme,
        picture: &str,
    ) -> Result<(String, Vec<u8>), ThemeError> {
        let mut name = picture.to_owned();
        if let Some(deck) = theme
            .decks
            .iter()
            .find(|it| it.files.find("", picture).is_some())
        {
            name = self.take_photo(&deck.files, picture)?.picture;
        }
        let (_, bytes) = (self.spare_photos.iter().find(|it| it.0 == name))
            .ok_or_else(|| ThemeError::new(picture, Cause::missing("no such photo")))?;
        Ok((name, bytes.to_vec()))
    }
}

/// Whether something other than the original would be at a spot without its line.
fn hides_anything(theme: &Theme, is_own: bool, spot: Spot) -> bool {
    let (own, beneath) = theme.decks.split_at(is_own.into());
    let has_file = |deck: &Deck| match spot {
        Spot::Card(card) => {
            deck.files.paths().any(|it| card_named(it) == Some(card))
                || deck
                    .file(card, false)
                    .is_some_and(|it| path::folder(it) != FOLDER)
        }
        Spot::Table => false,
    };
    let mut layers = own.iter().chain(
        beneath
            .iter()
            .take_while(|it| it.about.manifest.inherit.is_some()),
    );
    photo_source(beneath, spot).is_some() || layers.any(has_file)
}

/// Photos come before the manifest that names them, and go after it, so the deck is always whole.
fn update(folder: &Path, old: &Deck, files: &ThemeFiles) -> Result<(), ThemeError> {
    let is_new = |file: &&str| old.files.find("", file).is_none();
    for file in files.paths().filter(is_new).chain([&*old.about.file]) {
        let bytes = files.read(file)?;
        write_atomically(&folder.join(file), |draft| fs::write(draft, bytes))?;
    }
    let mut gone = old.files.paths().filter(|it| files.find("", it).is_none());
    gone.try_for_each(|file| set_aside(&folder.join(file)))
}
