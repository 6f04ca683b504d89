use proptest::prelude::*;
use simple_simon::rules::Board;

use crate::fixtures::{board, deal, seeded};

#[test]
fn boards_are_read_as_people_save_them() {
    let plain = deal(1).to_string();
    let symbols = plain
        .replace('C', "♣\u{fe0f}")
        .replace('D', "♢")
        .replace('H', "♥")
        .replace('S', "♤");
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let variants: [Vec<u8>; 15] = [
        plain.replace('T', "10").to_lowercase().into(),
        plain.replace(' ', ", ").into(),
        plain
            .replace(' ', ";")
            .replace('\n', ";;\r\n;;;\r\n")
            .into(),
        plain.replace(' ', "\t").replace('\n', "\r").into(),
        plain.replace('\n', " # a comment\n\n").into(),
        format!(
            "Foundations: H-0 C-0 D-0 S-0\nFreecells:\n: {}",
            plain.trim().replace('\n', "\n: ")
        )
        .into(),
        format!("My game, as it stood\nsecond try\n{plain}").into(),
        format!("KS trap\n{plain}Can this be won?\nThanks").into(),
        format!("```text\n{plain}```\n").into(),
        format!("\u{feff}{plain}").into(),
        [b"Kabale p\xe5 dansk\n", plain.as_bytes()].concat(),
        utf16(&format!("\u{feff}{symbols}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{plain}"), u16::to_be_bytes),
        utf16(&plain, u16::to_le_bytes),
        symbols.into(),
    ];
    for (index, bytes) in variants.iter().enumerate() {
        assert_eq!(Board::from_bytes(bytes), Ok(deal(1)), "variant {index}");
    }
}

#[test]
fn errors_name_the_card_and_the_line() {
    let plain = deal(1).to_string();
    for (text, message) in [
        (plain.replace("9H", "9X"), "line 3: \"9X\" is not a card"),
        (
            format!("Title\n{}", plain.replace("JD", "1D")),
            "line 2: \"1D\" is not a card",
        ),
        (
            format!("Title\n{}", plain.replace("6H", "6X")),
            "line 11: \"6X\" is not a card",
        ),
        (
            plain.replace("6H", "JD"),
            "line 10: JD is already on line 1",
        ),
        (plain.replace("KD 2H", "KD"), "missing from the board: 2H"),
        (
            plain.replace("\n6H", " 6H"),
            "line 9: the board ends after 9 of its ten",
        ),
        (
            plain.replace("KD 2H", "KD\n2H"),
            "line 11: this is an eleventh column",
        ),
        (String::new(), "after 0 of its ten"),
        (plain.clone() + &" ".repeat(65536), "64 KiB"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

/// As PySolFC exports it, but for the line of foundations.
fn with_blank_lines(board: &Board) -> String {
    board.to_string().replace(':', "")
}

#[test]
fn pysolfc_exports_are_read() {
    let export = include_str!("../fixtures/sharing/pysolfc.board");
    let expected = board(
        "QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD/4C 3C 2C/9H 8H///\
         7H KH AH AC TC 9C 8C 7C 6C 5C 4H 3H 2H//KC QC JC/KD QH JH TH/6H 5H",
    );
    for text in [
        export.into(),
        export.trim().into(),
        export.replace('\n', "\r\n"),
        export.replace("Founds: S-K\n", ""),
        format!("My game\n\n{export}\n\nCan it be won?\n"),
        format!("A\nlong\ntitle\n```\n{export}```"),
    ] {
        assert_eq!(text.parse(), Ok(expected.clone()), "{text}");
    }
    let error = export.replace("9H", "9C").parse::<Board>().unwrap_err();
    assert_eq!(error.to_string(), "line 7: 9C is already on line 4");
}

#[test]
fn blank_lines_are_columns_only_where_that_leaves_no_doubt() {
    let spades = "AS 2S 3S 4S 5S 6S/7S 8S 9S TS JS QS KS";
    let [left, middle, right] =
        ["", "////", "////////"].map(|gap| board(&format!("{gap}{spades}")));
    for (text, expected) in [
        (with_blank_lines(&left) + "\n\n", left.clone()),
        (with_blank_lines(&middle), middle.clone()),
        (format!("\n\n{}", with_blank_lines(&right)), right),
    ] {
        assert_eq!(text.parse(), Ok(expected), "{text}");
    }
    for text in [
        with_blank_lines(&middle) + "\n",
        with_blank_lines(&middle).trim().into(),
        with_blank_lines(&left).replacen('\n', &"\n".repeat(10), 1),
        middle.to_string().replacen(':', "", 1),
        "\n".repeat(10),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains("blank lines count only"), "{text}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_damaged_board_is_refused_or_still_whole(at in 0..156usize, byte: u8) {
        let mut bytes = deal(1).to_string().into_bytes();
        bytes[at] = byte;
        if let Ok(board) = Board::from_bytes(&bytes) {
            prop_assert_eq!(board, deal(1));
        }
    }
}
