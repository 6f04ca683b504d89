//! The fixtures are the output of Freecell Solver 5.0.0, run as `fc-solve -g simple_simon`.

use crate::{
    cli::review::move_file,
    rules::{Board, Move},
};

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/fixtures/fc-solve/", $name))
    };
}

/// With `-m`.
const WORDS: &str = fixture!("deal-116-words.txt");
/// With `-m -sn`.
const STANDARD: &str = fixture!("deal-116-standard.txt");
/// With `-m -snx`.
const EXTENDED: &str = fixture!("deal-116-extended.txt");
const ENDING: &str = fixture!("ending.board");
/// With no option.
const BOARDS: &str = fixture!("ending-boards.txt");
/// With `-p -t -sam -sn`.
const BOARDS_AND_MOVES: &str = fixture!("ending-boards-and-moves.txt");

fn deal_116() -> Board {
    Board::deal("116".parse().unwrap())
}

fn read(text: &str, start: &Board) -> Result<Vec<Move>, String> {
    move_file::parse(text.as_bytes(), start).map_err(|error| error.to_string())
}

fn assert_refused(text: &str, start: &Board, cause: &str) {
    let message = read(text, start).unwrap_err();
    assert!(message.contains(cause), "no {cause:?} in {message:?}");
}

#[test]
fn a_solution_becomes_single_moves_that_win() {
    let mut board = deal_116();
    let moves = read(WORDS, &board).unwrap();
    assert_eq!(moves[..2], [Move::new(0, 3, 2), Move::new(7, 1, 2)]);
    assert!(moves.len() > WORDS.matches("cards from").count());
    moves.iter().for_each(|&step| board.play(step).unwrap());
    assert!(board.is_won());
}

#[test]
fn every_notation_gives_the_same_moves() {
    let expected = read(WORDS, &deal_116()).unwrap();
    let only = |text: &str, keep: fn(&&str) -> bool| -> String {
        text.split_inclusive('\n').filter(keep).collect()
    };
    for text in [
        STANDARD.into(),
        EXTENDED.into(),
        only(EXTENDED, |line| line.starts_with(char::is_numeric)),
        only(WORDS, |line| line.contains("cards from")),
        format!("Deal 116\n```\n{}```\nEnjoy", WORDS.replace('\n', "\r\n")),
        format!("Iteration: 0\n: AD QS\n\n{STANDARD}"),
    ] {
        assert_eq!(read(&text, &deal_116()).as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn boards_are_read_with_or_without_moves() {
    let expected = [(9, 1, 4), (1, 8, 5), (5, 8, 11), (8, 4, 12)];
    let expected = expected.map(|(from, to, cards)| Move::new(from, to, cards));
    for text in [BOARDS, BOARDS_AND_MOVES] {
        assert_eq!(read(text, &ENDING.parse().unwrap()).unwrap(), expected);
        assert_refused(text, &deal_116(), "starts from another board");
    }
}

#[test]
fn a_count_that_standard_notation_leaves_open_is_not_guessed() {
    let hearts = "KH QH JH TH 9H 8H 7H 6H 5H 4H";
    let spades = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S";
    let board = format!("{hearts}\n{spades} 3H 2S AS\n2H AH\n{}", ":\n".repeat(7));
    let board: Board = board.parse().unwrap();
    assert_refused("24", &board, "line 1: \"24\" does not say how many");
    // With 3H or without it, 2S and AS can go back to column 2, onto 3S or onto 3H.
    assert_refused("24 42", &board, "\"24\" does not say how many");
    // Only if 3H went along can column 4 go onto 4H.
    let moves = read("24 41", &board).unwrap();
    assert_eq!(moves[1], Move::new(1, 3, 1));
    let moves = read("24 35v2", &board).unwrap();
    assert_eq!(moves, [Move::new(1, 3, 1), Move::new(2, 4, 2)]);
}

#[test]
fn a_bad_solution_names_its_line_and_cause() {
    let second = "Move 2 cards from stack 7 to stack 1";
    for (typed, cause) in [
        ("Move 2 cards from stack 7 to stack 10", "no stack 10"),
        ("Move 2 cards from stack 7", "is not one of Freecell"),
        ("oops", "\"oops\" is not one of Freecell"),
        ("8 2 2", "\"8\" is not one of Freecell"),
        (
            "Move 2 cards from stack 7 to stack 2",
            "column 8 to column 3",
        ),
        ("Move 99 cards from stack 7 to stack 1", "no such cards"),
    ] {
        let text = WORDS.replacen(second, typed, 1);
        assert_refused(&text, &deal_116(), cause);
        assert_refused(&text, &deal_116(), "line 7: ");
    }
    let ending = ENDING.parse().unwrap();
    for (text, cause) in [
        ("I could not solve this game.", "found no solution"),
        ("102 29 91vd 0h", "\"91vd\" plays on with a finished suit"),
        (
            &BOARDS.replacen("5D", "5X", 1),
            "line 6: this board is damaged",
        ),
        (&BOARDS_AND_MOVES.replace("102", "101"), "does not follow"),
        (&"101v4 110v4 ".repeat(10_001), "at most 20000 moves"),
    ] {
        assert_refused(text, &ending, cause);
    }
}
