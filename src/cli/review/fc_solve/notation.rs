//! The text of a solution: moves in words or in standard notation, and the boards between them.

use super::{FcSolveError, board};
use crate::rules::{Board, COLUMNS};

const HEADER: &str = "-=-=-=";
const UNSOLVED: [&str; 2] = ["I could not solve this game", "Iterations count exceeded"];

/// One thing that a solution says, and where.
pub(super) struct Entry {
    pub line: usize,
    pub text: String,
    pub kind: EntryKind,
}

/// Columns count from 0.
pub(super) enum EntryKind {
    /// The cards may be of mixed suits. Standard notation does not count them.
    Move {
        from: usize,
        to: usize,
        cards: Option<usize>,
    },
    /// The finished suit in this column goes to its foundation.
    Foundation(usize),
    Board(Box<Board>),
}

/// Whether the text is Freecell Solver's. A `from to cards` line never passes for standard notation,
/// as no column number reads as a move in it.
pub(in crate::cli::review) fn is_solution(lines: &[&str]) -> bool {
    let rows = || lines.iter().map(|line| words(line));
    let is_standard = |words: Vec<String>| {
        (without_label(&words).iter()).all(|word| standard_move(word).is_some())
    };
    let has_boards =
        lines.iter().any(|line| is_header(line)) && rows().any(|it| is_foundations(&it));
    has_boards
        || is_unsolved(lines)
        || rows().any(|words| verbose_move(&words).is_some())
        || rows()
            .find(|it| is_meant_as_move(it))
            .is_some_and(is_standard)
}

pub(super) fn parse(lines: &[&str]) -> Result<Vec<Entry>, FcSolveError> {
    if is_unsolved(lines) {
        return Err(FcSolveError::Unsolved);
    }
    let mut entries = Vec::new();
    let mut stray = None;
    // With `-i`, a trace of the search comes before the header.
    let mut next = lines.iter().position(|line| is_header(line)).unwrap_or(0);
    while let Some(text) = lines.get(next) {
        let (line, words) = (next + 1, words(text));
        let not_a_move = |text: &str| FcSolveError::NotAMove {
            line,
            text: text.trim().chars().take(60).collect(),
        };
        let entry = |text: &str, kind| Entry {
            line,
            text: text.trim().into(),
            kind,
        };
        let before = entries.len();
        if let Some((board, height)) = board::parse(&lines[next..]) {
            let board = board.ok_or(FcSolveError::DamagedBoard { line })?;
            entries.push(entry("", EntryKind::Board(Box::new(board))));
            next += height - 1;
        } else if let Some(kind) = verbose_move(&words) {
            entries.push(entry(text, check_stacks(kind, line)?));
        } else if words.len() > 2 && words[0] == "move" {
            return Err(not_a_move(text));
        } else if is_meant_as_move(&words) {
            for word in without_label(&words) {
                let kind = standard_move(word).ok_or_else(|| not_a_move(word))?;
                entries.push(entry(word, kind));
            }
        } else if !entries.is_empty() && !is_decoration(&words) {
            stray.get_or_insert(not_a_move(text));
        }
        // Other text may be a title or a footer, but among the moves it may hide one.
        if let Some(error) = stray.take_if(|_| entries.len() > before) {
            return Err(error);
        }
        next += 1;
    }
    if entries.is_empty() {
        return Err(FcSolveError::NoMoves);
    }
    Ok(entries)
}

/// In lower case, without a `#` comment.
fn words(line: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_whitespace() || ",;\"\u{feff}\u{200b}\0\u{1a}".contains(c);
    let uncommented = line.split('#').next().unwrap_or_default();
    let words = uncommented.split(is_gap).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// Between boards, a move in standard notation is written `Move: 82`.
fn without_label(words: &[String]) -> &[String] {
    match words {
        [label, rest @ ..] if label == "move:" => rest,
        _ => words,
    }
}

fn is_meant_as_move(words: &[String]) -> bool {
    let first = without_label(words).first();
    first.is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()))
}

fn is_unsolved(lines: &[&str]) -> bool {
    (lines.iter()).any(|line| UNSOLVED.iter().any(|start| line.starts_with(start)))
}

fn is_header(line: &str) -> bool {
    line.trim_start().starts_with(HEADER)
}

fn is_foundations(words: &[String]) -> bool {
    let is_label = |word: &String| word == "foundations:" || word.starts_with("h-");
    words.first().is_some_and(is_label)
}

/// A rule, a Markdown fence, or a line that only introduces a board.
fn is_decoration(words: &[String]) -> bool {
    let is_rule = |word: &String| word.chars().all(|c| "-=`".contains(c));
    words.iter().all(is_rule) || is_foundations(words) || words == ["freecells:"]
}

fn verbose_move(words: &[String]) -> Option<EntryKind> {
    let sentence = words.join(" ");
    let rest = sentence.strip_prefix("move ")?;
    if let Some(rest) = rest.strip_prefix("the sequence on top of stack ") {
        let stack = rest.strip_suffix(" to the foundations")?;
        return Some(EntryKind::Foundation(stack.parse().ok()?));
    }
    let (cards, stacks) =
        (rest.split_once(" cards from stack ")).or_else(|| rest.split_once(" card from stack "))?;
    let (from, to) = stacks.split_once(" to stack ")?;
    Some(EntryKind::Move {
        from: from.parse().ok()?,
        to: to.parse().ok()?,
        cards: Some(if cards == "a" { 1 } else { cards.parse().ok()? }),
    })
}

fn check_stacks(kind: EntryKind, line: usize) -> Result<EntryKind, FcSolveError> {
    let stack = match kind {
        EntryKind::Move { from, to, .. } => from.max(to),
        EntryKind::Foundation(stack) => stack,
        EntryKind::Board(_) => 0,
    };
    if stack >= COLUMNS {
        return Err(FcSolveError::NoSuchStack { line, stack });
    }
    Ok(kind)
}

/// `82` and `610` name two columns, from 1; `26vc` adds a count in hexadecimal. In `4h`, a move
/// to the foundations, the column counts from 0.
fn standard_move(word: &str) -> Option<EntryKind> {
    if let [stack @ b'0'..=b'9', b'h'] = word.as_bytes() {
        return Some(EntryKind::Foundation(usize::from(stack - b'0')));
    }
    let (from, rest) = split_column(word.as_bytes())?;
    let (to, rest) = split_column(rest)?;
    let cards = match rest {
        [] => None,
        &[b'v', count] => Some(char::from(count).to_digit(16)? as usize),
        _ => return None,
    };
    Some(EntryKind::Move { from, to, cards })
}

fn split_column(word: &[u8]) -> Option<(usize, &[u8])> {
    match word {
        [b'1', b'0', rest @ ..] => Some((9, rest)),
        [digit @ b'1'..=b'9', rest @ ..] => Some((usize::from(digit - b'1'), rest)),
        _ => None,
    }
}
