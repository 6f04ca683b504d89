//! Where the player's own decks are kept: their folder or, where there is none, memory.
//!
//! Nothing in the folder is ever deleted. What is removed or replaced goes into a hidden folder.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use super::{
    Library, ThemeError, ThemeErrorKind,
    files::{ThemeFiles, path, zipped},
    finding::{FoundTheme, Origin, layers, same_id},
    stack::Theme,
};
use crate::file_error::FileErrorKind;

const SET_ASIDE: &str = ".removed";

/// The form in which a deck is stored.
pub(super) enum Packing {
    /// The zip or the SVG that the deck came as.
    AsItCame(Origin),
    Zip,
    Folder,
}

impl Library {
    /// Whether the player added this theme.
    pub(super) fn is_players(&self, layers: &[FoundTheme]) -> bool {
        let is_shelved = match &layers[0].origin {
            Origin::Disk(path) => path.parent() == self.places.player_folder.as_deref(),
            Origin::Bundle { is_players, .. } => *is_players,
            Origin::Draft(_) | Origin::BuiltIn(_) => false,
        };
        is_shelved && !Theme::is_built_in(layers)
    }

    /// Takes one of the player's decks out of their folder.
    pub(crate) fn remove(&self, id: &str) -> Result<(), ThemeError> {
        let layers = layers(&self.scan(), id);
        let path = layers.first().filter(|_| self.is_players(&layers));
        let kind = ThemeErrorKind::CannotWrite(FileErrorKind::Missing);
        let path = path.and_then(FoundTheme::path);
        set_aside(path.ok_or_else(|| ThemeError::new(id, kind.because("no such deck of yours")))?)
    }

    /// `name`, with a number if that id is taken. If the same files are installed already, the
    /// error is their id.
    fn unused_id(&self, name: &str, files: &ThemeFiles) -> Result<String, String> {
        let name = match name.trim_start_matches(['.', '_']) {
            "" => "deck",
            visible => visible,
        };
        let found = self.scan();
        let (mut id, mut number) = (name.to_owned(), 1);
        loop {
            let there = layers(&found, &id);
            let is_copy = |it: &FoundTheme| it.files().is_ok_and(|there| is_copy(files, &there));
            let is_in_the_way = |folder: &PathBuf| folder.join(&id).symlink_metadata().is_ok();
            if there.first().is_some_and(is_copy) && self.is_players(&there) {
                return Err(id);
            } else if there.is_empty()
                && !self.reserved.iter().any(|taken| same_id(taken, &id))
                && !self
                    .places
                    .player_folder
                    .as_ref()
                    .is_some_and(is_in_the_way)
            {
                return Ok(id);
            }
            number += 1;
            id = format!("{name}-{number}");
        }
    }

    /// Keeps these files as a new deck, unless it is there already, and gives its id.
    pub(super) fn keep_new(
        &mut self,
        name: &str,
        files: &ThemeFiles,
        packing: Packing,
    ) -> Result<String, ThemeError> {
        match self.unused_id(name, files) {
            Ok(id) => self.keep(&id, files, packing).map(|()| id),
            Err(earlier) => Ok(earlier),
        }
    }

    /// Keeps these files as the player's deck of this id.
    pub(super) fn keep(
        &mut self,
        id: &str,
        files: &ThemeFiles,
        packing: Packing,
    ) -> Result<(), ThemeError> {
        let extension = match (&packing, files.lone_file()) {
            (Packing::AsItCame(_), Some(file)) => path::extension(file),
            _ => "zip".into(),
        };
        let Some(folder) = &self.places.player_folder else {
            let bytes = match packing {
                Packing::AsItCame(Origin::Bundle { bytes, .. }) => bytes,
                _ => zipped(files)
                    .map_err(|error| not_written(Path::new(id), &error))?
                    .into(),
            };
            self.hold(id, format!("{id}.{extension}"), bytes, true);
            return Ok(());
        };
        let packed = folder.join(format!("{id}.{extension}"));
        match packing {
            // Unlike `fs::copy`, this leaves the copy writable.
            Packing::AsItCame(Origin::Disk(source)) => write_atomically(&packed, |draft| {
                io::copy(&mut File::open(source)?, &mut File::create(draft)?).map(drop)
            }),
            Packing::Zip => write_atomically(&packed, |draft| fs::write(draft, zipped(files)?)),
            _ => write_atomically(&folder.join(id), |draft| copy_files(files, draft)),
        }
    }
}

/// Whether `kept` is what keeping `source` would give.
fn is_copy(source: &ThemeFiles, kept: &ThemeFiles) -> bool {
    let contents = |files: &ThemeFiles, file: &str| files.read(file).ok();
    if let (Some(one), Some(other)) = (source.lone_file(), kept.lone_file()) {
        return contents(source, one) == contents(kept, other);
    }
    let mut paths = source.paths().chain(kept.paths());
    paths.all(|file| contents(source, file) == contents(kept, file))
}

/// Moves a file or folder into a hidden folder beside it.
pub(super) fn set_aside(path: &Path) -> Result<(), ThemeError> {
    let (folder, name) = (
        path.with_file_name(SET_ASIDE),
        path.file_name().unwrap_or_default(),
    );
    let (mut target, mut number) = (folder.join(name), 1);
    while target.symlink_metadata().is_ok() {
        number += 1;
        target = folder.join(format!("{number}-{}", name.display()));
    }
    let moved = fs::create_dir_all(&folder).and_then(|()| fs::rename(path, target));
    moved.map_err(|error| not_written(path, &error))
}

/// Writes under a hidden name and then renames, so that half a theme is never seen.
pub(super) fn write_atomically(
    target: &Path,
    write: impl FnOnce(&Path) -> io::Result<()>,
) -> Result<(), ThemeError> {
    replace_atomically(&[], target, write)
}

/// Like [`write_atomically`], and sets the `old` files aside once the new one is complete.
pub(super) fn replace_atomically(
    old: &[PathBuf],
    target: &Path,
    write: impl FnOnce(&Path) -> io::Result<()>,
) -> Result<(), ThemeError> {
    let blame = |error| not_written(target, &error);
    let folder = target.parent().unwrap_or(target);
    fs::create_dir_all(folder).map_err(blame)?;
    // A theme may be a folder, which an atomic file cannot hold. Scans skip hidden names.
    let scratch = TempDir::with_prefix_in(".part", folder).map_err(blame)?;
    let draft = scratch.path().join(".draft");
    write(&draft).map_err(blame)?;
    old.iter().try_for_each(|path| set_aside(path))?;
    fs::rename(&draft, target).map_err(blame)
}

fn not_written(target: &Path, error: &io::Error) -> ThemeError {
    let kind = ThemeErrorKind::CannotWrite(error.into());
    ThemeError::at(target, kind.because(format!("cannot write it: {error}")))
}

pub(super) fn copy_files(files: &ThemeFiles, folder: &Path) -> io::Result<()> {
    for file in files.paths() {
        // The theme has passed its check, so a file that cannot be read is not needed.
        let Ok(bytes) = files.read(file) else {
            continue;
        };
        fs::create_dir_all(folder.join(path::folder(file)))?;
        let mut copy = File::create(folder.join(file))?;
        copy.write_all(&bytes)?;
        // The modification time is part of a reduced copy's cache key.
        files.modified(file).map(|time| copy.set_modified(time));
    }
    Ok(())
}
