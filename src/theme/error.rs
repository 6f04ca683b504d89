//! What went wrong, and in which file.

use std::{fmt::Display, io, path::Path};

use serde::{Deserialize, Serialize};

use super::Skipped;
use crate::{file_error::FileErrorKind, rules::Card};

/// An error in a theme. It prints in English as the file, a colon and the cause, on one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{file}: {cause}")]
pub(crate) struct ThemeError {
    pub(crate) file: String,
    pub(crate) kind: ThemeErrorKind,
    /// For the command line. The game puts `kind` into words of its own.
    #[serde(skip)]
    cause: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ThemeErrorKind {
    /// A file could not be read. `TooLarge` covers every limit, such as an SVG that is too complex.
    CannotRead(FileErrorKind),
    /// The deck is valid, but could not be written to the player's folder.
    CannotWrite(FileErrorKind),
    /// No cards of a French deck were found.
    NotADeck,
    /// There are pictures, but none is recognised as a card.
    NoCardUsed(Vec<Skipped>),
    MissingCards(Vec<Card>),
    /// Cards are missing, and these pictures seem to be some of them.
    CardsSkipped(Vec<Skipped>),
    /// Nothing says which picture is which card.
    OrderUnknown,
    /// What is cut from a sheet cannot be cards.
    BadCut,
    /// A zip or a picture does not decode.
    Damaged,
    /// A photo in the format of iPhones, which only Safari decodes.
    Heic,
    /// The manifest is invalid, on this line if that is known.
    BadManifest {
        line: Option<usize>,
    },
    /// The manifest names a file, or a theme to inherit from, that is not there.
    NotFound {
        name: String,
    },
    /// The theme needs a later version of the game.
    Newer,
    /// A picture was not drawn, or not as its maker meant.
    NotDrawn,
    /// The site's deck could not be fetched.
    NotDownloaded,
}

/// An error whose file is not known yet. It prints as its English words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{words}")]
pub(super) struct Cause {
    pub(super) kind: ThemeErrorKind,
    words: String,
}

impl ThemeErrorKind {
    pub(super) fn because(self, words: impl Into<String>) -> Cause {
        let words = words.into();
        Cause { kind: self, words }
    }
}

impl Cause {
    pub(super) fn damaged(words: impl Into<String>) -> Self {
        ThemeErrorKind::Damaged.because(words)
    }

    pub(super) fn past_limit(words: impl Into<String>) -> Self {
        ThemeErrorKind::CannotRead(FileErrorKind::TooLarge).because(words)
    }

    pub(super) fn missing(words: impl Into<String>) -> Self {
        ThemeErrorKind::CannotRead(FileErrorKind::Missing).because(words)
    }

    pub(super) fn bad_manifest(words: impl Into<String>) -> Self {
        ThemeErrorKind::BadManifest { line: None }.because(words)
    }

    /// Puts `context` before the words.
    pub(super) fn after(self, context: &str) -> Self {
        self.kind.because(format!("{context}{}", self.words))
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        ThemeErrorKind::CannotRead((&error).into()).because(error.to_string())
    }
}

impl From<ThemeError> for Cause {
    fn from(error: ThemeError) -> Self {
        let words = error.to_string();
        error.kind.because(words)
    }
}

impl ThemeError {
    /// An error that only the game will show.
    pub(crate) fn of_kind(file: String, kind: ThemeErrorKind) -> Self {
        let cause = String::new();
        Self { file, kind, cause }
    }

    pub(super) fn new(file: impl Display, Cause { kind, words }: Cause) -> Self {
        let file = one_line(&file.to_string(), 1000);
        Self {
            file,
            kind,
            cause: one_line(&words, 500),
        }
    }

    pub(super) fn at(path: &Path, cause: Cause) -> Self {
        Self::new(path.display(), cause)
    }
}

/// Makes untrusted text safe to show: no line breaks or terminal codes, and a limited length.
pub(super) fn one_line(text: &str, most_chars: usize) -> String {
    let mut chars = text
        .trim()
        .chars()
        .map(|c| if c.is_control() { ' ' } else { c });
    let mut line: String = chars.by_ref().take(most_chars).collect();
    if chars.next().is_some() {
        line.push('…');
    }
    line
}
