//! Commands to the player's library of decks, and its events.

use serde::{Deserialize, Serialize};

use crate::{
    file_trouble::FileTrouble,
    rules::Card,
    theme::{Added, ThemeError, ThemeProblem},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum DeckOrder {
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
pub(crate) enum DeckNews {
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
    Refused(ThemeProblem),
    /// Why a deck that was installed will be gone at the next start.
    NotKept(FileTrouble),
    NotRemoved(FileTrouble),
    /// The game's own sound is played in its place.
    BadSound(ThemeProblem),
}

impl From<Result<Added, ThemeError>> for DeckNews {
    fn from(added: Result<Added, ThemeError>) -> Self {
        match added {
            Ok(Added { id, card: None }) => Self::Installed(id),
            Ok(Added {
                id: theme,
                card: Some(card),
            }) => Self::CardChanged { theme, card },
            Err(error) => Self::Refused(error.problem),
        }
    }
}
