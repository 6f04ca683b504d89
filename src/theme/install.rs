//! Adding what the player drops or chooses: a deck, some pictures, or one card.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    DEFAULT_THEME, Library, ThemeError, ThemeErrorKind,
    built_in::CLASSIC,
    check::CheckReport,
    deck::{Deck, Description, MANIFEST_FILE, title},
    error::Cause,
    files::{ThemeFiles, path},
    finding::{FoundTheme, Origin, id_of, layers, theme_root},
    shelf::{Packing, replace_atomically},
    stack::Theme,
};
use crate::{file_error::FileErrorKind, rules::Card};

/// The size of a trial drawing, which only checks that a card can be drawn.
const TRIAL_WIDTH: u32 = 24;
/// The deck's name for pictures that came without a folder.
pub(super) const NAMELESS: &str = "pictures";

/// The deck to play with next.
#[derive(Debug, PartialEq)]
pub(crate) struct AddedDeck {
    pub(crate) id: String,
    /// The one card that was changed, if that was all.
    pub(crate) card: Option<Card>,
}

impl Library {
    /// Adds a folder, a zip, a sheet, a card, or several files that make one deck. Every card is
    /// drawn first. A card changes the theme `in_use`, which also fills out a few pictures.
    pub(crate) fn install(
        &mut self,
        paths: &[PathBuf],
        in_use: &str,
    ) -> Result<AddedDeck, ThemeError> {
        let [path] = paths else {
            let folder = paths.first().and_then(|path| path.parent());
            let name = folder.map_or(NAMELESS.into(), id_of);
            return self.add_pictures(&name, ThemeFiles::gathered(&name, paths)?, in_use);
        };
        let path = theme_root(path);
        match self.id_at(path) {
            Some(id) => {
                approve(&self.gather_path(path)?)?;
                Ok(AddedDeck { id, card: None })
            }
            None => self.add(&id_of(path), Origin::Disk(path.into()), in_use),
        }
    }

    pub(super) fn add(
        &mut self,
        name: &str,
        origin: Origin,
        in_use: &str,
    ) -> Result<AddedDeck, ThemeError> {
        let files = FoundTheme::own(name.into(), origin.clone()).files()?;
        let theme = self.gather_draft(name, files.clone())?;
        if let Some((card, file)) = theme.decks[0].lone_card().zip(files.lone_file()) {
            let face = theme.decks[0].original(file)?;
            face.draw(TRIAL_WIDTH, TRIAL_WIDTH)
                .map_err(|cause| files.error(file, cause))?;
            let name = format!("{card}.{}", path::extension(file));
            let id = self.change_card(card, &name, files.read(file)?, in_use)?;
            return Ok(AddedDeck {
                id,
                card: Some(card),
            });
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
    ) -> Result<AddedDeck, ThemeError> {
        let mut theme = self.gather_draft(name, files.clone())?;
        let deck = &theme.decks[0];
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
    ) -> Result<AddedDeck, ThemeError> {
        approve(theme)?;
        let files = &theme.decks[0].files;
        let id = match self.unused_id(name, files) {
            Ok(id) => self.keep(&id, files, packing).map(|()| id)?,
            Err(earlier) => earlier,
        };
        Ok(AddedDeck { id, card: None })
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
        let id = self.adopt(in_use)?;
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
        match self.unused_id(&mine, &files) {
            Ok(id) => self.keep(&id, &files, Packing::Folder).map(|()| id),
            Err(earlier) => Ok(earlier),
        }
    }

    /// The id of a theme. A theme that was given as a path is installed first, to get one.
    pub(super) fn adopt(&mut self, theme: &str) -> Result<String, ThemeError> {
        match self.has(theme) {
            true => Ok(theme.into()),
            false if Path::new(theme).exists() => {
                Ok(self.install(&[theme.into()], DEFAULT_THEME)?.id)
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

fn inheriting(id: &str) -> String {
    format!("inherit = {}\n", toml::Value::from(id))
}
