//! Commands to the player's library of decks, and its events.

use serde::{Deserialize, Serialize};

use crate::{
    file_error::FileErrorKind,
    rules::Card,
    theme::{AddedDeck, ThemeError},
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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum LibraryEvent {
    /// The open theme's files, or the list of themes, changed.
    ThemesChanged,
    /// A deck is being checked, and is large enough for that to take a while.
    Arriving,
    /// The id of a deck that was chosen, dropped or sorted.
    Installed(String),
    /// One card was dropped, and this theme has it.
    CardChanged {
        theme: String,
        card: Card,
    },
    Refused(ThemeError),
    /// Why a deck that was installed will be gone at the next start.
    NotKept(FileErrorKind),
    NotRemoved(FileErrorKind),
    /// The game's own sound is played in its place.
    BadSound(ThemeError),
}

impl From<Result<AddedDeck, ThemeError>> for LibraryEvent {
    fn from(added: Result<AddedDeck, ThemeError>) -> Self {
        match added {
            Ok(AddedDeck { id, card: None }) => Self::Installed(id),
            Ok(AddedDeck {
                id: theme,
                card: Some(card),
            }) => Self::CardChanged { theme, card },
            Err(error) => Self::Refused(error),
        }
    }
}
