//! What the stored formats share: a version, ids, and names that carry a checksum.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::BackupCause;

/// A kind of file.
pub(super) trait Format {
    /// The version that this release writes. It reads every earlier one too.
    const VERSION: u64;
}

/// No file that is read, stored or imported, may be larger.
pub(crate) const MAX_FILE_BYTES: usize = 4 * 1024 * 1024;

/// No clock gives a stamp this high, and below it there is always room for a later one.
pub(super) const STAMP_LIMIT: u64 = 1 << 62;

/// Why a file's contents cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FormatError {
    Damaged,
    Newer,
}

/// JSON for `body`, with the version as its first key.
pub(super) fn encode(body: &(impl Format + Serialize)) -> Vec<u8> {
    serde_json::to_vec(&Versioned::new(body)).expect("our formats have only string keys")
}

#[derive(Serialize)]
pub(super) struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    body: &'a T,
}

impl<'a, T: Format> Versioned<'a, T> {
    pub(super) fn new(body: &'a T) -> Self {
        let version = T::VERSION;
        Self { version, body }
    }
}

/// Reads a file that has a [`StampedName`].
pub(super) fn decode<T: Format + DeserializeOwned>(
    name: &StampedName,
    bytes: &[u8],
) -> Result<T, FormatError> {
    verify::<T>(name, bytes)?;
    serde_json::from_slice(bytes).map_err(|_| FormatError::Damaged)
}

/// Checks only a file's version and checksum.
pub(super) fn verify<T: Format>(name: &StampedName, bytes: &[u8]) -> Result<(), FormatError> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let header: Header = serde_json::from_slice(bytes).map_err(|_| FormatError::Damaged)?;
    if header.version > T::VERSION {
        Err(FormatError::Newer)
    } else if checksum(bytes) != name.checksum {
        Err(FormatError::Damaged)
    } else {
        Ok(())
    }
}

pub(super) fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// Milliseconds since 1970, or just past `latest` if the clock is behind that.
pub(super) fn stamp_after(latest: u64, now: DateTime<Utc>) -> u64 {
    let clock = now.timestamp_millis().try_into().unwrap_or(0);
    (latest + 1).max(clock)
}

/// `SUBJECT-STAMP-CHECKSUM.json`. Such a file is written once and never changed, so two windows
/// cannot overwrite each other. Names sort oldest first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct StampedName {
    pub(super) stamp: u64,
    pub(super) checksum: u32,
    pub(super) subject: FileKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FileKind {
    Game(u64),
    Finished(u64),
    Statistics,
    Backup(BackupCause),
}

impl FileKind {
    /// The id of the game, finished or not.
    pub(super) fn game(self) -> Option<u64> {
        match self {
            Self::Game(id) | Self::Finished(id) => Some(id),
            Self::Statistics | Self::Backup(_) => None,
        }
    }
}

impl StampedName {
    pub(super) fn new(subject: FileKind, stamp: u64, contents: &[u8]) -> Self {
        let checksum = checksum(contents);
        Self {
            stamp,
            checksum,
            subject,
        }
    }

    /// Takes only the exact spelling that [`Self::file`] gives.
    pub(super) fn parse(file: &str) -> Option<Self> {
        let hex = |text: &str, digits| {
            let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
            let exact = text.len() == digits && text.bytes().all(is_digit);
            u64::from_str_radix(text, 16).ok().filter(|_| exact)
        };
        let (rest, checksum) = file.strip_suffix(".json")?.rsplit_once('-')?;
        let (subject, stamp) = rest.rsplit_once('-')?;
        let subject = match subject {
            "statistics" => FileKind::Statistics,
            "before-undo" => FileKind::Backup(BackupCause::Restore),
            "before-import" => FileKind::Backup(BackupCause::Import),
            "before-reset" => FileKind::Backup(BackupCause::Reset),
            _ => match subject.split_once('-')? {
                ("game", id) => FileKind::Game(hex(id, 16)?),
                ("finished", id) => FileKind::Finished(hex(id, 16)?),
                _ => return None,
            },
        };
        Some(Self {
            stamp: hex(stamp, 16).filter(|&stamp| stamp < STAMP_LIMIT)?,
            checksum: hex(checksum, 8)? as u32,
            subject,
        })
    }

    pub(super) fn file(&self) -> String {
        let ending = format!("{:016x}-{:08x}.json", self.stamp, self.checksum);
        match self.subject {
            FileKind::Game(id) => format!("game-{id:016x}-{ending}"),
            FileKind::Finished(id) => format!("finished-{id:016x}-{ending}"),
            FileKind::Statistics => format!("statistics-{ending}"),
            FileKind::Backup(BackupCause::Restore) => format!("before-undo-{ending}"),
            FileKind::Backup(BackupCause::Import) => format!("before-import-{ending}"),
            FileKind::Backup(BackupCause::Reset) => format!("before-reset-{ending}"),
        }
    }
}

/// Ids are stored as hexadecimal text, as many JSON readers round large numbers.
pub(super) mod hex_id {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub(in crate::profile) fn serialize<S: Serializer>(id: &u64, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&format_args!("{id:016x}"))
    }

    pub(in crate::profile) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<u64, D::Error> {
        u64::from_str_radix(&String::deserialize(from)?, 16)
            .map_err(|_| D::Error::custom("an id is up to 16 hexadecimal digits"))
    }
}
