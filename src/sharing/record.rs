//! A game record: a whole game as text for people.
//!
//! Only its words count, not its lines or punctuation, so mail and chat may wrap and quote it.

use super::{MAX_MOVES, Shared, SharingError};
use crate::rules::{Board, COLUMNS, Card, Move, parse_card};

const TITLE: &str = "Simple Simon game record";
/// What can follow the title. A later format will start with `format` and its number.
const OPENINGS: [&str; 3] = ["deal", "board", "format"];
/// Short enough that a line can be quoted a few times before mail wraps it.
const MOVES_PER_LINE: usize = 10;

type Tokens<'a> = &'a [&'a str];

/// Where a card is moved to.
#[derive(Clone, Copy)]
enum Destination {
    Card(Card),
    Column(usize),
}

pub(super) fn write(game: &Shared) -> String {
    let mut lines = vec![TITLE.to_owned()];
    match game.deal {
        Some(deal) => lines.push(format!("Deal: {deal}")),
        None => {
            lines.push("Board:".into());
            for (number, column) in (1..).zip(game.start.columns()) {
                let cards: String = column.iter().map(|card| format!(" {card}")).collect();
                lines.push(format!("{number}:{cards}"));
            }
        }
    }
    lines.push(format!("Moves: {}", game.moves.len()));
    let mut board = game.start.clone();
    let moves = game.moves.iter();
    let moves: Vec<String> = moves.map_while(|&step| play(&mut board, step)).collect();
    lines.extend(moves.chunks(MOVES_PER_LINE).map(|line| line.join(" ")));
    lines.join("\n") + "\nEnd\n"
}

/// Makes a move, and names it: `9C-TC` onto a card, `9C-4` into an empty column.
fn play(board: &mut Board, step: Move) -> Option<String> {
    let card = board.check_lift(step.from, step.cards).ok()?;
    let name = match board.column(step.to).last() {
        Some(onto) => format!("{card}-{onto}"),
        None => format!("{card}-{}", step.to + 1),
    };
    board.play(step).ok().map(|()| name)
}

/// The game of each record in some text.
pub(super) fn find(text: &str) -> impl Iterator<Item = Result<Shared, SharingError>> {
    let is_gap = |c: char| !c.is_alphanumeric() && !"♣♧♦♢♥♡❤♠♤".contains(c);
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    (0..words.len()).filter_map(move |start| {
        let record = (TITLE.split(' ')).try_fold(&words[start..], after)?;
        let opens = |opening| after(record, opening).is_some();
        OPENINGS.into_iter().any(opens).then(|| read(record))
    })
}

/// The words after the first, if that is the `expected` one.
fn after<'a>(words: Tokens<'a>, expected: &str) -> Option<Tokens<'a>> {
    let (first, rest) = words.split_first()?;
    first.eq_ignore_ascii_case(expected).then_some(rest)
}

/// Reads what follows the title.
fn read(words: Tokens) -> Result<Shared, SharingError> {
    if after(words, "format").is_some() {
        return Err(SharingError::Newer);
    }
    let (mut game, words) = match after(words, "deal") {
        Some([name, rest @ ..]) => {
            let deal = name.parse().map_err(|_| SharingError::BadDeal)?;
            (Shared::of_deal(deal), rest)
        }
        _ => read_board(words).ok_or(SharingError::Damaged)?,
    };
    let moves = read_moves(words).ok_or(SharingError::Damaged)?;
    if moves.len() > MAX_MOVES {
        return Err(SharingError::TooLarge);
    }
    let mut board = game.start.clone();
    for (number, (card, target)) in (1..).zip(moves) {
        let played = locate(&board, card, target).filter(|&step| board.play(step).is_ok());
        game.moves
            .push(played.ok_or(SharingError::IllegalMove { number })?);
    }
    Ok(game)
}

fn read_board(words: Tokens) -> Option<(Shared, Tokens)> {
    let mut words = after(words, "board")?;
    let mut columns: [Vec<Card>; COLUMNS] = Default::default();
    for (number, column) in (1..).zip(&mut columns) {
        words = after(words, &number.to_string())?;
        column.extend(words.iter().map_while(|word| parse_card(word)));
        words = &words[column.len()..];
    }
    let board = Board::from_columns(columns).ok()?;
    Some((Shared::of_position(board), words))
}

/// Reads the moves. Their count and the closing word reveal a record that has lost a line or its
/// end.
fn read_moves(words: Tokens) -> Option<Vec<(Card, Destination)>> {
    let (count, words) = after(words, "moves")?.split_first()?;
    let (moves, rest) = words.split_at_checked(count.parse::<usize>().ok()?.checked_mul(2)?)?;
    after(rest, "end")?;
    let target = |word: &str| match parse_card(word) {
        Some(card) => Some(Destination::Card(card)),
        None => Some(Destination::Column(
            word.parse::<usize>().ok()?.checked_sub(1)?,
        )),
    };
    (moves.chunks(2))
        .map(|pair| Some((parse_card(pair[0])?, target(pair[1])?)))
        .collect()
}

/// The move of a card and all that lies on it, legal or not.
fn locate(board: &Board, card: Card, target: Destination) -> Option<Move> {
    let mut columns = board.columns().iter();
    let from = columns.clone().position(|column| column.contains(&card))?;
    let above = (board.column(from).iter().rev()).position(|&other| other == card)?;
    let to = match target {
        Destination::Card(onto) => columns.position(|column| column.last() == Some(&onto))?,
        Destination::Column(column) => column,
    };
    Some(Move::new(from, to, above + 1))
}
