use proptest::prelude::*;
use simple_simon::rules::Board;

use crate::fixtures::{deal, seeded};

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
