//! Where a platform keeps its themes and fonts.

use std::{path::PathBuf, sync::Arc};

use resvg::usvg::{Font, FontData, FontKey, FontResolver};

use super::{
    Reductions,
    built_in::{BuiltIn, CLASSIC},
};

/// Where a [`Library`](super::Library) looks. The default has no folders and no fonts, and only
/// the default theme.
#[derive(Clone)]
pub(crate) struct SearchPaths {
    pub(crate) built_in: Vec<&'static BuiltIn>,
    /// The folder where themes are installed. It is searched first, and need not exist.
    pub(crate) player_folder: Option<PathBuf>,
    /// Folders of themes that came with the game, in the order of search.
    pub(crate) game_folders: Vec<PathBuf>,
    pub(crate) system_folders: Vec<SystemFolder>,
    /// For `<text>` in an SVG.
    pub(crate) fonts: Arc<dyn FontResolver>,
    pub(crate) reductions: Arc<Reductions>,
}

/// A folder of another program's decks.
#[derive(Clone)]
pub(crate) struct SystemFolder {
    /// The program's name, which tells its decks from others of the same name.
    pub(crate) program: &'static str,
    pub(crate) path: PathBuf,
}

impl Default for SearchPaths {
    fn default() -> Self {
        Self {
            built_in: vec![&CLASSIC],
            player_folder: None,
            game_folders: Vec::new(),
            system_folders: Vec::new(),
            fonts: Arc::new(OneFont(None)),
            reductions: Arc::new(Reductions::new(None)),
        }
    }
}

impl SearchPaths {
    /// Draws all text in this TrueType or OpenType font, for a platform with none of its own.
    #[cfg(feature = "web-workers")]
    pub(crate) fn with_font(self, font: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        let fonts = Arc::new(OneFont(Some(FontData::new(font, 0))));
        Self { fonts, ..self }
    }

    /// The player's folder, then the game's.
    pub(super) fn own_folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.player_folder.iter().chain(&self.game_folders)
    }
}

struct OneFont(Option<FontData>);

impl FontResolver for OneFont {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        self.0.as_ref().map(|_| FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        self.0.clone()
    }
}
