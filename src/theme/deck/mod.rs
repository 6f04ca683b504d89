//! One folder, zip or sheet of cards, in any of the formats that we read.

mod foreign;
mod loose;
mod manifest;
mod names;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use resvg::usvg::FontResolver;

use super::{
    DEFAULT_THEME, ThemeError, ThemeFault,
    files::{Files, path},
    picture::Picture,
    svg::{Sheet, Svg},
};
use crate::rules::Card;
use loose::CardFiles;
pub(super) use manifest::{Manifest, title};

pub(super) const MANIFEST_FILE: &str = "theme.toml";
const KDE_FILE: &str = "index.desktop";
const PYSOL_FILE: &str = "config.txt";

/// The manifests of every format that has one.
pub(super) const MANIFEST_FILES: [&str; 3] = [MANIFEST_FILE, KDE_FILE, PYSOL_FILE];

/// What a deck says about itself, found without reading a picture.
#[derive(Default)]
pub(super) struct Description {
    pub manifest: Manifest,
    /// The manifest's path, or nothing.
    pub file: String,
    /// The one SVG that holds every card, if the manifest names it.
    sheet: Option<String>,
}

impl Description {
    pub(super) fn read(files: &Files) -> Result<Self, ThemeError> {
        let shallowest = |name: &str| {
            let named = |file: &&str| path::file_name(file).eq_ignore_ascii_case(name);
            let found = files.paths().filter(named);
            found.min_by_key(|file| file.matches('/').count())
        };
        // Notepad adds the `.txt`, and Windows then hides it.
        let ours = shallowest(MANIFEST_FILE).or_else(|| shallowest("theme.toml.txt"));
        let kde = shallowest(KDE_FILE);
        let Some(file) = ours.or(kde).or_else(|| shallowest(PYSOL_FILE)) else {
            return Ok(Self::default());
        };
        let text = files.read_text(file)?;
        let read = match (ours, kde) {
            (Some(_), _) => Manifest::parse(&text).map(|manifest| Some((manifest, None))),
            (_, Some(_)) => foreign::kde(&text).map(|(kde, sheet)| Some((kde, Some(sheet)))),
            _ => foreign::pysol(&text).map(|pysol| pysol.map(|manifest| (manifest, None))),
        };
        let read = read.map_err(|cause| files.error(file, cause))?;
        Ok(read.map_or_else(Self::default, |(manifest, sheet)| Self {
            manifest,
            file: file.into(),
            sheet,
        }))
    }

    /// The file that the manifest means by `link`.
    fn find<'a>(&self, files: &'a Files, link: &str) -> Result<&'a str, ThemeError> {
        files.find(path::folder(&self.file), link).ok_or_else(|| {
            let words = format!("it names \"{link}\", which is not a file in the theme");
            let name = link.to_owned();
            files.error(&self.file, ThemeFault::NotFound { name }.because(words))
        })
    }
}

pub(super) struct Deck {
    pub files: Files,
    pub about: Description,
    regular: CardFiles,
    compact: CardFiles,
    /// One SVG with every card, and its path.
    sheet: Option<(String, Sheet)>,
    fonts: Arc<dyn FontResolver>,
}

impl Deck {
    pub(super) fn read(files: Files, fonts: Arc<dyn FontResolver>) -> Result<Self, ThemeError> {
        let mut about = Description::read(&files)?;
        let (regular, compact) = match about.sheet {
            Some(_) => Default::default(),
            None => choose_files(&files, &about),
        };
        let sheet = match &about.sheet {
            Some(link) => Some(about.find(&files, link)?),
            None if regular.is_empty() => likely_sheet(&files, &about),
            None => None,
        };
        let sheet = sheet.map(|file| read_sheet(&files, file, &*fonts));
        let sheet = sheet.transpose()?.flatten();
        // A lone card has nowhere to say that it inherits.
        if is_lone_card(&files) {
            about.manifest.inherit = Some(DEFAULT_THEME.into());
        }
        Ok(Self {
            files,
            about,
            regular,
            compact,
            sheet,
            fonts,
        })
    }

    /// The file that holds this face.
    pub(super) fn file(&self, card: Card, compact: bool) -> Option<&str> {
        let loose = if compact {
            &self.compact
        } else {
            &self.regular
        };
        match &self.sheet {
            Some((file, sheet)) if !compact && sheet.has(card) => Some(file),
            _ => loose.get(&card).map(|doubles| doubles[0].as_str()),
        }
    }

    /// Reads a face out of the [`file`](Self::file) that holds it.
    pub(super) fn face(&self, file: &str, card: Card) -> Result<Picture, ThemeError> {
        match &self.sheet {
            Some((sheet_file, sheet)) if sheet_file == file => {
                let svg = sheet.card(card).map(Picture::Vector);
                svg.map_err(|cause| self.files.error(file, cause))
            }
            _ => {
                let trimmed = self.picture(file)?.trimmed();
                trimmed.map_err(|cause| self.files.error(file, cause))
            }
        }
    }

    pub(super) fn picture(&self, file: &str) -> Result<Picture, ThemeError> {
        Picture::read(&self.files, file, &*self.fonts)
    }

    /// The file of the table's picture, if the manifest names one.
    pub(super) fn table_file(&self) -> Option<Result<&str, ThemeError>> {
        let link = self.about.manifest.table_picture.as_ref()?;
        Some(self.about.find(&self.files, link))
    }

    /// Each card that has more than one file, with the one that is used first.
    pub(super) fn doubles(&self) -> impl Iterator<Item = (&Card, &Vec<String>)> {
        let all = self.regular.iter().chain(&self.compact);
        all.filter(|(_, files)| files.len() > 1)
    }
}

/// Whether this is the picture of one card, outside any folder.
pub(super) fn is_lone_card(files: &Files) -> bool {
    files.is_lone()
        && files
            .paths()
            .all(|file| names::card_of_file(file).is_some())
}

/// The regular and the compact faces.
fn choose_files(files: &Files, about: &Description) -> (CardFiles, CardFiles) {
    let mut folders = loose::by_folder(files, !about.file.is_empty());
    let home = path::folder(&about.file);
    let name = about
        .manifest
        .compact_folder
        .as_deref()
        .unwrap_or("compact");
    // With no manifest to mark the top of the deck, the folder may be at any depth.
    let is_compact = |folder: &str| {
        let beside = if about.file.is_empty() {
            path::folder(folder)
        } else {
            home
        };
        path::resolve(beside, name).is_some_and(|compact| compact.eq_ignore_ascii_case(folder))
    };
    let compact = folders.keys().copied().find(|folder| is_compact(folder));
    let compact = compact.and_then(|folder| folders.remove(folder));
    let regular = match folders.get(home) {
        // Other folders may hold drafts.
        Some(cards) if !about.file.is_empty() => cards.clone(),
        _ => loose::best(files, folders.into_values().collect()),
    };
    (regular, compact.unwrap_or_default())
}

/// Where no file is named as a card, the largest SVG may hold them all.
fn likely_sheet<'a>(files: &'a Files, about: &Description) -> Option<&'a str> {
    let table = about.manifest.table_picture.as_ref();
    let table = table.and_then(|link| about.find(files, link).ok());
    let candidates = files.paths().filter(|file| {
        path::is_svg(file) && Some(*file) != table && names::card_of_file(file).is_none()
    });
    candidates.max_by_key(|file| files.size(file))
}

fn read_sheet(
    files: &Files,
    file: &str,
    fonts: &dyn FontResolver,
) -> Result<Option<(String, Sheet)>, ThemeError> {
    let svg = Svg::parse(&files.read(file)?, files, path::folder(file), fonts);
    let svg = svg.map_err(|cause| files.error(file, cause))?;
    Ok(Sheet::new(svg).map(|sheet| (file.into(), sheet)))
}
