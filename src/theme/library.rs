//! Opening themes by name, and following their inheritance.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{
    SearchPaths, ThemeError, ThemeErrorKind,
    deck::Deck,
    error::Cause,
    files::ThemeFiles,
    finding::{self, FoundTheme, Origin, id_of, layers, same_id, theme_root},
    limits,
    stack::Theme,
};

/// A theme that the player can choose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ThemeEntry {
    /// What [`Library::open`] and `inherit` take.
    pub(crate) id: String,
    /// What to show the player.
    pub(crate) name: String,
    /// Whether the player added the theme, and so may remove it.
    #[serde(default)]
    pub(crate) is_players: bool,
    /// The id of the theme that it inherits from.
    #[serde(default)]
    pub(crate) parent: Option<String>,
}

/// Every theme that can be chosen. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct Library {
    pub(super) places: SearchPaths,
    pub(super) bundles: Vec<FoundTheme>,
    /// The ids of themes that are kept elsewhere, which a new one must not take.
    pub(crate) reserved: Vec<String>,
    /// The names and contents of photos that are in no deck, latest first.
    pub(super) spare_photos: Vec<(String, Arc<[u8]>)>,
}

impl Library {
    pub(crate) fn new(places: SearchPaths) -> Self {
        Self {
            places,
            bundles: Vec::new(),
            reserved: Vec::new(),
            spare_photos: Vec::new(),
        }
    }

    /// The built-in themes, then the player's, then other programs'. No picture is read.
    pub(crate) fn list(&self) -> Vec<ThemeEntry> {
        let found = self.scan();
        let built_in = self.places.built_in.iter().map(|theme| theme.id);
        let mut entries = Vec::<ThemeEntry>::new();
        for id in built_in.chain(found.iter().map(|theme| theme.id.as_str())) {
            if entries.iter().any(|entry| same_id(&entry.id, id)) {
                continue;
            }
            let layers = layers(&found, id);
            let given = |layer: &FoundTheme| layer.describe().map(|about| about.manifest.name);
            let name = layers.iter().find_map(|layer| given(layer).transpose());
            // List the player's own broken theme too: choosing it shows the error.
            if layers[0].program.is_none() || !matches!(name, Some(Err(_))) {
                let name = layers[0].name(name.and_then(Result::ok));
                entries.push(ThemeEntry {
                    id: id.into(),
                    name,
                    is_players: self.is_players(&layers),
                    parent: (layers[0].describe().ok()).and_then(|it| it.manifest.inherit),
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
        theme.ensure_playable()?;
        Ok(theme)
    }

    pub(super) fn hold(&mut self, id: &str, name: String, bytes: Arc<[u8]>, is_players: bool) {
        self.forget(id);
        let origin = Origin::Bundle {
            name,
            bytes,
            is_players,
        };
        self.bundles.push(FoundTheme::own(id.into(), origin));
    }

    #[cfg(feature = "web-workers")]
    pub(crate) fn reductions(&self) -> &super::Reductions {
        &self.places.reductions
    }

    pub(crate) fn forget(&mut self, id: &str) {
        self.bundles.retain(|bundle| !same_id(&bundle.id, id));
    }

    /// Like [`open`](Self::open), but the theme may lack cards.
    pub(super) fn gather(&self, name_or_path: &str) -> Result<Theme, ThemeError> {
        let found = self.scan();
        let top = layers(&found, name_or_path);
        if top.is_empty() {
            let path = Path::new(name_or_path);
            if !path.exists() {
                return Err(ThemeError::at(
                    path,
                    Cause::missing("no such theme, file or folder"),
                ));
            }
            return self.gather_path(path);
        }
        let id = top[0].id.clone();
        self.stack(&found, top, vec![id])
    }

    pub(super) fn gather_path(&self, path: &Path) -> Result<Theme, ThemeError> {
        let path = theme_root(path);
        let found = self.scan();
        let top = match finding::at(&found, path) {
            Some(known) => {
                let mut beneath = layers(&found, &known.id);
                beneath.retain(|layer| matches!(layer.origin, Origin::BuiltIn(_)));
                [vec![known.clone()], beneath].concat()
            }
            None => vec![FoundTheme::own(id_of(path), Origin::Disk(path.into()))],
        };
        self.stack(&found, top, Vec::new())
    }

    pub(super) fn gather_draft(&self, name: &str, files: ThemeFiles) -> Result<Theme, ThemeError> {
        let top = vec![FoundTheme::own(name.into(), Origin::Draft(files))];
        self.stack(&self.scan(), top, Vec::new())
    }

    /// The id of a theme that is already in one of the library's folders.
    pub(super) fn id_at(&self, path: &Path) -> Option<String> {
        finding::at(&self.scan(), path).map(|known| known.id.clone())
    }

    pub(super) fn has(&self, id: &str) -> bool {
        !layers(&self.scan(), id).is_empty()
    }

    /// Reads `top` and all that it inherits. `lineage` has the ids met so far.
    fn stack(
        &self,
        found: &[FoundTheme],
        top: Vec<FoundTheme>,
        mut lineage: Vec<String>,
    ) -> Result<Theme, ThemeError> {
        let read = |layer: &FoundTheme| Deck::read(layer.files()?, &self.places);
        let mut decks = top.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let name = top[0].name(decks.iter().find_map(|d| d.about.manifest.name.clone()));
        let own = top.len();
        // Stray pictures in an override's folder must not make a built-in theme unplayable.
        for deck in decks.iter_mut().filter(|_| Theme::is_built_in(&top)) {
            deck.unsorted = None;
        }
        let mut origins = top;
        let mut youngest = 0;
        while let Some((child, parent)) = decks[youngest..]
            .iter()
            .find_map(|deck| Some((deck, deck.about.manifest.inherit.clone()?)))
        {
            let parents = layers(found, &parent);
            let is_cycle = lineage.iter().any(|id| same_id(id, &parent));
            lineage.push(parent.clone());
            let error = if parents.is_empty() {
                let words = format!("it inherits from \"{parent}\", but no theme has that name");
                ThemeErrorKind::NotFound { name: parent }.because(words)
            } else if is_cycle {
                Cause::bad_manifest(format!(
                    "themes inherit in a circle: {}",
                    lineage.join(", ")
                ))
            } else if lineage.len() > limits::INHERITANCE_DEPTH {
                Cause::bad_manifest(format!(
                    "themes inherit more than {} deep",
                    limits::INHERITANCE_DEPTH
                ))
            } else {
                youngest = decks.len();
                for layer in parents {
                    decks.push(read(&layer)?);
                    origins.push(layer);
                }
                continue;
            };
            return Err(child.files.error(&child.about.file, error));
        }
        Ok(Theme::new(name, decks, origins, own))
    }

    pub(super) fn scan(&self) -> Vec<FoundTheme> {
        self.bundles
            .iter()
            .cloned()
            .chain(finding::scan(&self.places))
            .collect()
    }
}
