//! Where decks and fonts are on a desktop.

use std::{
    env,
    path::{Path, PathBuf},
    sync::Arc,
};

use etcetera::BaseStrategy;
use resvg::usvg::{
    FontdbResolver,
    fontdb::{Database, Family, Query},
};

use crate::theme::{BUILT_IN_THEMES, Reductions, SearchPaths, SystemFolder};

/// Other programs' decks, under each of the system's data folders.
const SYSTEM_DECKS: [(&str, &str); 5] = [
    ("KDE", "carddecks"),
    ("Aisleriot", "aisleriot/cards"),
    ("PySolFC", "PySolFC"),
    ("PySolFC", "PySolFC/cardsets"),
    ("PySolFC", "games/pysolfc"),
];

/// Every place to look for themes, for a player whose data is in `data_dir`.
pub(crate) fn places(data_dir: &Path) -> SearchPaths {
    SearchPaths {
        built_in: BUILT_IN_THEMES.to_vec(),
        player_folder: Some(data_dir.join("themes")),
        game_folders: game_folders("themes"),
        system_folders: system_folders(),
        fonts: Arc::new(FontdbResolver::new(system_fonts)),
        reductions: Arc::new(Reductions::new(Some(data_dir.join("reduced-pictures")))),
    }
}

/// A folder of `assets`: beside the binary, in its installation's `share`, in a Mac app's
/// `Resources`, and in the checkout that it was built from.
pub(super) fn game_folders(name: &str) -> Vec<PathBuf> {
    let mut roots = Vec::new();
    if let Ok(binary) = env::current_exe()
        && let Some(beside) = binary.parent()
    {
        roots.push(beside.join("assets"));
        for share in [
            "share/simple-simon",
            "share/simple-simon/assets",
            "Resources/assets",
        ] {
            roots.extend(beside.parent().map(|prefix| prefix.join(share)));
        }
    }
    roots.push(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets"));
    let existing = roots.iter().map(|root| root.join(name).canonicalize());
    let mut folders: Vec<PathBuf> = existing.flatten().collect();
    folders.dedup();
    folders
}

fn system_folders() -> Vec<SystemFolder> {
    let shared = env::var_os("XDG_DATA_DIRS").filter(|folders| !folders.is_empty());
    let shared = shared.unwrap_or_else(|| "/usr/local/share:/usr/share".into());
    let user = etcetera::choose_base_strategy().ok();
    let user_data = user.iter().map(BaseStrategy::data_dir);
    let mut folders = Vec::new();
    for root in user_data.chain(env::split_paths(&shared)) {
        folders.extend(SYSTEM_DECKS.map(|(program, folder)| SystemFolder {
            program,
            path: root.join(folder),
        }));
    }
    folders.extend(user.map(|user| SystemFolder {
        program: "PySolFC",
        path: user.home_dir().join(".PySolFC/cardsets"),
    }));
    folders.retain(|folder| folder.path.is_absolute());
    folders
}

/// Loaded only when an SVG has text.
fn system_fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let has = |family: Family| {
        let query = Query {
            families: &[family],
            ..Query::default()
        };
        fonts.query(&query).is_some()
    };
    let (has_serif, has_sans) = (has(Family::Serif), has(Family::SansSerif));
    let installed = |names: [&'static str; 3]| {
        let known = names.into_iter().find(|name| has(Family::Name(name)));
        let any = || Some(fonts.faces().next()?.families.first()?.0.as_str());
        known.or_else(any).unwrap_or_default().to_owned()
    };
    let serif = installed(["DejaVu Serif", "Liberation Serif", "Noto Serif"]);
    let sans = installed(["DejaVu Sans", "Liberation Sans", "Noto Sans"]);
    // Text in an absent font falls back on the serif family, and vanishes if that is absent too.
    if !has_serif {
        fonts.set_serif_family(serif);
    }
    if !has_sans {
        fonts.set_sans_serif_family(sans);
    }
    fonts
}
