//! Board text: Freecell Solver's format, and what people make of it when they type and paste.

use std::{fmt, str::FromStr};

use super::{Board, COLUMNS, Card, Rank, SetupError, Suit};

/// Board text longer than this is refused.
pub const MAX_BOARD_BYTES: usize = 64 * 1024;

/// Why some text is not a board. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum BoardTextError {
    #[error("the board is over the limit of 64 KiB")]
    TooLong,
    #[error("line {line}: {word:?} is not a card; cards look like AS, 7D or TH")]
    UnknownCard { line: usize, word: String },
    #[error("line {line}: {card} is already on line {first_line}")]
    Duplicate {
        line: usize,
        card: Card,
        first_line: usize,
    },
    #[error("line {line}: this is an eleventh column, and a board has ten")]
    TooManyColumns { line: usize },
    #[error(
        "line {line}: the board ends after {found} of its ten columns; \
         write each on a line of its own, and an empty one as a lone \":\""
    )]
    TooFewColumns { line: usize, found: usize },
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl Board {
    /// Reads board text as it is saved in a file: UTF-8 or UTF-16, with or without a mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BoardTextError> {
        if bytes.len() > MAX_BOARD_BYTES {
            return Err(BoardTextError::TooLong);
        }
        parse(&crate::encoding::decode(bytes))
    }
}

impl FromStr for Board {
    type Err = BoardTextError;

    fn from_str(text: &str) -> Result<Self, BoardTextError> {
        Self::from_bytes(text.as_bytes())
    }
}

impl TryFrom<String> for Board {
    type Error = BoardTextError;

    fn try_from(text: String) -> Result<Self, BoardTextError> {
        text.parse()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for column in self.columns() {
            let names: Vec<String> = column.iter().map(Card::to_string).collect();
            let line = names.join(" ");
            writeln!(f, "{}", if line.is_empty() { ":" } else { &line })?;
        }
        Ok(())
    }
}

/// A line that may be a column.
struct Line<'a> {
    number: usize,
    words: Vec<&'a str>,
}

impl Line<'_> {
    fn is_prose(&self) -> bool {
        is_prose(&self.words)
    }
}

/// A title may name a card or two; a column with a typing error is still mostly cards.
fn is_prose(words: &[&str]) -> bool {
    let cards = words.iter().filter_map(|word| card(word)).count();
    !words.is_empty() && cards * 2 <= words.len()
}

/// Whether text is meant as a board, if a faulty one. A message may name a few cards too.
pub(crate) fn looks_like_board(text: &str) -> bool {
    let lines = text.split(['\n', '\r']).filter_map(words);
    let columns = lines.filter(|words| !is_prose(words));
    columns.flatten().filter_map(card).count() >= 7
}

fn parse(text: &str) -> Result<Board, BoardTextError> {
    let text = text.replace("\r\n", "\n");
    let mut lines: Vec<Line> = (1..)
        .zip(text.split(['\n', '\r']))
        .filter_map(|(number, line)| words(line).map(|words| Line { number, words }))
        .collect();
    // Only lines beyond the ten can be a title or a footer, so that a mistyped column is reported.
    let spare = lines.len().saturating_sub(COLUMNS);
    let titles = lines.iter().take_while(|line| line.is_prose()).count();
    lines.drain(..titles.min(spare));
    while lines.len() > COLUMNS && lines.last().is_some_and(Line::is_prose) {
        lines.pop();
    }

    let mut seen_on = [None; 52];
    let mut columns = Vec::new();
    for &Line {
        number: line,
        ref words,
    } in &lines
    {
        let mut column = Vec::new();
        for word in words {
            let card = card(word).ok_or_else(|| BoardTextError::UnknownCard {
                line,
                word: word.chars().take(24).collect(),
            })?;
            if let Some(first_line) = seen_on[card.index()].replace(line) {
                return Err(BoardTextError::Duplicate {
                    line,
                    card,
                    first_line,
                });
            }
            column.push(card);
        }
        if columns.len() == COLUMNS {
            return Err(BoardTextError::TooManyColumns { line });
        }
        columns.push(column);
    }
    let too_few = BoardTextError::TooFewColumns {
        line: lines.last().map_or(1, |line| line.number),
        found: columns.len(),
    };
    Ok(Board::from_columns(
        columns.try_into().map_err(|_| too_few)?,
    )?)
}

/// A line's words, or nothing for a line that is not a column.
fn words(line: &str) -> Option<Vec<&str>> {
    let is_gap = |c: char| c.is_whitespace() || ",;\"\u{feff}\u{200b}\0\u{1a}".contains(c);
    let line = line.split('#').next()?.trim_matches(is_gap);
    let label = line
        .split_once(':')
        .map(|(label, _)| label.trim().to_lowercase());
    if line.is_empty()
        || line.starts_with("```")
        || matches!(
            label.as_deref(),
            Some("foundations" | "founds" | "freecells" | "fc")
        )
    {
        return None;
    }
    let cards = line.strip_prefix(':').unwrap_or(line);
    Some(
        cards
            .split(is_gap)
            .filter(|word| !word.is_empty())
            .collect(),
    )
}

/// The card that a word names, in any of the accepted spellings.
pub(crate) fn card(word: &str) -> Option<Card> {
    // Emoji suits are the plain ones followed by a variation selector.
    let mut letters = word.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).chars();
    let suit = match letters.next_back()?.to_ascii_uppercase() {
        'C' | '♣' | '♧' => Suit::Clubs,
        'D' | '♦' | '♢' => Suit::Diamonds,
        'H' | '♥' | '♡' | '❤' => Suit::Hearts,
        'S' | '♠' | '♤' => Suit::Spades,
        _ => return None,
    };
    let letter = match letters.as_str().as_bytes() {
        b"10" => 'T',
        [letter] => char::from(letter.to_ascii_uppercase()),
        _ => return None,
    };
    let rank = Rank::all().find(|rank| rank.letter() == letter)?;
    Some(Card { rank, suit })
}
