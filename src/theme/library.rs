//! Finding themes, and following their inheritance.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{
    Places, ThemeError,
    built_in::BuiltIn,
    deck::{self, Deck, Description, title},
    files::{Files, path},
    limits,
    stack::Theme,
};

/// A theme on offer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// What [`Library::open`] and `inherit` take.
    pub(crate) id: String,
    /// What to show the player.
    pub(crate) name: String,
}

/// Every theme that can be chosen. It holds no pictures, and is cheap to clone.
#[derive(Clone)]
pub(crate) struct Library {
    pub(super) places: Places,
    bundles: Vec<Found>,
}

#[derive(Clone)]
struct Found {
    id: String,
    origin: Origin,
    /// The other program whose deck this is.
    program: Option<&'static str>,
}

#[derive(Clone)]
enum Origin {
    Disk(PathBuf),
    Bundle(String, Arc<[u8]>),
    BuiltIn(&'static BuiltIn),
}

impl Library {
    pub(crate) fn new(places: Places) -> Self {
        let bundles = Vec::new();
        Self { places, bundles }
    }

    /// The built-in themes, then the player's, then other programs'. No picture is read.
    pub(crate) fn list(&self) -> Vec<Entry> {
        let found = self.scan();
        let built_in = self.places.built_in.iter().map(|theme| theme.id);
        let mut entries = Vec::<Entry>::new();
        for id in built_in.chain(found.iter().map(|theme| theme.id.as_str())) {
            if entries.iter().any(|entry| same_id(&entry.id, id)) {
                continue;
            }
            let layers = layers(&found, id);
            let names = layers.iter().map(|layer| {
                let about = Description::read(&layer.files()?)?;
                Ok(about.manifest.name)
            });
            let name: Option<Result<String, ThemeError>> =
                names.filter_map(Result::transpose).next();
            // The player's own broken theme stays on offer: choosing it tells what is wrong.
            if layers[0].program.is_none() || !matches!(name, Some(Err(_))) {
                let name = layers[0].name(name.and_then(Result::ok));
                entries.push(Entry {
                    id: id.into(),
                    name,
                });
            }
        }
        entries
    }

    /// The folders that new themes appear in. They need not exist yet.
    pub(crate) fn folders(&self) -> Vec<PathBuf> {
        self.places.own_folders().cloned().collect()
    }

    /// Reads a theme afresh, by its id or else as a path.
    pub(crate) fn open(&self, name_or_path: &str) -> Result<Theme, ThemeError> {
        let theme = self.gather(name_or_path)?;
        theme.ensure_complete()?;
        Ok(theme)
    }

    /// Adds a zip, SVG or SVGZ that is in memory, in place of any with this id.
    pub(crate) fn add_bundle(
        &mut self,
        id: &str,
        file_name: &str,
        bytes: Vec<u8>,
    ) -> Result<(), ThemeError> {
        let mut grown = self.clone();
        grown.bundles.retain(|bundle| !same_id(&bundle.id, id));
        let origin = Origin::Bundle(file_name.into(), bytes.into());
        grown.bundles.push(Found::own(id.into(), origin));
        grown.open(id)?;
        *self = grown;
        Ok(())
    }

    /// Like [`open`](Self::open), but the theme may lack cards.
    pub(super) fn gather(&self, name_or_path: &str) -> Result<Theme, ThemeError> {
        let found = self.scan();
        let top = layers(&found, name_or_path);
        if top.is_empty() {
            let path = Path::new(name_or_path);
            if !path.exists() {
                return Err(ThemeError::at(path, "no such theme, file or folder"));
            }
            return self.gather_path(path);
        }
        let id = top[0].id.clone();
        self.stack(&found, top, vec![id])
    }

    pub(super) fn gather_path(&self, path: &Path) -> Result<Theme, ThemeError> {
        let path = theme_root(path);
        let found = self.scan();
        let mut top = vec![Found::own(id_of(path), Origin::Disk(path.into()))];
        if let Some(id) = self.id_at(path) {
            let beneath = layers(&found, &id).into_iter();
            top.extend(beneath.filter(|layer| matches!(layer.origin, Origin::BuiltIn(_))));
        }
        self.stack(&found, top, Vec::new())
    }

    /// The id of a theme that is already in one of the library's folders.
    pub(super) fn id_at(&self, path: &Path) -> Option<String> {
        let real = path.canonicalize().ok()?;
        let is_here = |found: &Found| {
            let path = found.path().and_then(|path| path.canonicalize().ok());
            path.is_some_and(|path| path == real)
        };
        self.scan().into_iter().find(is_here).map(|found| found.id)
    }

    pub(super) fn has(&self, id: &str) -> bool {
        !layers(&self.scan(), id).is_empty()
    }

    /// Reads `top` and all that it inherits. `lineage` has the ids met so far.
    fn stack(
        &self,
        found: &[Found],
        top: Vec<Found>,
        mut lineage: Vec<String>,
    ) -> Result<Theme, ThemeError> {
        let read = |layer: &Found| Deck::read(layer.files()?, self.places.fonts.clone());
        let mut decks = top.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let name = top[0].name(decks.iter().find_map(|d| d.about.manifest.name.clone()));
        let mut origins = top;
        let mut youngest = 0;
        while let Some((child, parent)) = decks[youngest..]
            .iter()
            .find_map(|deck| Some((deck, deck.about.manifest.inherit.clone()?)))
        {
            let parents = layers(found, &parent);
            let is_cycle = lineage.iter().any(|id| same_id(id, &parent));
            lineage.push(parent.clone());
            let fault = if parents.is_empty() {
                format!("it inherits from \"{parent}\", but no theme has that name")
            } else if is_cycle {
                format!("themes inherit in a circle: {}", lineage.join(", "))
            } else if lineage.len() > limits::INHERITANCE_DEPTH {
                format!(
                    "themes inherit more than {} deep",
                    limits::INHERITANCE_DEPTH
                )
            } else {
                youngest = decks.len();
                for layer in parents {
                    decks.push(read(&layer)?);
                    origins.push(layer);
                }
                continue;
            };
            return Err(child.files.error(&child.about.file, fault));
        }
        let paths = origins.iter().filter_map(Found::path);
        let watched = paths.filter_map(|path| path.canonicalize().ok()).collect();
        Ok(Theme::new(name, decks, watched))
    }

    /// Everything that may be a theme, in the order of precedence.
    fn scan(&self) -> Vec<Found> {
        let mut found = self.bundles.clone();
        for path in self.places.own_folders().flat_map(|f| themes_in(f)) {
            found.push(Found::own(id_of(&path), Origin::Disk(path)));
        }
        for theme in &self.places.built_in {
            found.push(Found::own(theme.id.into(), Origin::BuiltIn(theme)));
        }
        for folder in &self.places.system_folders {
            found.extend(themes_in(&folder.path).into_iter().map(|path| {
                let id = id_of(&path);
                let id = id.trim_start_matches("svg-").trim_start_matches("cardset-");
                Found {
                    id: format!("{}-{id}", folder.program.to_lowercase()),
                    origin: Origin::Disk(path),
                    program: Some(folder.program),
                }
            }));
        }
        found
    }
}

impl Found {
    fn own(id: String, origin: Origin) -> Self {
        let program = None;
        Self {
            id,
            origin,
            program,
        }
    }

    fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Disk(path) => Some(path),
            _ => None,
        }
    }

    fn files(&self) -> Result<Files, ThemeError> {
        match &self.origin {
            Origin::Disk(path) => Files::on_disk(path),
            Origin::Bundle(name, bytes) => Files::in_memory(name, bytes.clone()),
            Origin::BuiltIn(theme) => Ok(Files::built_in(theme)),
        }
    }

    /// The name that the manifest gives, or else the file's own, tidied.
    fn name(&self, given: Option<String>) -> String {
        let name = given.unwrap_or_else(|| {
            let stem = match &self.origin {
                Origin::Disk(path) => id_of(path),
                Origin::Bundle(name, _) => path::stem(name).into(),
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
fn layers(found: &[Found], id: &str) -> Vec<Found> {
    let named = found.iter().filter(|theme| same_id(&theme.id, id));
    let mut layers: Vec<Found> = named.cloned().collect();
    let built_in = |layer: &Found| matches!(layer.origin, Origin::BuiltIn(_));
    layers.truncate(layers.iter().position(built_in).unwrap_or(0) + 1);
    layers
}

/// Letter case does not count, as on the file systems of Windows and macOS.
fn same_id(one: &str, other: &str) -> bool {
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

/// A manifest stands for its folder.
pub(super) fn theme_root(path: &Path) -> &Path {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match path.parent() {
        Some(folder) if deck::is_manifest(&name) && folder == "" => Path::new("."),
        Some(folder) if deck::is_manifest(&name) => folder,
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
