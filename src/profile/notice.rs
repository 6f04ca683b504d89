//! What the player should be told about their files.

use std::fmt;

use super::SaveError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StorageNotice {
    /// A file could not be read, and is kept. `recovered` says that a good copy was used.
    Damaged { file: String, recovered: bool },
    /// A later version of the game wrote this file, so it is left untouched.
    Newer { file: String },
    /// Play goes on in memory. Given each time that saving begins to fail.
    CannotSave(SaveError),
}

impl fmt::Display for StorageNotice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged { file, recovered } => {
                let remedy = match recovered {
                    true => "the last good copy is used",
                    false => "there is no good copy",
                };
                write!(
                    f,
                    "{file} is damaged or unreadable and was set aside; {remedy}"
                )
            }
            Self::Newer { file } => {
                write!(f, "{file} is from a newer version and was left untouched")
            }
            Self::CannotSave(error) => write!(f, "nothing can be saved: {error}"),
        }
    }
}
