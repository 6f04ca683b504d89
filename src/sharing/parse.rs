//! Telling what a link, a paste or a file holds.

use chrono::NaiveDate;

use super::{MAX_BYTES, MAX_MOVES, Shared, link, record};
use crate::{
    encoding,
    rules::{Board, BoardTextError, Card, SetupError, looks_like_board},
};

/// What may stand before a deal's name, in the game's languages.
const DEAL_WORDS: [&str; 2] = ["deal", "kabale"];

/// Quotation marks that may stand around a deal's name.
const QUOTES: &str = "\"'`*“”\u{200b}\u{feff}";

/// What a link, a paste or a file holds.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "one arrives at a time")]
pub(crate) enum SharedItem {
    Game(Shared),
    /// The daily deal of a date, which may be still to come.
    Daily(NaiveDate),
}

/// Why there is nothing to open. Lines and moves count from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum SharingError {
    #[error("a shared game has at most 64 KiB and {MAX_MOVES} moves")]
    TooLarge,
    /// The text holds no deal, position or game, or holds several that differ.
    #[error("this is not one deal, position or game")]
    NotAGame,
    #[error("there is no such deal")]
    BadDeal,
    #[error("the game was cut short or changed on its way; ask for it again")]
    Damaged,
    #[error("the game comes from a newer version of Simple Simon")]
    Newer,
    /// An invalid board. With only `line`, that line has a word that is not a card. With both, it
    /// repeats `card`. With only `card`, that card is missing. With neither, the columns are not
    /// ten.
    #[error("{}", describe_bad_board(*.line, *.card))]
    BadBoard {
        line: Option<usize>,
        card: Option<Card>,
    },
    #[error("move {number} is not legal")]
    IllegalMove { number: usize },
}

fn describe_bad_board(line: Option<usize>, card: Option<Card>) -> String {
    match (line, card) {
        (Some(line), None) => format!("line {line} of the board has a word that is not a card"),
        (Some(line), Some(card)) => format!("line {line} of the board repeats {card}"),
        (None, Some(card)) => format!("{card} is missing from the board"),
        (None, None) => "a board has ten columns; write an empty one as a lone \":\"".into(),
    }
}

impl From<BoardTextError> for SharingError {
    fn from(error: BoardTextError) -> Self {
        let (line, card) = match error {
            BoardTextError::TooLong => return Self::TooLarge,
            BoardTextError::UnknownCard { line, .. } => (Some(line), None),
            BoardTextError::Duplicate { line, card, .. } => (Some(line), Some(card)),
            BoardTextError::Setup(SetupError::Missing(cards)) => (None, cards.first().copied()),
            BoardTextError::Setup(SetupError::Duplicate(_))
            | BoardTextError::TooManyColumns { .. }
            | BoardTextError::TooFewColumns { .. } => (None, None),
        };
        Self::BadBoard { line, card }
    }
}

/// Reads a game record, board text, a link or a deal's name, and replays it through the rules.
pub(crate) fn read(bytes: &[u8]) -> Result<SharedItem, SharingError> {
    if bytes.len() > MAX_BYTES {
        return Err(SharingError::TooLarge);
    }
    let text = unquoted(&encoding::decode(bytes));
    if let Some(game) = only(record::find(&text))? {
        return Ok(SharedItem::Game(game));
    }
    // A board comes before a link, which may only say where the board is from.
    match text.parse::<Board>() {
        Ok(board) => return Ok(SharedItem::Game(Shared::of_position(board))),
        Err(error) if looks_like_board(&text) => return Err(error.into()),
        Err(_) => {}
    }
    only(link::find(&text))?.map_or_else(|| named_deal(&text), Ok)
}

/// Removes the marks that mail and chat put before quoted lines.
fn unquoted(text: &str) -> String {
    let lines = text.split_inclusive(['\n', '\r']);
    lines
        .map(|line| line.trim_start_matches(['>', ' ', '\t']))
        .collect()
}

/// The one item found, if any. Repeats are fine, as a reply may quote them; items that differ are
/// an error.
fn only<T: PartialEq>(
    mut found: impl Iterator<Item = Result<T, SharingError>>,
) -> Result<Option<T>, SharingError> {
    let first = found.next().transpose()?;
    for other in found {
        if Some(other?) != first {
            return Err(SharingError::NotAGame);
        }
    }
    Ok(first)
}

/// The whole text must be the name: a number in a sentence could be anything.
fn named_deal(text: &str) -> Result<SharedItem, SharingError> {
    let text = text.to_lowercase();
    let text = text.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(c));
    let text = text.trim_end_matches(['.', '!', '?']);
    let name = DEAL_WORDS.iter().find_map(|word| text.strip_prefix(word));
    let name = name
        .unwrap_or(text)
        .trim_start_matches([':', ' ', '\u{a0}']);
    let number = name.trim_start_matches("pysol").trim_start_matches('-');
    match name.parse() {
        Ok(deal) => Ok(SharedItem::Game(Shared::of_deal(deal))),
        Err(_) if !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit()) => {
            Err(SharingError::BadDeal)
        }
        Err(_) => Err(SharingError::NotAGame),
    }
}
