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
         write each on a line of its own, and an empty one as a lone \":\" \
         (blank lines count only where they make ten in just one way)"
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
#[derive(Clone)]
struct BoardLine<'a> {
    number: usize,
    words: Vec<&'a str>,
}

impl BoardLine<'_> {
    fn is_prose(&self) -> bool {
        is_prose(&self.words)
    }
}

/// A title may name a card or two; a column with a typing error is still mostly cards.
fn is_prose(words: &[&str]) -> bool {
    let cards = words.iter().filter_map(|word| parse_card(word)).count();
    !words.is_empty() && cards * 2 <= words.len()
}

/// Whether text is meant as a board, even an invalid one. A chat message may name a few cards too.
pub(crate) fn looks_like_board(text: &str) -> bool {
    let lines = text.split(['\n', '\r']).filter_map(words);
    let columns = lines.filter(|words| !is_prose(words));
    columns.flatten().filter_map(parse_card).count() >= 7
}

fn parse(text: &str) -> Result<Board, BoardTextError> {
    let text = text.replace("\r\n", "\n");
    let text: Vec<&str> = text.split_terminator(['\n', '\r']).collect();
    let lines: Vec<BoardLine> = (1..)
        .zip(&text)
        .filter_map(|(number, line)| words(line).map(|words| BoardLine { number, words }))
        .collect();
    let error = match read_columns(without_prose(&lines)) {
        Ok(board) => return Ok(board),
        Err(error) => error,
    };
    let is_short = matches!(error, BoardTextError::TooFewColumns { .. });
    match with_blank_columns(&lines, &text).map(|lines| read_columns(&lines)) {
        // What was passed over as prose may be a mistyped column, which the first error names.
        Some(Err(BoardTextError::Setup(_))) if !is_short => Err(error),
        Some(board) => board,
        None => Err(error),
    }
}

/// Only lines beyond the ten can be a title or a footer, so that a mistyped column is reported.
fn without_prose<'a>(mut lines: &'a [BoardLine<'a>]) -> &'a [BoardLine<'a>] {
    while lines.len() > COLUMNS && lines[0].is_prose() {
        lines = &lines[1..];
    }
    while lines.len() > COLUMNS && lines[lines.len() - 1].is_prose() {
        lines = &lines[..lines.len() - 1];
    }
    lines
}

/// PySolFC writes an empty column as a blank line. People add blank lines around a board too, so
/// they count only where there is just one way to make ten columns with them.
fn with_blank_columns<'a>(lines: &[BoardLine<'a>], text: &[&str]) -> Option<Vec<BoardLine<'a>>> {
    let first = lines.iter().position(|line| !line.is_prose())?;
    let last = lines.iter().rposition(|line| !line.is_prose())?;
    let mut columns = lines[first..=last].to_vec();
    // Text that marks columns with colons does not use blank lines for them.
    if columns
        .iter()
        .any(|line| text[line.number - 1].contains(':'))
    {
        return None;
    }
    let blank = |number: usize| {
        let line = text.get(number.checked_sub(1)?)?;
        let words = Vec::new();
        line.chars()
            .all(is_gap)
            .then_some(BoardLine { number, words })
    };
    let (top, bottom) = (lines[first].number, lines[last].number);
    columns.extend((top..bottom).filter_map(blank));
    let lacking = COLUMNS.checked_sub(columns.len())?;
    let above: Vec<BoardLine> = (0..top).rev().map_while(blank).take(lacking).collect();
    let below: Vec<BoardLine> = (bottom + 1..).map_while(blank).take(lacking).collect();
    columns.extend(above.into_iter().chain(below));
    columns.sort_by_key(|line| line.number);
    (columns.len() == COLUMNS).then_some(columns)
}

fn read_columns(lines: &[BoardLine]) -> Result<Board, BoardTextError> {
    let mut seen_on = [None; 52];
    let mut columns = Vec::new();
    for &BoardLine {
        number: line,
        ref words,
    } in lines
    {
        let mut column = Vec::new();
        for word in words {
            let card = parse_card(word).ok_or_else(|| BoardTextError::UnknownCard {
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

fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;\"\u{feff}\u{200b}\0\u{1a}".contains(c)
}

/// A line's words, or nothing for a line that is not a column.
fn words(line: &str) -> Option<Vec<&str>> {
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
pub(crate) fn parse_card(word: &str) -> Option<Card> {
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
