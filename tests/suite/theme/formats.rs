//! Each picture lands on its card, in every format and naming style.

use image::{ImageFormat, Rgba, RgbaImage};
use simple_simon::rules::Card;

use super::workshop::*;

/// Fills in a naming style: `{r}` is `T`, `{R}` `10`, `{0}` `0`, `{n}` 1 to 13, `{nn}` 01 to 13,
/// `{word}` `ace` or `10`, `{court}` `1` or `jack`, `{-COURT}` `-JACK` or nothing.
pub fn spell(style: &str, card: Card) -> String {
    let (number, letter) = (card.rank.number(), card.rank.letter().to_string());
    let court = ["jack", "queen", "king"].get(usize::from(number).wrapping_sub(11));
    let court_or_number = court.map_or(number.to_string(), |court| court.to_string());
    let suit = ["club", "diamond", "heart", "spade"][card.suit as usize];
    let fields = [
        ("{r}", letter.clone()),
        ("{R}", letter.replace('T', "10")),
        ("{0}", letter.replace('T', "0")),
        ("{n}", number.to_string()),
        ("{nn}", format!("{number:02}")),
        (
            "{word}",
            if number == 1 {
                "ace".into()
            } else {
                court_or_number.clone()
            },
        ),
        ("{court}", court_or_number),
        (
            "{-COURT}",
            court.map_or(String::new(), |court| format!("-{}", court.to_uppercase())),
        ),
        ("{S}", card.suit.letter().into()),
        ("{s}", suit[..1].into()),
        ("{suit}", suit.into()),
        ("{Suit}", format!("{}{}", card.suit.letter(), &suit[1..])),
        ("{SUIT}", suit.to_uppercase()),
    ];
    fields.iter().fold(style.into(), |name, (field, value)| {
        name.replace(field, value)
    })
}

fn assert_styles(styles: &[&str]) {
    for style in styles {
        let shop = Workshop::new();
        shop.write_all(style, deck(|card| spell(style, card)));
        shop.assert_right_cards(style);
    }
}

#[test]
fn names_with_the_rank_first() {
    assert_styles(&[
        "{r}{S}.svg",
        "{R}{S}.png",
        "{0}{S}.svg",
        "{r}{s}.JPG",
        "{word}_of_{suit}s.svg",
    ]);
}

#[test]
fn names_with_the_suit_first() {
    assert_styles(&[
        "{suit}_{court}.svg",
        "{suit}s_{nn}.svg",
        "card_{suit}s_{R}.webp",
        "card_{suit}s_{nn}.svg",
        "card{Suit}s{R}.svg",
        "{SUIT}-{n}{-COURT}.svg",
        "{Suit}s/{R}.svg",
    ]);
}

#[test]
fn a_zip_with_nested_folders_other_sizes_and_clutter() {
    let other = card("2C");
    let mut files = deck(|card| spell("pack/svg/{word}_of_{suit}s.svg", card));
    files.extend(Card::all().map(|card| face(other, &format!("pack/small/{card}.png"))));
    let extras = [
        "king_of_hearts2.svg",
        "red_joker.svg",
        "back.svg",
        "._AS.svg",
    ];
    files.extend(extras.map(|name| face(other, &format!("pack/svg/{name}"))));
    let clutter = [
        "__MACOSX/pack/AS.svg",
        ".DS_Store",
        "pack\\LICENSE",
        "pack/config.txt",
    ];
    files.extend(clutter.map(|name| (name.into(), "clutter".into())));
    let shop = Workshop::new();
    shop.write("Pack.ZIP", zipped(files));
    shop.assert_right_cards("Pack.ZIP");
}

#[test]
fn a_pysol_cardset() {
    let shop = Workshop::new();
    let folder = "share/PySolFC/cardset-plain";
    shop.write_all(folder, deck(|card| spell("{nn}{s}.gif", card)));
    let config =
        b"PySolFC solitaire cardset;4;.gif;1;52;7\r\nplain;Caf\xe9\r\n5 7 1\r\n1 2 1 1\r\n";
    shop.write(&format!("{folder}/config.txt"), config);
    shop.assert_right_cards(folder);
    shop.write(
        "share/PySolFC/cardset-tiles/config.txt",
        "PySol;4;.gif;4;144;7\nx;Tiles",
    );
    shop.write("share/PySolFC/sounds/win.wav", "");
    let list = shop.theme(&["list"]).out;
    let listed: Vec<_> = list
        .lines()
        .filter(|line| line.starts_with("pysolfc"))
        .collect();
    assert_eq!(listed, ["pysolfc-plain  Café (PySolFC)"]);
}

/// Cards in no order, overlapping, under nested transforms, as a drawing program leaves them.
fn scattered(id_style: &str) -> String {
    let element = |card: Card| {
        let (id, place) = (spell(id_style, card), card.index() * 37 % 52);
        let (x, y) = (place % 8 * 31 + 9, place / 8 * 45 + 20);
        format!(
            "<g id='{id}' transform='translate({x} {y})'>{}</g>",
            rect(card)
        )
    };
    let cards: String = Card::all().map(element).collect();
    format!("<g transform='translate(-40 7) scale(2)'>{cards}</g>")
}

#[test]
fn a_kde_deck_is_cropped_by_each_elements_bounds() {
    let cards = scattered("{court}_{suit}");
    for contents in [cards.clone(), format!("<defs>{cards}</defs>")] {
        let shop = Workshop::new();
        let folder = "share/carddecks/svg-plain";
        let index = "[KDE Backdeck]\nName=Plain\nSVG=plain.svgz\n";
        shop.write(&format!("{folder}/index.desktop"), index);
        shop.write(
            &format!("{folder}/plain.svgz"),
            gzipped(svg(100, 90, &contents)),
        );
        shop.write_all(folder, [face(card("2C"), "queen-of-hearts.png")]);
        assert!((shop.assert_right_cards("kde-plain").aspect() - 1.4).abs() < 0.01);
    }
}

#[test]
fn an_aisleriot_theme_is_cropped_by_its_cells() {
    let element = |card: Card| {
        let (x, y) = (
            u32::from(card.rank.number() - 1) * 50,
            card.suit as u32 * 70,
        );
        let spill = "<rect x='-30' y='-9' width='120' height='99' fill='red'/>";
        let id = spell("{suit}_{court}", card);
        format!(
            "<g id='{id}' transform='translate({x} {y})'>{spill}{}</g>",
            rect(card)
        )
    };
    let shop = Workshop::new();
    let sheet = svg(650, 350, &Card::all().map(element).collect::<String>());
    shop.write("share/aisleriot/cards/plain.svgz", gzipped(sheet));
    shop.assert_right_cards("aisleriot-plain");
}

#[test]
fn a_sheet_with_aisleriots_ids_need_not_keep_its_grid() {
    let shop = Workshop::new();
    shop.write("free.svg", svg(900, 900, &scattered("{suit}_{court}")));
    shop.assert_right_cards("free.svg");
}

#[test]
fn any_picture_becomes_a_card() {
    let shop = Workshop::new();
    shop.write_all("deck", deck(|card| format!("{card}.svg")));
    shop.write(
        "deck/AS.svg",
        svg(50, 70, "<circle cx='25' cy='35' r='9' fill='red'/>"),
    );
    let on_a_page = format!("<g transform='translate(80 30)'>{}</g>", rect(card("2S")));
    shop.write("deck/2S.svg", svg(210, 297, &on_a_page));
    // Pixel art in a clear margin: black on the left, blue on the right.
    let art = RgbaImage::from_fn(14, 14, |x, _| match x {
        2..7 => Rgba([0, 0, 0, 255]),
        7..12 => Rgba([0, 0, 255, 255]),
        _ => Rgba([255, 0, 0, 0]),
    });
    shop.write("deck/3S.svg", encoded(art, ImageFormat::Png));
    shop.write(
        "deck/4S.svg",
        svg(
            50,
            70,
            "<image href='art/my%20four.png' width='50' height='70'/>",
        ),
    );
    shop.write_all("deck/art", [face(card("4S"), "my four.png")]);

    let (sheet, warnings) = shop.sheet("deck");
    assert_eq!(warnings, "");
    let at = |name, x, y| sheet.at(card(name), x, y);
    assert_eq!(
        [at("AS", 0.5, 0.5), at("AS", 0.1, 0.1)],
        [[255, 0, 0, 255], [255; 4]]
    );
    assert_eq!(at("2S", 0.04, 0.5)[..3], colour(card("2S")));
    assert_eq!(
        [at("3S", 0.04, 0.5), at("3S", 0.49, 0.5)],
        [[0, 0, 0, 255]; 2]
    );
    assert_eq!(at("3S", 0.51, 0.5), [0, 0, 255, 255]);
    assert_eq!(at("4S", 0.5, 0.5)[..3], colour(card("4S")));
    for name in ["AS", "2S", "3S", "4S", "5S"] {
        assert_eq!(at(name, 0.002, 0.002)[3], 0, "the corner of {name}");
    }
}

#[test]
fn illustrators_entities_and_classes_are_understood() {
    let shop = Workshop::new();
    shop.write_all("deck", deck(|card| format!("{card}.svg")));
    let drawing = format!(
        "<!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'>]><svg xmlns='&ns;' viewBox='0 0 50 70'>\
         <style>.a{{clip-path:url(#c);}} g .b{{fill:none}}</style>\
         <g class='a'><clipPath id='c'><rect width='50' height='70'/></clipPath>{}</g></svg>",
        rect(card("AS"))
    );
    let utf16 = "\u{feff}".encode_utf16().chain(drawing.encode_utf16());
    shop.write(
        "deck/AS.svg",
        utf16.flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    shop.assert_right_cards("deck");
}
