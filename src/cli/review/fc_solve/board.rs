//! The boards that Freecell Solver prints between moves.

use crate::rules::{Board, COLUMNS, Card, parse_card};

/// The characters that a column takes when the columns stand side by side.
const COLUMN_WIDTH: usize = 4;

/// The board that starts on the first line, if one does, and how many lines it takes.
/// The board is `None` if it is damaged.
pub(super) fn parse(lines: &[&str]) -> Option<(Option<Board>, usize)> {
    let is_column = |line: &&&str| line.trim_start().starts_with(':');
    let height = lines.iter().take_while(is_column).count();
    if height > 0 {
        return Some((lines[..height].join("\n").parse().ok(), height));
    }
    let (rule, rest) = lines.split_first()?;
    rule.split_whitespace().eq(["--"; COLUMNS]).then(|| {
        let is_row = |line: &&&str| line.contains(char::is_alphanumeric);
        let rows = &rest[..rest.iter().take_while(is_row).count()];
        (side_by_side(rows), 1 + rows.len())
    })
}

/// The default form, with a column under each `--`. With `-p`, the form is our board text.
fn side_by_side(rows: &[&str]) -> Option<Board> {
    let mut columns: [Vec<Card>; COLUMNS] = Default::default();
    for row in rows {
        for (column, cell) in columns.iter_mut().zip(row.as_bytes().chunks(COLUMN_WIDTH)) {
            match str::from_utf8(cell).ok()?.trim() {
                "" => {}
                word => column.push(parse_card(word)?),
            }
        }
    }
    Board::from_columns(columns).ok()
}
