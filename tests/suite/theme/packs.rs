//! Packs as they are found: names read as a set, and nothing dropped or guessed without a word.

use std::fs;

use simple_simon::rules::Card;

use super::{formats::spell, workshop::*};

const INHERIT: &str = "inherit = 'classic'\n";

#[track_caller]
fn assert_read(name: impl Fn(Card) -> String) {
    let (shop, example) = (Workshop::new(), name(card("QH")));
    shop.write_all(&example, deck(name));
    shop.assert_right_cards(&example);
}

#[test]
fn words_that_every_name_shares_are_passed_over() {
    for style in [
        "deck7_{r}{S}.png",
        "{R}{S}_large.svg",
        "mydeck{r}{s}big.png",
        "{r}{S}.png.png",
        "{R}{S} (1).png",
        "Scan {word} of {suit}s 300dpi.png",
    ] {
        assert_read(|card| spell(style, card));
    }
    assert_read(|card| spell(&format!("{}_{{word}}_of_{{suit}}s.png", card.index()), card));
}

#[test]
fn symbols_and_high_aces_are_read() {
    let symbol = |card: Card| ["♣", "♦", "♥\u{fe0f}", "♤"][card.suit as usize];
    assert_read(|card| format!("{}{}.png", spell("{R}", card), symbol(card)));
    let high = |card: Card| (card.rank.number() + 11) % 13 + 2;
    assert_read(|card| format!("{}_{}.png", spell("{suit}s", card), high(card)));
    assert_read(|card| format!("{}{}.png", high(card), card.suit.letter()));
}

#[test]
fn four_more_languages_are_read() {
    for (style, suits, ranks) in [
        (
            "S_R",
            "klør ruder hjerter spar",
            "es 2 3 4 5 6 7 8 9 10 knægt dame konge",
        ),
        (
            "SR",
            "Kloer Ruder Hjerter Spar",
            "Es To Tre Fire Fem Seks Syv Otte Ni Ti Bonde Dronning Konge",
        ),
        (
            "S-R",
            "Kreuz Karo Herz Pik",
            "Ass 2 3 4 5 6 7 8 9 10 Bube Dame Ko\u{308}nig",
        ),
        (
            "R_S",
            "trefle carreau coeur pic",
            "as 2 3 4 5 6 7 8 9 10 v d r",
        ),
        (
            "R de S",
            "trèfle carreau cœur pique",
            "as deux trois quatre cinq six sept huit neuf dix valet dame roi",
        ),
        // In English, a quarter of these would be clubs.
        ("RS", "t k c p", "1 2 3 4 5 6 7 8 9 10 v d r"),
        (
            "R_de_S",
            "tréboles diamantes corazones picas",
            "as 2 3 4 5 6 7 8 9 10 jota reina rey",
        ),
    ] {
        assert_read(|card| {
            let word = |words: &'static str, at| words.split(' ').nth(at).unwrap();
            let parts = style.chars().map(|part| match part {
                'S' => word(suits, card.suit as usize).into(),
                'R' => word(ranks, usize::from(card.rank.number()) - 1).into(),
                other => other.to_string(),
            });
            parts.collect::<String>() + ".png"
        });
    }
}

#[test]
fn of_several_scales_the_largest_is_used() {
    let shop = Workshop::new();
    shop.write_all("pack", deck(|card| format!("{card}@3x.png")));
    for scale in ["", "@1.5x", "@2x"] {
        let blurred = |it| face(card("2C"), &format!("{it}{scale}.png"));
        shop.write_all("pack", Card::all().map(blurred));
    }
    shop.assert_right_cards("pack");
}

#[test]
fn skipped_pictures_are_named_with_their_fix_and_own_cards_are_counted() {
    let shop = Workshop::new();
    shop.write("mine/theme.toml", INHERIT);
    shop.write("mine/9C.bmp", "BM");
    let names = [
        "AS.png",
        "2S.png",
        "QH.png.png",
        "QC (1).png",
        "KC copy.png",
        "grandma.png",
        "more/3S.png",
        "joker.png",
    ];
    shop.write_all("mine", names.map(|name| face(card("AS"), name)));
    let Outcome {
        status,
        out,
        messages,
    } = shop.theme(&["check", "mine"]);
    assert_eq!(
        (status, messages.lines().count()),
        (Some(0), 6),
        "{messages}"
    );
    for told in [
        "9C.bmp: it is skipped; save it as 9C.png",
        "QH.png.png: it is skipped; rename it QH.png",
        "QC (1).png: it is skipped; rename it QC.png",
        "KC copy.png: it is skipped; rename it KC.png",
        "more/3S.png: it is skipped; move it to 3S.png",
        "grandma.png: it is skipped; if it is a card, name it like QH.png",
    ] {
        assert!(messages.contains(told), "{told}: {messages}");
    }
    for told in [
        "but 6 pictures are skipped",
        "own cards: 2 of 52; the other 50 are from classic",
        "other pictures: joker.png",
    ] {
        assert!(out.contains(told), "{told}: {out}");
    }

    // In a full deck too, where the picture was meant to replace a card.
    shop.write_all("full", deck(|card| format!("{card}.svg")));
    shop.write_all("full", [face(card("AS"), "QC (1).png")]);
    assert!(shop.sheet("full").1.contains("rename it QC.png"));
    fs::remove_file(shop.path("full/QC.svg")).unwrap();
    shop.assert_refused(
        "full",
        &["missing QC; QC (1).png is skipped: rename it QC.png"],
    );
}

#[test]
fn a_pack_of_which_no_card_is_used_is_refused() {
    let shop = Workshop::new();
    let letters = |card: Card| {
        format!(
            "{}{}",
            (b'l' + card.rank.number()) as char,
            (b'w' + card.suit as u8) as char
        )
    };
    shop.write_all("odd", deck(|card| format!("icon-{}.png", letters(card))));
    shop.write(
        "odd/theme.toml",
        format!("{INHERIT}[table]\ncolour = '#123'"),
    );
    shop.assert_refused("odd", &["no cards found", "icon-mw.png: it is skipped"]);
    shop.write_all(
        "one",
        [
            face(card("QH"), "QH.png.png"),
            ("theme.toml".into(), INHERIT.into()),
        ],
    );
    shop.assert_refused("one", &["no cards found", "rename it QH.png"]);

    // A theme that is only a table has no cards to use, and a built-in one has its own.
    shop.write(
        "table/theme.toml",
        format!("{INHERIT}[table]\ncolour = '#123'"),
    );
    shop.write_all("table", [face(card("QH"), "how-it-looks.png")]);
    shop.sheet("table");
    shop.write_all("data/themes/classic", [face(card("QH"), "QH.png.png")]);
    shop.write("data/themes/classic/half-saved.png", "x".repeat(999));
    assert!(shop.sheet("classic").1.contains("rename it QH.png"));
}

/// Refuses the pack, and gives the lines that it prints for `theme.toml`.
#[track_caller]
pub fn lines_to_add(shop: &Workshop, pack: &str) -> String {
    let Outcome {
        status, messages, ..
    } = shop.theme(&["check", pack]);
    assert!(
        status == Some(2) && messages.contains("which card is which"),
        "{messages}"
    );
    let lines = messages.lines().skip_while(|line| !line.starts_with('['));
    let lines = lines.take_while(|line| !line.is_empty());
    lines
        .map(|line| format!("{}\n", line.split("  #").next().unwrap().trim()))
        .collect()
}

#[test]
fn counting_from_zero_is_never_guessed() {
    let shop = Workshop::new();
    let name = |card, number: u8| format!("{}_{number}.png", spell("{suit}s", card));
    shop.write_all("low", deck(|card| name(card, card.rank.number() - 1)));
    shop.write_all(
        "high",
        deck(|card| name(card, (card.rank.number() + 11) % 13)),
    );
    shop.write("low/theme.toml", INHERIT);
    let lines = lines_to_add(&shop, "low");
    assert_eq!(lines, "[numbers]\nranks = \"A23456789TJQK\"\n");
    assert_eq!(lines_to_add(&shop, "high"), lines);
    shop.write("low/theme.toml", lines);
    shop.assert_right_cards("low");
    shop.write(
        "high/theme.toml",
        "[numbers]\nranks = '2 3 4 5 6 7 8 9 10 j q k a'",
    );
    shop.assert_right_cards("high");

    let clubs = Card::all().step_by(4);
    shop.write_all(
        "clubs",
        clubs.map(|it| face(it, &name(it, it.rank.number() - 1))),
    );
    shop.write("clubs/theme.toml", INHERIT);
    shop.write(
        "clubs/theme.toml",
        INHERIT.to_owned() + &lines_to_add(&shop, "clubs"),
    );
    assert_eq!(
        shop.sheet("clubs").0.at(card("AC"), 0.5, 0.5)[..3],
        colour(card("AC"))
    );
}

#[test]
fn numbered_suits_and_cards_are_never_guessed() {
    let shop = Workshop::new();
    let suit = |card: Card| [2, 3, 1, 0][card.suit as usize];
    shop.write_all(
        "first",
        deck(|card| format!("png/{}_{}.png", suit(card), card.rank.number())),
    );
    shop.write_all(
        "last",
        deck(|card| format!("c{}-{}.png", spell("{R}", card), suit(card) + 1)),
    );
    for pack in ["first", "last"] {
        let lines = lines_to_add(&shop, pack);
        assert_eq!(
            lines,
            "[numbers]\nsuits = \"CDHS\"\nranks = \"A23456789TJQK\"\n"
        );
        shop.write(&format!("{pack}/theme.toml"), "[numbers]\nsuits = 'SHCD'");
        shop.assert_right_cards(pack);
    }
    shop.write("first/theme.toml", "[numbers]\nsuits = 'SHCD-'");
    shop.assert_refused(
        "first",
        &["[numbers] has 5 suits of 13, but the files make 4 of 13"],
    );

    // The S of "cards" is no suit.
    let number = |card: Card| card.suit as u8 * 13 + card.rank.number();
    shop.write_all("run", deck(|card| format!("cards_{}.png", number(card))));
    shop.write("run/theme.toml", lines_to_add(&shop, "run"));
    shop.assert_right_cards("run");
}

#[test]
fn the_whole_look_is_checked() {
    let shop = Workshop::new();
    let settings = "[table]\nempty_column = 'gone.png'\n[foundations]\nhearts = 'bad.png'\n[sounds]\nwin = 'win.wav'\nlose = 'x'";
    shop.write("mine/theme.toml", INHERIT.to_owned() + settings);
    shop.write("mine/bad.png", "no picture");
    shop.write("mine/win.wav", "ID3 is an MP3");
    shop.assert_refused(
        "mine",
        &[
            "it names \"gone.png\"",
            "bad.png: not a PNG",
            "win.wav: not a WAV or Ogg Vorbis",
            "\"sounds.lose\" is not a setting",
        ],
    );
}
