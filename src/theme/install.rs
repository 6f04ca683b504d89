//! Writing themes into the player's folder. Nothing that is there is ever replaced.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::{
    DEFAULT_THEME, Library, ThemeError, ThemeFault,
    built_in::CLASSIC,
    deck::{MANIFEST_FILE, is_lone_card, title},
    files::{Files, path},
    finding::{id_of, theme_root},
};
use crate::file_trouble::FileTrouble;

impl Library {
    /// Copies a folder, zip or picture into the player's folder if every card can be drawn, and
    /// gives its id. This takes as long as drawing the deck.
    pub(crate) fn install(&mut self, path: &Path) -> Result<String, ThemeError> {
        let path = theme_root(path);
        let files = Files::on_disk(path)?;
        if let Some(error) = self.check(path, 32)?.errors.into_iter().next() {
            return Err(error);
        }
        if let Some(id) = self.id_at(path) {
            return Ok(id);
        }
        let folder = self.player_folder(path)?;
        // A lone card is known by its file's name, so it gets a folder to be kept apart in.
        let extension = path
            .extension()
            .filter(|_| !path.is_dir() && !is_lone_card(&files));
        let name = id_of(path);
        let name = match name.trim_start_matches(['.', '_']) {
            "" => "deck",
            visible => visible,
        };
        let (mut id, mut number) = (name.to_owned(), 1);
        let target = loop {
            let target = folder
                .join(&id)
                .with_added_extension(extension.unwrap_or_default());
            if Files::on_disk(&target).is_ok_and(|there| is_copy(&files, &there)) {
                return Ok(id);
            } else if !self.has(&id) && target.symlink_metadata().is_err() {
                break target;
            }
            number += 1;
            id = format!("{name}-{number}");
        };
        write_whole(&target, |draft| {
            if extension.is_some() {
                // Unlike `fs::copy`, this leaves the copy writable.
                return io::copy(&mut File::open(path)?, &mut File::create(draft)?).map(drop);
            }
            copy_files(&files, files.paths(), draft)?;
            if is_lone_card(&files) {
                fs::write(
                    draft.join(MANIFEST_FILE),
                    format!("inherit = \"{DEFAULT_THEME}\"\n"),
                )?;
            }
            Ok(())
        })?;
        Ok(id)
    }

    /// Writes an editable copy of the default theme, and gives its folder.
    pub(crate) fn create(&self, name: &str) -> Result<PathBuf, ThemeError> {
        let refuse = |name: &str, words| ThemeError::new(name, ThemeFault::NotADeck.because(words));
        let is_odd = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        if name != title(name) || name.is_empty() || path::is_clutter(name) || name.contains(is_odd)
        {
            let cause = r#"a theme's name is 1 to 60 characters, starts with no dot or space, and has none of / \ : * ? " < > |"#;
            return Err(refuse(&format!("\"{name}\""), cause));
        }
        let target = self.player_folder(Path::new(name))?.join(name);
        if self.has(name) || target.symlink_metadata().is_ok() {
            return Err(refuse(name, "there is a theme of that name already"));
        }
        write_whole(&target, |draft| {
            // Without the compact faces, which would hide an edit on a narrow screen.
            let classic = Files::built_in(&CLASSIC);
            let regular = classic.paths().filter(|file| path::folder(file).is_empty());
            copy_files(&classic, regular, draft)?;
            let manifest = include_str!("new_theme.toml").replace("NAME", name);
            fs::write(draft.join(MANIFEST_FILE), manifest)
        })?;
        Ok(target)
    }

    fn player_folder(&self, theme: &Path) -> Result<&Path, ThemeError> {
        let folder = self.places.player_folder.as_deref();
        let kind = ThemeFault::CannotWrite(FileTrouble::Missing);
        folder.ok_or_else(|| {
            ThemeError::at(theme, kind.because("there is no folder to keep themes in"))
        })
    }
}

/// Whether `installed` is what installing `source` would give.
fn is_copy(source: &Files, installed: &Files) -> bool {
    let contents = |files: &Files, file: &str| files.read(file).ok();
    if source.is_lone() && installed.is_lone() {
        let only = |files: &Files| contents(files, files.paths().next()?);
        return only(source) == only(installed);
    }
    let extra = installed.paths().filter(|_| !is_lone_card(source));
    let mut paths = source.paths().chain(extra);
    paths.all(|file| contents(source, file) == contents(installed, file))
}

/// Writes under a hidden name and then renames, so that half a theme is never seen.
fn write_whole(
    target: &Path,
    write: impl FnOnce(&Path) -> io::Result<()>,
) -> Result<(), ThemeError> {
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    let draft = target.with_file_name(format!(".{name}.part"));
    let discard = || fs::remove_dir_all(&draft).or_else(|_| fs::remove_file(&draft));
    // Mostly there is no draft left from an earlier try.
    discard().ok();
    let folder = target.parent().unwrap_or(target);
    let written = fs::create_dir_all(folder)
        .and_then(|()| write(&draft))
        .and_then(|()| fs::rename(&draft, target));
    written.map_err(|error| {
        discard().ok();
        let kind = ThemeFault::CannotWrite((&error).into());
        ThemeError::at(target, kind.because(format!("cannot write it: {error}")))
    })
}

fn copy_files<'a>(
    files: &Files,
    paths: impl Iterator<Item = &'a str>,
    folder: &Path,
) -> io::Result<()> {
    for file in paths {
        // The theme has passed its check, so it does without what cannot be read.
        let Ok(bytes) = files.read(file) else {
            continue;
        };
        fs::create_dir_all(folder.join(path::folder(file)))?;
        fs::write(folder.join(file), bytes)?;
    }
    Ok(())
}
