//! What a deck says about itself, found without reading a picture.

use super::{Manifest, foreign};
use crate::theme::{
    ThemeError, ThemeErrorKind,
    files::{ThemeFiles, path},
};

pub(in crate::theme) const MANIFEST_FILE: &str = "theme.toml";
const KDE_FILE: &str = "index.desktop";
const PYSOL_FILE: &str = "config.txt";

/// The manifests of every format that has one.
pub(in crate::theme) const MANIFEST_FILES: [&str; 3] = [MANIFEST_FILE, KDE_FILE, PYSOL_FILE];

#[derive(Default)]
pub(in crate::theme) struct Description {
    pub manifest: Manifest,
    /// The manifest's path, empty if there is none.
    pub file: String,
    /// Whether the manifest is a `theme.toml`.
    pub is_ours: bool,
    /// The one SVG that holds every card, if another program's manifest names it.
    pub(super) sheet: Option<String>,
}

impl Description {
    pub(in crate::theme) fn read(files: &ThemeFiles) -> Result<Self, ThemeError> {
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
            is_ours: ours.is_some(),
            sheet,
        }))
    }

    /// The file that the manifest means by `link`.
    pub(super) fn find<'a>(
        &self,
        files: &'a ThemeFiles,
        link: &str,
    ) -> Result<&'a str, ThemeError> {
        files.find(path::folder(&self.file), link).ok_or_else(|| {
            let words = format!("it names \"{link}\", which is not a file in the theme");
            let name = link.to_owned();
            files.error(&self.file, ThemeErrorKind::NotFound { name }.because(words))
        })
    }
}
