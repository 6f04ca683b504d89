//! A game's moves as text: a move a line, as `from to cards`, or a solution of Freecell Solver's.

use super::fc_solve::{self, FcSolveError};
use crate::{
    encoding,
    rules::{Board, COLUMNS, Move, Refusal},
};

pub(super) const MAX_BYTES: usize = 1 << 20;
pub(super) const MAX_MOVES: usize = 20_000;
const FIELDS: [&str; 3] = ["from", "to", "cards"];
/// What a spreadsheet writes for a value that it lacks. As a comment, it would hide a move.
const BROKEN_CELLS: [&str; 6] = ["#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!"];

/// Why some text is not a game. Lines count from 1.
#[derive(Debug, thiserror::Error)]
pub(super) enum MoveFileError {
    #[error("the moves are over the limit of 1 MiB")]
    TooLong,
    #[error("line {line}: a game to review has at most {MAX_MOVES} moves")]
    TooManyMoves { line: usize },
    #[error(
        "line {line}: {text:?} is not a move; write three numbers, from to cards, such as 8 6 1"
    )]
    NotAMove { line: usize, text: String },
    #[error("line {line}: there is no column {column}; columns count from 1 to {COLUMNS}")]
    NoSuchColumn { line: usize, column: usize },
    #[error("line {line}: move {number}, {text}, is not legal: {refusal}")]
    Illegal {
        line: usize,
        number: usize,
        text: String,
        refusal: Refusal,
    },
    #[error("line {line}: the game was already won by the move before")]
    AlreadyWon { line: usize },
    #[error(transparent)]
    FcSolve(#[from] FcSolveError),
}

struct MoveLine<'a> {
    number: usize,
    words: Vec<&'a str>,
}

/// Reads a game, and checks each move against the rules.
pub(super) fn parse(bytes: &[u8], start: &Board) -> Result<Vec<Move>, MoveFileError> {
    if bytes.len() > MAX_BYTES {
        return Err(MoveFileError::TooLong);
    }
    let text = encoding::decode(bytes).replace("\r\n", "\n");
    let lines: Vec<&str> = text.split(['\n', '\r']).collect();
    if fc_solve::is_solution(&lines) {
        return Ok(fc_solve::parse(&lines, start)?);
    }
    let lines: Vec<MoveLine> = (1..).zip(lines).filter_map(MoveLine::new).collect();
    // A title, a heading or a footer is passed over, but not a file of nothing else.
    let first = lines.iter().position(|line| !line.is_prose()).unwrap_or(0);
    let end =
        (lines.iter().rposition(|line| !line.is_prose())).map_or(lines.len(), |last| last + 1);
    let heading = lines[..first].iter().rev().find_map(MoveLine::heading);

    let mut board = start.clone();
    let mut moves = Vec::new();
    for row in &lines[first..end] {
        let line = row.number;
        let [from, to, cards] = row.fields(heading).ok_or_else(|| MoveFileError::NotAMove {
            line,
            text: row.words.join(" ").chars().take(40).collect(),
        })?;
        if let Some(&column) = [from, to].iter().find(|n| !(1..=COLUMNS).contains(n)) {
            return Err(MoveFileError::NoSuchColumn { line, column });
        } else if board.is_won() {
            return Err(MoveFileError::AlreadyWon { line });
        } else if moves.len() == MAX_MOVES {
            return Err(MoveFileError::TooManyMoves { line });
        }
        let step = Move::new(from - 1, to - 1, cards);
        board.play(step).map_err(|refusal| MoveFileError::Illegal {
            line,
            number: moves.len() + 1,
            text: format!("{from} {to} {cards}"),
            refusal,
        })?;
        moves.push(step);
    }
    Ok(moves)
}

impl<'a> MoveLine<'a> {
    /// Gives `None` for a blank line, a comment, or a Markdown fence or rule.
    fn new((number, text): (usize, &'a str)) -> Option<Self> {
        let is_gap = |c: char| c.is_whitespace() || ",;|\"\u{feff}\u{200b}\0\u{1a}".contains(c);
        let is_comment = |at: &usize| {
            !BROKEN_CELLS
                .iter()
                .any(|cell| text[*at..].starts_with(cell))
        };
        let comment = text.match_indices('#').map(|(at, _)| at).find(is_comment);
        let words = text[..comment.unwrap_or(text.len())].split(is_gap);
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let is_rule = words
            .iter()
            .all(|word| word.chars().all(|c| "-:=".contains(c)));
        (!is_rule && !words[0].starts_with("```")).then_some(Self { number, words })
    }

    /// A title may hold a number or two; a move with a typing error still starts with one, or is
    /// mostly numbers.
    fn is_prose(&self) -> bool {
        let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
        let numbers = self.words.iter().filter(|word| is_number(word)).count();
        !is_number(self.words[0]) && numbers * 2 <= self.words.len()
    }

    /// The index of each field, if this line is a heading that names them all.
    fn heading(&self) -> Option<[usize; 3]> {
        let place = |name| {
            self.words
                .iter()
                .position(|word| word.eq_ignore_ascii_case(name))
        };
        let [from, to, cards] = FIELDS.map(place);
        Some([from?, to?, cards?])
    }

    fn fields(&self, heading: Option<[usize; 3]>) -> Option<[usize; 3]> {
        let words = match self.words.as_slice() {
            [numbering, rest @ ..] if numbering.ends_with(['.', ')', ':']) && rest.len() == 3 => {
                rest
            }
            words => words,
        };
        let places = heading.filter(|places| places.iter().all(|&place| place < words.len()));
        let places = places.or((words.len() == 3).then_some([0, 1, 2]))?;
        let whole = |word: &str| word.strip_suffix(".0").unwrap_or(word).parse().ok();
        let [from, to, cards] = places.map(|place| whole(words[place]));
        Some([from?, to?, cards?])
    }
}
