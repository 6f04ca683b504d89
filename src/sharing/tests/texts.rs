use super::*;
use crate::rules::parse_card;

fn records() -> impl Iterator<Item = (Shared, &'static str)> {
    let games = pinned().into_iter().filter(|row| !row.0.moves.is_empty());
    games.map(|(game, text, _)| (game, text))
}

fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("> > {line}\r\n")).collect()
}

#[test]
fn a_record_survives_chat_and_mail() {
    for (game, text) in records() {
        for text in [
            text.replace('\n', " "),
            quoted(&text.replace(' ', "\n").replace('-', "-\n")),
            format!("My Simple Simon game record, in 61 moves:\n```\n{text}```\nYours, 7H"),
            format!("{text}\nOn Monday you wrote:\n{}", quoted(text)),
            text.to_lowercase().replace('-', "–").replace(' ', "\u{a0}"),
            text.replace("TC", "10♣\u{fe0f}").replace("QD", "Q♦"),
        ] {
            assert_eq!(opened(&text).as_ref(), Ok(&game), "{text}");
        }
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(&utf16), Ok(SharedItem::Game(game)));
    }
}

#[test]
fn a_record_that_has_lost_its_end_or_a_line_is_refused() {
    for (_, text) in records() {
        for end in 0..text.trim_end().len() {
            assert!(opened(&text[..end]).is_err(), "{}", &text[..end]);
        }
        for line in text.lines() {
            let text = text.replacen(&format!("{line}\n"), "", 1);
            assert!(opened(&text).is_err(), "{text}");
        }
    }
}

#[test]
fn a_faulty_record_says_what_is_wrong() {
    let text = win().text();
    let illegal = |number| SharingError::IllegalMove { number };
    for (right, wrong, error) in [
        ("8C-9C", "8C-6H", illegal(2)),
        ("2S-3D", "2D-3D", illegal(3)),
        ("8D-8 ", "8D-11 ", illegal(5)),
        ("8D-8 ", "8X-8 ", SharingError::Damaged),
        ("68", "67", SharingError::Damaged),
        ("68", "18446744073709551615", SharingError::Damaged),
        ("Deal: 1", "Deal: 0", SharingError::BadDeal),
        ("Deal: 1", "Format: 2", SharingError::Newer),
    ] {
        assert_eq!(opened(&text.replace(right, wrong)), Err(error), "{wrong}");
    }
    let two = text + fixture!("sharing/pysol-game.txt");
    assert_eq!(opened(&two), Err(SharingError::NotAGame));
}

#[test]
fn a_board_is_read_quoted_exported_or_under_a_link() {
    let (text, export) = (position().text(), fixture!("sharing/pysolfc.board"));
    for text in [
        quoted(&text),
        quoted(export),
        export.into(),
        format!("From https://example.org/?deal=1\n{text}"),
    ] {
        assert_eq!(opened(&text), Ok(position()), "{text}");
    }
}

#[test]
fn a_faulty_board_names_the_line_and_the_card() {
    let text = quoted(&format!("From ?deal=1\n{}", position().text()));
    for (right, wrong, line, card) in [
        ("3C", "3X", Some(3), ""),
        ("9H", "3C", Some(4), "3C"),
        ("9H ", "", None, "9H"),
        ("9H ", "9H\n", None, ""),
    ] {
        let card = parse_card(card);
        let error = SharingError::BadBoard { line, card };
        assert_eq!(opened(&text.replace(right, wrong)), Err(error), "{wrong}");
    }
}

#[test]
fn a_number_is_a_deal_only_when_it_is_all_there_is() {
    for text in ["24", " #24\r\n", "> 24", "Deal 24.", "kabale: 24", "\"24\""] {
        assert_eq!(opened(text), Ok(deal("24")), "{text}");
    }
    for text in ["0", "-24", "Deal 2147483648", "pysol0"] {
        assert_eq!(opened(text), Err(SharingError::BadDeal), "{text}");
    }
    for text in [
        "",
        "Deal",
        "Deal 24, 61 moves",
        "24 61",
        "2.461",
        ".24",
        "$24",
        "24%",
        "24\n61",
        "Game 2400240",
        "Put the 7H on the 8S",
        "https://example.org/24",
    ] {
        assert_eq!(opened(text), Err(SharingError::NotAGame), "{text}");
    }
}
