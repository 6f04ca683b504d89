//! Why a file could not be read or written, as data for the game to translate.

use std::io::{self, ErrorKind};

use serde::{Deserialize, Serialize};

/// The cases that a player can act on. `web/page/trouble.js` gives the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FileErrorKind {
    /// The disk, or the browser's room for the site, is full.
    DiskFull,
    /// The file is protected, the disk is read-only, or the browser blocks storage.
    NotAllowed,
    Missing,
    TooLarge,
    Other,
}

impl From<&io::Error> for FileErrorKind {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::NotAllowed,
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::Missing,
            ErrorKind::FileTooLarge => Self::TooLarge,
            _ => Self::Other,
        }
    }
}

/// An error with a file that the player chose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FileError {
    pub(crate) file: String,
    #[serde(rename = "trouble")]
    pub(crate) error_kind: FileErrorKind,
}
