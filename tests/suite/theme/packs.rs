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
    let some = Card::all().take(20);
    shop.write_all(
        "odd",
        some.map(|card| face(card, &format!("icon-{}.png", letters(card)))),
    );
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
fn names_that_mislead_one_by_one_are_read_as_a_set() {
    assert_read(|card| match card.rank.number() {
        number @ 2..=10 => format!("{}-r{number:02}.svg", spell("{suit}s", card)),
        _ => spell("{suit}s-{R}.svg", card),
    });

    let shop = Workshop::new();
    let word = |words: &'static str, at: u8| words.split(' ').nth(at.into()).unwrap();
    let rank = |card: Card| word("AS 2 3 4 5 6 7 8 9 10 W D K", card.rank.number() - 1);
    let polish = |card: Card| {
        format!(
            "{}_{}.png",
            rank(card),
            word("trefl karo kier pik", card.suit as u8)
        )
    };
    shop.write_all(
        "polish",
        deck(polish).into_iter().chain([face(card("2C"), "as.png")]),
    );
    shop.write("polish/theme.toml", INHERIT);
    shop.assert_refused(
        "polish",
        &["named karo, kier, pik, trefl by 2, 3,", "10, as, d, k, w"],
    );
    assert!(!shop.theme(&["check", "polish"]).messages.contains("rename"));
    assert_eq!(
        lines_to_add(&shop, "polish"),
        "[numbers]\nsuits = \"CDHS\"\nranks = \"23456789TAJQK\"\n"
    );
    shop.write(
        "polish/theme.toml",
        "[numbers]\nsuits = 'DHSC'\nranks = '23456789TAQKJ'",
    );
    shop.assert_right_cards("polish");

    let hearts = Card::all().filter(|it| it.suit.letter() == 'H');
    let italian = |card: Card| {
        format!(
            "{}C.png",
            word("A 2 3 4 5 6 7 8 9 10 F D R", card.rank.number() - 1)
        )
    };
    shop.write_all("cuori", hearts.map(|it| face(it, &italian(it))));
    shop.write("cuori/theme.toml", INHERIT);
    lines_to_add(&shop, "cuori");
}

#[test]
fn pictures_that_are_no_cards_are_left_out() {
    let shop = Workshop::new();
    let suit = |card: Card| ["Kreuz", "Karo", "Herz", "Pik"][card.suit as usize];
    let symbols = Card::all()
        .take(4)
        .map(|it| face(it, &format!("{}0.png", suit(it))));
    shop.write_all(
        "german",
        deck(|it| format!("{}{}.png", suit(it), it.rank.number()))
            .into_iter()
            .chain(symbols),
    );
    shop.write_all(
        "joker",
        deck(|it| format!("{}{}.png", it.rank.number(), spell("{s}", it))),
    );
    shop.write_all("joker", [face(card("2C"), "14s.png")]);
    shop.assert_right_cards("german");
    shop.assert_right_cards("joker");
}

#[test]
fn pictures_with_no_pattern_are_placed_one_by_one() {
    let shop = Workshop::new();
    let name = |card: Card| {
        format!(
            "{:x}.png",
            (card.index() as u32 + 1).wrapping_mul(0x9e37_79b9)
        )
    };
    shop.write_all("hashes", deck(name));
    assert!(lines_to_add(&shop, "hashes").starts_with("[numbers]\ncards = \"AC 2C"));
    let mut cards: Vec<Card> = Card::all().collect();
    cards.sort_by_key(|it| name(*it));
    let cards: Vec<String> = cards.iter().map(Card::to_string).collect();
    shop.write(
        "hashes/theme.toml",
        format!("[numbers]\ncards = '{}'", cards.join(" ")),
    );
    shop.assert_right_cards("hashes");
}

#[test]
fn a_sheet_that_says_which_card_is_which_loads_unasked() {
    // In no order, and every third one on its side, with a white mark that belongs at its top.
    let cell = |card: Card| {
        (
            card.index() as u32 * 7 % 52 * 70,
            card.index().is_multiple_of(3),
        )
    };
    let mut sheet = image::RgbImage::new(52 * 70, 70);
    let (mut xml, mut json, mut svg_cards) = (String::new(), Vec::new(), String::new());
    for card in Card::all() {
        let ((x, is_turned), name) = (cell(card), spell("card{suit}s{R}.png", card));
        let mark = |x, y| {
            if (20..30).contains(&x) && (10..20).contains(&y) {
                [255; 3]
            } else {
                colour(card)
            }
        };
        let face = image::RgbImage::from_fn(50, 70, |x, y| image::Rgb(mark(x, y)));
        let face = if is_turned {
            image::imageops::rotate90(&face)
        } else {
            face
        };
        image::imageops::replace(&mut sheet, &face, x.into(), 0);
        let (width, height) = face.dimensions();
        xml += &format!(
            "<SubTexture name='{name}' x='{x}' y='0' width='{width}' height='{height}' rotated='{is_turned}'/>"
        );
        json.push(format!(r#""{name}": {{"frame": {{"x": {x}, "y": 0, "w": 50, "h": 70}}, "rotated": {is_turned}}}"#));
        svg_cards += &format!(
            "<g id='{}' transform='translate({x})'>{}</g>",
            spell("card-{R}{S}", card),
            rect(card)
        );
    }
    let (shop, sheet) = (Workshop::new(), encoded(sheet, image::ImageFormat::Png));
    shop.write(
        "xml/playingCards.xml",
        format!("<TextureAtlas imagePath='sheet.png'>{xml}</TextureAtlas>"),
    );
    shop.write("xml/playingCards.png", &sheet);
    shop.write(
        "json/index.json",
        format!(
            r#"{{"frames": {{{}}}, "meta": {{"image": "all.png"}}}}"#,
            json.join(",")
        ),
    );
    shop.write("json/all.png", &sheet);
    for pack in ["xml", "json"] {
        let shown = shop.assert_right_cards(pack);
        assert!(
            Card::all().all(|it| shown.at(it, 0.5, 0.21) == [255; 4]),
            "{pack}"
        );
    }
    shop.write("shown.svg", svg(52 * 70, 70, &svg_cards));
    shop.write(
        "defined.svg",
        svg(50, 70, &format!("<defs>{svg_cards}</defs>")),
    );
    shop.assert_right_cards("shown.svg");
    shop.assert_right_cards("defined.svg");

    shop.write(
        "xml/playingCards.png",
        encoded(image::RgbImage::new(70, 70), image::ImageFormat::Png),
    );
    shop.assert_refused("xml", &["lies outside playingCards.png"]);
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
