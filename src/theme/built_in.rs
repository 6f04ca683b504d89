//! The decks inside the binary. The linker drops those that no [`SearchPaths`](super::SearchPaths) names.

/// The theme of a new player, and the only one that every build has.
pub(crate) const DEFAULT_THEME: &str = "classic";

/// A copy of a folder in `assets/themes`.
pub(crate) struct BuiltIn {
    pub(super) id: &'static str,
    pub(super) files: &'static [(&'static str, &'static [u8])],
}

macro_rules! embed {
    ($id:literal) => {
        BuiltIn {
            id: $id,
            files: include!(concat!(env!("OUT_DIR"), "/", $id, ".rs")),
        }
    };
}

pub(super) static CLASSIC: BuiltIn = embed!("classic");
static FOUR_COLOUR: BuiltIn = embed!("four-colour");
static DARK: BuiltIn = embed!("dark");

/// Every deck that ships with the game.
pub(crate) static BUILT_IN_THEMES: [&BuiltIn; 3] = [&CLASSIC, &FOUR_COLOUR, &DARK];
