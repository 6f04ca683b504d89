//! Commands to the player's library of decks, and its events.

use serde::{Deserialize, Serialize};

use crate::{
    file_error::FileErrorKind,
    rules::Card,
    theme::{Added, Changes, ThemeError},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum LibraryCommand {
    /// This theme is on the table: a dropped card changes it, and its sounds are played.
    Use {
        theme: String,
        has_sounds: bool,
    },
    /// The card of each picture that was unsorted.
    Sort {
        theme: String,
        cards: Vec<Option<Card>>,
    },
    Remove(String),
    /// Places photos, in this theme or a new one on top of it.
    Edit {
        theme: String,
        changes: Changes,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum LibraryEvent {
    /// The open theme's files, or the list of themes, changed.
    ThemesChanged,
    /// A deck is being checked, and is large enough for that to take a while.
    Arriving,
    Added(Added),
    /// A deck was written to a zip.
    Saved,
    Refused(ThemeError),
    /// Why a deck that was installed will be gone at the next start.
    NotKept(FileErrorKind),
    NotRemoved(FileErrorKind),
    /// The game's own sound is played in its place.
    BadSound(ThemeError),
}

impl From<Result<Added, ThemeError>> for LibraryEvent {
    fn from(added: Result<Added, ThemeError>) -> Self {
        added.map_or_else(Self::Refused, Self::Added)
    }
}
