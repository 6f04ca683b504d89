//! Adding what the player drops or chooses: a deck, some pictures, or one card.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    Changes, DEFAULT_THEME, Library, Photo, Spot, ThemeError, ThemeErrorKind,
    built_in::CLASSIC,
    check::CheckReport,
    deck::{Deck, Description, MANIFEST_FILE, card_named, title},
    error::Cause,
    files::{ThemeFiles, path},
    finding::{FoundTheme, Origin, id_of, layers, theme_root},
    picture::Picture,
    shelf::{Packing, replace_atomically},
    stack::Theme,
};
use crate::{file_error::FileErrorKind, rules::Card};

/// The size of a trial drawing, which only checks that a card can be drawn.
const TRIAL_WIDTH: u32 = 24;
/// The deck's name for pictures that came without a folder.
pub(super) const NAMELESS: &str = "pictures";

/// What came of a change to the library. A `theme` is the id of the one to play with next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Added {
    Deck {
        theme: String,
    },
    Card {
        theme: String,
        card: Card,
    },
    /// Photos that wait for a place, and why another was not taken.
    Photos {
        photos: Vec<Photo>,
        spot: Option<Spot>,
        refused: Option<ThemeError>,
    },
    Edit {
        theme: String,
        undo: Changes,
    },
}

impl Added {
    pub(crate) fn theme(&self) -> Option<&str> {
        match self {
            Self::Deck { theme } | Self::Card { theme, .. } | Self::Edit { theme, .. } => {
                Some(theme)
            }
            Self::Photos { .. } => None,
        }
    }
}

impl Library {
    /// Adds a folder, a zip, a sheet, a card, or several files that make one deck. Every card is
    /// drawn first. A card changes the theme `in_use`, which also fills out a few pictures.
    pub(crate) fn install(&mut self, paths: &[PathBuf], in_use: &str) -> Result<Added, ThemeError> {
        let [path] = paths else {
            let folder = paths.first().and_then(|path| path.parent());
            let name = folder.map_or(NAMELESS.into(), id_of);
            return self.add_pictures(&name, ThemeFiles::gathered(&name, paths)?, in_use);
        };
        let path = theme_root(path);
        match self.id_at(path) {
            Some(id) => {
                approve(&self.gather_path(path)?)?;
                Ok(Added::Deck { theme: id })
            }
            None => self.add(&id_of(path), Origin::Disk(path.into()), in_use),
        }
    }

    /// Takes files that the player chose as photos, whatever their names.
    pub(crate) fn install_photos(
        &mut self,
        paths: &[PathBuf],
        spot: Option<Spot>,
    ) -> Result<Added, ThemeError> {
        self.take_photos(&ThemeFiles::gathered(NAMELESS, paths)?, spot)
    }

    pub(super) fn add(
        &mut self,
        name: &str,
        origin: Origin,
        in_use: &str,
    ) -> Result<Added, ThemeError> {
        let files = FoundTheme::own(name.into(), origin.clone()).files()?;
        if let Some((file, card)) = files.lone_file().and_then(|it| Some((it, card_named(it)?))) {
            return self.add_card(card, file, &files, in_use);
        }
        let theme = self.gather_draft(name, files.clone())?;
        if files.lone_file().is_some() && are_photos(&theme.decks[0]) {
            return self.take_photos(&files, None);
        }
        // A bare sheet will need a manifest beside it.
        let is_whole = files.lone_file().is_some() && theme.unsorted().is_none();
        let packing = match is_whole || files.is_zip() {
            true => Packing::AsItCame(origin),
            false => Packing::Folder,
        };
        self.add_new(name, &theme, packing)
    }

    pub(super) fn add_pictures(
        &mut self,
        name: &str,
        files: ThemeFiles,
        in_use: &str,
    ) -> Result<Added, ThemeError> {
        let mut theme = self.gather_draft(name, files.clone())?;
        let deck = &theme.decks[0];
        if are_photos(deck) {
            return self.take_photos(&files, None);
        }
        let cards = deck
            .unsorted
            .as_ref()
            .map_or(deck.own_cards(), |it| it.len());
        if deck.about.file.is_empty() && (1..Card::all().count()).contains(&cards) {
            let manifest = inheriting(&self.adopt(in_use)?);
            theme = self.gather_draft(name, files.with(MANIFEST_FILE, manifest))?;
        }
        self.add_new(name, &theme, Packing::Folder)
    }

    fn add_new(
        &mut self,
        name: &str,
        theme: &Theme,
        packing: Packing,
    ) -> Result<Added, ThemeError> {
        approve(theme)?;
        let theme = self.keep_new(name, &theme.decks[0].files, packing)?;
        Ok(Added::Deck { theme })
    }

    /// A photo waits to be framed, and a drawn card is used at once.
    fn add_card(
        &mut self,
        card: Card,
        file: &str,
        files: &ThemeFiles,
        in_use: &str,
    ) -> Result<Added, ThemeError> {
        let (name, bytes) = (
            format!("{card}.{}", path::extension(file)),
            files.read(file)?,
        );
        let deck = Deck::read(
            ThemeFiles::empty(file).with(&name, bytes.clone()),
            &self.places,
        )?;
        if !deck.photos.is_empty() {
            return self.take_photos(files, Some(Spot::Card(card)));
        }
        let face = Picture::read(files, file, &*self.places.fonts)?;
        face.draw(TRIAL_WIDTH, TRIAL_WIDTH)
            .map_err(|cause| files.error(file, cause))?;
        let mut in_use = self.adopt(in_use)?;
        // A line under [photos] would hide the new card.
        let has_line = |it: Theme| {
            it.decks[0]
                .about
                .manifest
                .photos
                .placings
                .contains_key(&Spot::Card(card))
        };
        if self.gather(&in_use).is_ok_and(has_line) {
            let edited = self.edit(&in_use, vec![(Spot::Card(card), None)], None)?;
            in_use = edited.theme().unwrap_or(&in_use).into();
        }
        let theme = self.change_card(card, &name, bytes, &in_use)?;
        Ok(Added::Card { theme, card })
    }

    /// Puts the card into the deck in use, if that is the player's own folder of cards. Any other
    /// deck gets such a folder on top of it.
    fn change_card(
        &mut self,
        card: Card,
        name: &str,
        bytes: Vec<u8>,
        in_use: &str,
    ) -> Result<String, ThemeError> {
        let id = in_use.to_owned();
        let layers = layers(&self.scan(), &id);
        let deck = layers.first().filter(|_| self.is_players(&layers));
        let deck = deck
            .map(|it| Deck::read(it.files()?, &self.places))
            .transpose()?;
        if let Some((deck, old)) = deck
            .as_ref()
            .and_then(|it| Some((it, it.replaceable(card)?)))
        {
            match layers[0].path() {
                Some(folder) if folder.is_dir() => {
                    let old: Vec<PathBuf> = old.iter().map(|file| folder.join(file)).collect();
                    replace_atomically(&old, &folder.join(name), |draft| fs::write(draft, bytes))?;
                    return Ok(id);
                }
                // A bundle has nowhere to keep the old picture, so a whole deck is left as it is.
                None if deck.about.is_ours && deck.about.manifest.inherit.is_some() => {
                    let files = old
                        .into_iter()
                        .fold(deck.files.clone(), ThemeFiles::without);
                    self.keep(&id, &files.with(name, bytes), Packing::Zip)?;
                    return Ok(id);
                }
                _ => {}
            }
        }
        let mine = format!("my-{id}");
        let files = ThemeFiles::empty(&mine)
            .with(MANIFEST_FILE, inheriting(&id))
            .with(name, bytes);
        self.keep_new(&mine, &files, Packing::Folder)
    }

    /// The id of a theme. A theme that was given as a path is installed first, to get one.
    pub(super) fn adopt(&mut self, theme: &str) -> Result<String, ThemeError> {
        match self.has(theme) {
            true => Ok(theme.into()),
            false if Path::new(theme).exists() => {
                let added = self.install(&[theme.into()], DEFAULT_THEME)?;
                Ok(added.theme().unwrap_or(DEFAULT_THEME).into())
            }
            false => Err(ThemeError::new(theme, Cause::missing("no such theme"))),
        }
    }

    /// Writes an editable copy of the default theme, and gives its folder.
    pub(crate) fn create(&mut self, name: &str) -> Result<PathBuf, ThemeError> {
        let refuse =
            |name: &str, words| ThemeError::new(name, ThemeErrorKind::NotADeck.because(words));
        let is_odd = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        if name != title(name) || name.is_empty() || path::is_clutter(name) || name.contains(is_odd)
        {
            let cause = r#"a theme's name is 1 to 60 characters, starts with no dot or space, and has none of / \ : * ? " < > |"#;
            return Err(refuse(&format!("\"{name}\""), cause));
        }
        let Some(folder) = &self.places.player_folder else {
            let kind = ThemeErrorKind::CannotWrite(FileErrorKind::Missing);
            let cause = kind.because("there is no folder to keep themes in");
            return Err(ThemeError::new(name, cause));
        };
        let target = folder.join(name);
        if self.has(name) || target.symlink_metadata().is_ok() {
            return Err(refuse(name, "there is a theme of that name already"));
        }
        let classic = ThemeFiles::built_in(&CLASSIC);
        let about = Description::read(&classic)?;
        let strip = about.manifest.strip.unwrap_or(0.2).to_string();
        let manifest = include_str!("new_theme.toml").replace("STRIP", &strip);
        let files = classic.with(MANIFEST_FILE, manifest.replace("NAME", name));
        self.keep(name, &files, Packing::Folder)?;
        Ok(target)
    }
}

/// Refuses a theme that has any error except an unknown order, which the player will be asked for.
fn approve(theme: &Theme) -> Result<(), ThemeError> {
    match theme.unsorted() {
        Some(_) => Ok(()),
        None => (CheckReport::on(theme, TRIAL_WIDTH)
            .errors
            .into_iter()
            .next())
        .map_or(Ok(()), Err),
    }
}

/// Whether pictures are no deck, and no named cards either.
fn are_photos(deck: &Deck) -> bool {
    let is_picture =
        |file: &str| path::is_picture(file) || path::extension(file).starts_with("hei");
    let is_shot = |file: &str| deck.is_from_camera(file);
    deck.own_cards() == 0
        && deck.files.paths().all(is_picture)
        && (deck.unsorted.is_none() || deck.files.paths().all(is_shot))
}

pub(super) fn inheriting(id: &str) -> String {
    format!("inherit = {}\n", toml::Value::from(id))
}
