//! Languages on disk.

use std::{
    fs::{self, File},
    path::Path,
};

use super::theme_folders::game_folders;
use crate::{capped_read::read_capped, encoding, words::Translation};

/// Many times the size of English.
const MOST_BYTES: u64 = 1 << 20;

/// Every `locales/CODE/game.ftl`, with the player's own last.
pub(crate) fn translations(data_dir: &Path) -> Vec<Translation> {
    let folders = game_folders("locales").into_iter().rev();
    let mut translations = Vec::new();
    for folder in folders.chain([data_dir.join("locales")]) {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut languages: Vec<_> = entries.collect();
        languages.sort_by_key(fs::DirEntry::file_name);
        for language in languages {
            let file = language.path().join("game.ftl");
            if file.is_file() {
                translations.push(Translation {
                    code: language.file_name().to_string_lossy().into_owned(),
                    text: read(&file).map_err(|error| (&error).into()),
                    file: file.display().to_string(),
                });
            }
        }
    }
    translations
}

fn read(file: &Path) -> std::io::Result<String> {
    let bytes = read_capped(File::open(file)?, MOST_BYTES)?;
    Ok(encoding::decode(&bytes))
}
