//! What themes there are, and the ids and names that they go by.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    SearchPaths, ThemeError,
    built_in::BuiltIn,
    deck::{Description, MANIFEST_FILES, title},
    files::{ThemeFiles, path},
};

/// Something that may be a theme.
#[derive(Clone)]
pub(super) struct FoundTheme {
    pub id: String,
    pub origin: Origin,
    /// The other program whose deck this is.
    pub program: Option<&'static str>,
}

#[derive(Clone)]
pub(super) enum Origin {
    Disk(PathBuf),
    /// A zip or a picture in memory, with its file's name.
    Bundle {
        name: String,
        bytes: Arc<[u8]>,
        is_players: bool,
    },
    /// Files that are being checked before they are installed.
    Draft(ThemeFiles),
    BuiltIn(&'static BuiltIn),
}

/// Everything in these places, in the order of precedence.
pub(super) fn scan(places: &SearchPaths) -> Vec<FoundTheme> {
    let mut found = Vec::new();
    for path in places.own_folders().flat_map(|folder| themes_in(folder)) {
        found.push(FoundTheme::own(id_of(&path), Origin::Disk(path)));
    }
    for theme in &places.built_in {
        found.push(FoundTheme::own(theme.id.into(), Origin::BuiltIn(theme)));
    }
    // Other programs keep their sounds and manuals beside their decks.
    let is_deck = |path: &PathBuf| {
        path::is_svg(&path.to_string_lossy())
            || MANIFEST_FILES.iter().any(|file| path.join(file).exists())
    };
    for folder in &places.system_folders {
        for path in themes_in(&folder.path).into_iter().filter(is_deck) {
            let id = id_of(&path);
            let id = id.trim_start_matches("svg-").trim_start_matches("cardset-");
            found.push(FoundTheme {
                id: format!("{}-{id}", folder.program.to_lowercase()),
                origin: Origin::Disk(path),
                program: Some(folder.program),
            });
        }
    }
    found
}

impl FoundTheme {
    pub(super) fn own(id: String, origin: Origin) -> Self {
        let program = None;
        Self {
            id,
            origin,
            program,
        }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Disk(path) => Some(path),
            _ => None,
        }
    }

    pub(super) fn files(&self) -> Result<ThemeFiles, ThemeError> {
        match &self.origin {
            // Debian replaces a picture that two decks share with a link from one to the other.
            Origin::Disk(path) if self.program.is_some() => {
                ThemeFiles::sharing(path, path.parent().unwrap_or(path))
            }
            Origin::Disk(path) => ThemeFiles::on_disk(path),
            Origin::Bundle { name, bytes, .. } => ThemeFiles::in_memory(name, bytes.clone()),
            Origin::Draft(files) => Ok(files.clone()),
            Origin::BuiltIn(theme) => Ok(ThemeFiles::built_in(theme)),
        }
    }

    /// Reads the manifest alone, which is quick.
    pub(super) fn describe(&self) -> Result<Description, ThemeError> {
        let at_top = |folder| {
            MANIFEST_FILES
                .iter()
                .find_map(|name| ThemeFiles::only(folder, name))
        };
        let files = self.path().and_then(at_top);
        Description::read(&files.map_or_else(|| self.files(), Ok)?)
    }

    /// The name that the manifest gives, or else the file's own, tidied.
    pub(super) fn name(&self, given: Option<String>) -> String {
        let name = given.unwrap_or_else(|| {
            let stem = match &self.origin {
                Origin::Disk(path) => id_of(path),
                Origin::Bundle { name, .. } => path::stem(name).into(),
                Origin::Draft(_) => self.id.clone(),
                Origin::BuiltIn(theme) => theme.id.into(),
            };
            let words = title(&stem.replace(['_', '-'], " "));
            let mut letters = words.chars();
            let capital = letters.next().into_iter().flat_map(char::to_uppercase);
            capital.chain(letters).collect()
        });
        match self.program {
            Some(program) => format!("{name} ({program})"),
            None => name,
        }
    }
}

/// The decks that go by an id: the first found, or for a built-in theme all, one over the other.
pub(super) fn layers(found: &[FoundTheme], id: &str) -> Vec<FoundTheme> {
    let named = found.iter().filter(|theme| same_id(&theme.id, id));
    let mut layers: Vec<FoundTheme> = named.cloned().collect();
    let built_in = |layer: &FoundTheme| matches!(layer.origin, Origin::BuiltIn(_));
    layers.truncate(layers.iter().position(built_in).unwrap_or(0) + 1);
    layers
}

/// The theme that is at a path, however the path is written.
pub(super) fn at<'a>(found: &'a [FoundTheme], path: &Path) -> Option<&'a FoundTheme> {
    let real = path.canonicalize().ok()?;
    let is_it = |other: &Path| other.canonicalize().is_ok_and(|other| other == real);
    found.iter().find(|theme| theme.path().is_some_and(is_it))
}

/// Letter case does not count, as on the file systems of Windows and macOS.
pub(super) fn same_id(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
}

fn themes_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_theme = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_packed = path::is_picture(&name) || path::extension(&name) == "zip";
        !path::is_clutter(&name) && (is_packed || entry.path().is_dir())
    };
    let mut paths: Vec<_> = entries.filter(is_theme).map(|e| e.path()).collect();
    paths.sort();
    paths
}

/// The theme's folder if `path` is its manifest, and otherwise `path`.
pub(super) fn theme_root(path: &Path) -> &Path {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match path.parent() {
        Some(folder) if MANIFEST_FILES.contains(&&*name) && folder == "" => Path::new("."),
        Some(folder) if MANIFEST_FILES.contains(&&*name) => folder,
        _ => path,
    }
}

/// A folder's name, or a file's without its extension.
pub(super) fn id_of(path: &Path) -> String {
    let name = match path.file_name() {
        Some(name) if path.is_dir() => Some(name.to_owned()),
        Some(_) => path.file_stem().map(ToOwned::to_owned),
        None => (path.canonicalize().ok()).and_then(|real| Some(real.file_name()?.to_owned())),
    };
    name.unwrap_or_default().to_string_lossy().into_owned()
}
