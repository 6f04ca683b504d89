//! What went wrong, and in which file.

use std::{fmt::Display, path::Path};

/// A fault in a theme. It prints as the file, a colon and the cause, on one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
pub(crate) struct ThemeError {
    file: String,
    cause: String,
    is_unwritable: bool,
}

impl ThemeError {
    pub(super) fn new(file: impl Display, cause: impl Display) -> Self {
        Self {
            file: one_line(&file.to_string(), 1000),
            cause: one_line(&cause.to_string(), 500),
            is_unwritable: false,
        }
    }

    pub(super) fn at(path: &Path, cause: impl Display) -> Self {
        Self::new(path.display(), cause)
    }

    pub(super) fn unwritable(path: &Path, error: std::io::Error) -> Self {
        Self {
            is_unwritable: true,
            ..Self::at(path, format!("cannot write it: {error}"))
        }
    }

    /// Whether the disk is at fault, and not the theme.
    pub(crate) fn is_unwritable(&self) -> bool {
        self.is_unwritable
    }
}

/// A stranger's text made fit to show: no line breaks or terminal codes, and not endless.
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
