//! Seeded fuzzing of board text, with boards that no deal leads to, spelt in every accepted way.
//!
//! `SIMPLE_SIMON_FUZZ=N` runs N cases of each in place of 200.

use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus as Random,
    seq::{IndexedRandom, SliceRandom},
};
use simple_simon::{
    rules::{Board, COLUMNS, Card, Rank, Suit},
    solver::{Budget, Verdict, solve},
};

fn cases() -> impl Iterator<Item = (u64, Random)> {
    let cases = std::env::var("SIMPLE_SIMON_FUZZ").map_or(200, |cases| cases.parse().unwrap());
    (0..cases).map(|seed| (seed, Random::seed_from_u64(seed)))
}

/// Some suits, cut into runs of any length and thrown into some of the columns.
fn any_board(random: &mut Random) -> Board {
    let mut runs = Vec::new();
    for suit in Suit::ALL {
        if random.random_bool(0.8) {
            let cards: Vec<Card> = Rank::all().rev().map(|rank| Card { rank, suit }).collect();
            let length = *[1, 1, 2, 5, 13].choose(random).unwrap();
            runs.extend(cards.chunks(length).map(<[Card]>::to_vec));
        }
    }
    runs.shuffle(random);
    let mut columns: [Vec<Card>; COLUMNS] = Default::default();
    let used = random.random_range(1..=COLUMNS);
    for run in runs {
        columns[random.random_range(0..used)].extend(run);
    }
    columns.shuffle(random);
    Board::from_columns(columns).unwrap()
}

fn any_spelling(board: &Board, random: &mut Random) -> Vec<u8> {
    let mut one_of = |choices: &[&str]| choices.choose(random).unwrap().to_string();
    let end = one_of(&["\n", "\r\n", "\r", "\n\n", " # AS\n", ";;\r\n"]);
    let mut text = one_of(&["", "\u{feff}"]);
    text += &one_of(&[
        "",
        "My game",
        "Foundations: H-0",
        "# KS",
        "Stuck with the 7H",
    ]);
    text += &end;
    for column in board.columns() {
        text += &one_of(if column.is_empty() {
            &[":"]
        } else {
            &["", " ", ": "]
        });
        for card in column {
            let rank = card.rank.letter().to_string();
            text += &one_of(&[&rank, &rank.to_lowercase(), &rank.replace('T', "10")]);
            text += &one_of(match card.suit {
                Suit::Clubs => &["C", "c", "♣", "♧", "♣\u{fe0f}"],
                Suit::Diamonds => &["D", "d", "♦", "♢", "♦\u{fe0f}"],
                Suit::Hearts => &["H", "h", "♥", "♡", "❤\u{fe0f}"],
                Suit::Spades => &["S", "s", "♠", "♤", "♠\u{fe0f}"],
            });
            text += &one_of(&[" ", "  ", ",", ", ", ";", "\t", "\u{a0}"]);
        }
        text += &end;
    }
    text += &one_of(&["", "```", "Any ideas?"]);
    match random.random_range(0..6) {
        0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}

fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    let at = random.random_range(0..=bytes.len());
    let span = at..bytes.len().min(at + random.random_range(1..12));
    match random.random_range(0..6) {
        0 => bytes.truncate(at),
        1 => _ = bytes.drain(span),
        2 => _ = bytes.splice(at..at, bytes[span].repeat(1 << random.random_range(0..14))),
        3 => bytes[span].reverse(),
        4 => bytes.insert(at, *b"\n\r:#, \0\"1".choose(random).unwrap()),
        _ => bytes.insert(at, random.random()),
    }
}

#[test]
fn any_board_is_read_in_any_spelling() {
    for (seed, mut random) in cases() {
        let board = any_board(&mut random);
        let file = any_spelling(&board, &mut random);
        let shown = file.escape_ascii();
        assert_eq!(Board::from_bytes(&file), Ok(board), "case {seed}: {shown}");
    }
}

#[test]
fn any_board_is_read_as_pysolfc_exports_it() {
    for (seed, mut random) in cases() {
        let board = any_board(&mut random);
        let founds = ["", "Founds: S-K\n"].choose(&mut random).unwrap();
        let file = format!("{founds}{}", board.to_string().replace(':', ""));
        // Blank lines alone are an empty file, not a game that is won.
        let expected = Some(board).filter(|board| !board.is_won());
        assert_eq!(file.parse().ok(), expected, "case {seed}: {file}");
    }
}

#[test]
fn a_damaged_file_gives_whole_suits_or_a_message_of_one_line() {
    let (mut read, mut refused) = (0, 0);
    for (seed, mut random) in cases() {
        let mut file = any_spelling(&any_board(&mut random), &mut random);
        (0..random.random_range(1..=3)).for_each(|_| damage(&mut file, &mut random));
        match Board::from_bytes(&file) {
            Ok(board) => {
                let mut cards = board.columns().concat();
                cards.extend(Card::all().filter(|card| board.is_finished(card.suit)));
                cards.sort();
                assert_eq!(cards, Vec::from_iter(Card::all()), "case {seed}");
                assert_eq!(board.to_string().parse(), Ok(board), "case {seed}");
                read += 1;
            }
            Err(error) => {
                let message = error.to_string();
                let is_tidy = message.len() < 400 && !message.contains(char::is_control);
                assert!(is_tidy, "case {seed}: {message}");
                refused += 1;
            }
        }
    }
    assert!(read > 0 && refused > 0, "{read} read, {refused} refused");
}

#[test]
fn the_solver_takes_any_board_that_can_be_read() {
    let mut won = 0;
    for (seed, mut random) in cases() {
        let mut board = any_board(&mut random);
        if let Verdict::Winnable(line) = solve(&board, Budget::positions(200), &|| false).verdict {
            let legal = line.into_iter().all(|step| board.play(step).is_ok());
            assert!(legal && board.is_won(), "case {seed}");
            won += 1;
        }
    }
    assert!(won > 0);
}
