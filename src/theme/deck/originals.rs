//! Compact faces that no longer show their card.
//!
//! `originals.txt` in the compact folder has a line such as `QH 1a2b3c4d 5e6f7a8b` for each card:
//! the CRC-32 of its regular and its compact file as they were drawn, without carriage returns.

use std::collections::BTreeSet;

use super::loose::CardFiles;
use crate::{
    rules::Card,
    theme::files::{ThemeFiles, path},
};

const FILE: &str = "originals.txt";
/// No original face is this large, so a larger file is known to be new without being read.
const MAX_FILE_BYTES: u64 = 512 * 1024;

/// The cards whose regular face has been changed, and whose compact face has not.
pub(super) fn outdated(
    files: &ThemeFiles,
    regular: &CardFiles,
    compact: &CardFiles,
) -> BTreeSet<Card> {
    let folder = compact.values().next().map(|it| path::folder(&it[0]));
    let list = folder.and_then(|folder| files.find(folder, FILE));
    let text = list.and_then(|file| files.read_text(file).ok());
    let is_original = |faces: &CardFiles, card, listed| {
        let bytes =
            (faces.get(&card)).and_then(|it| files.read_within(&it[0], MAX_FILE_BYTES).ok());
        bytes.is_some_and(|bytes| u32::from_str_radix(listed, 16) == Ok(checksum(&bytes)))
    };
    let text = text.unwrap_or_default();
    let outdated = text.lines().filter_map(|line| {
        let mut words = line.split_whitespace();
        let (name, first, second) = (words.next()?, words.next()?, words.next()?);
        let card =
            Card::all().find(|card| name.chars().eq([card.rank.letter(), card.suit.letter()]))?;
        (!is_original(regular, card, first) && is_original(compact, card, second)).then_some(card)
    });
    outdated.collect()
}

/// Git may change a checkout's line ends.
fn checksum(bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    match bytes.contains(&b'\r') {
        true => (bytes.split(|&byte| byte == b'\r')).for_each(|part| hasher.update(part)),
        false => hasher.update(bytes),
    }
    hasher.finalize()
}
