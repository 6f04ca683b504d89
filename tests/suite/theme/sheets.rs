//! Sprite sheets, and SVG sheets that are easy to cut wrongly.

use image::{ImageFormat, Rgba, RgbaImage};
use simple_simon::rules::Card;

use super::{formats::spell, packs::lines_to_add, workshop::*};

const RANKS: &str = "A23456789TJQK";
const CLEAR: [u8; 4] = [0; 4];
const CLOTH: [u8; 4] = [250, 250, 250, 255];

/// Cards of 20×28 pixels. A `-` is a spare card, and a space an empty row or column.
fn sheet(suits: &str, ranks: &str, margin: u32, gutter: u32, ground: [u8; 4]) -> RgbaImage {
    let side = |count: usize, cell: u32| 2 * margin + count as u32 * (cell + gutter) - gutter;
    RgbaImage::from_fn(side(ranks.len(), 20), side(suits.len(), 28), |x, y| {
        let letter = |letters: &str, at: u32, cell: u32| {
            let (index, within) = (
                at.checked_sub(margin)? / (cell + gutter),
                (at - margin) % (cell + gutter),
            );
            let letter = letters.chars().nth(index as usize)?;
            (within < cell && letter != ' ').then_some((letter, index as u8))
        };
        Rgba(match letter(ranks, x, 20).zip(letter(suits, y, 28)) {
            None => ground,
            Some((('-', column), (_, row)) | ((_, column), ('-', row))) => {
                [column * 18, row * 30, 0, 255]
            }
            Some(((rank, _), (suit, _))) => {
                let [red, green, blue] = colour(card(&format!("{rank}{suit}")));
                [red, green, blue, 255]
            }
        })
    })
}

fn pack(picture: RgbaImage, settings: &str) -> Workshop {
    let shop = Workshop::new();
    shop.write("pack/art/cards.png", encoded(picture, ImageFormat::Png));
    shop.write(
        "pack/theme.toml",
        format!("[sheet]\npicture = 'art/cards.png'\n{settings}"),
    );
    shop
}

#[test]
fn margins_and_gutters_are_found() {
    for (suits, ranks, margin, gutter, ground) in [
        ("CDHS", RANKS, 0, 0, CLEAR),
        ("C-HSD-", RANKS, 7, 0, CLEAR),
        ("HDCS", "A23456789TJQK-", 0, 1, CLEAR),
        ("-SHDC", "-23456789TJQKA", 9, 4, CLOTH),
        ("SHDC ", "KQJT98765432A ", 2, 0, CLOTH),
        ("DHSC", RANKS, 0, 6, CLOTH),
        ("SH DC", RANKS, 2, 3, CLEAR),
    ] {
        let settings = format!(
            "suits = '{}'\nranks = '{}'",
            suits.replace(' ', "-"),
            ranks.replace(' ', "-")
        );
        pack(sheet(suits, ranks, margin, gutter, ground), &settings).assert_right_cards("pack");
    }
}

#[test]
fn given_margins_and_gutters_are_obeyed() {
    let mut picture = sheet("CDHS", RANKS, 6, 3, CLOTH);
    let patterned = picture.enumerate_pixels_mut().filter(|it| it.2.0 == CLOTH);
    patterned.for_each(|(x, y, pixel)| pixel.0[0] = (x * 37 + y * 91) as u8);
    pack(picture, "suits = 'CDHS'\nmargin = 6\ngutter = [3, 3]").assert_right_cards("pack");
}

#[test]
fn a_sheet_may_have_a_column_for_each_suit_or_list_its_cards() {
    let upright = RgbaImage::from_fn(80, 364, |x, y| {
        let [red, green, blue] = colour(Card::all().nth((y / 28 * 4 + x / 20) as usize).unwrap());
        Rgba([red, green, blue, 255])
    });
    let shop = pack(upright.clone(), "");
    shop.write(
        "pack/theme.toml",
        "[sheet]\n".to_owned()
            + &lines_to_add(&shop, "pack").replace("[sheet]", "picture = 'art/cards.png'"),
    );
    shop.assert_right_cards("pack");
    let names: Vec<String> = Card::all().map(|card| card.to_string()).collect();
    let rows: Vec<String> = names.chunks(4).map(|row| row.join(" ")).collect();
    pack(upright, &format!("cards = '{}'", rows.join(" / "))).assert_right_cards("pack");
}

#[test]
fn a_bare_sheet_is_refused_with_the_lines_to_add() {
    for (margin, gutter) in [(0, 0), (5, 2)] {
        let shop = Workshop::new();
        let picture = sheet("CDHS-", "A23456789TJQK-", margin, gutter, CLEAR);
        shop.write("pack/my 'cards'.png", encoded(picture, ImageFormat::Png));
        shop.write("pack/theme.toml", "inherit = 'classic'");
        let lines = lines_to_add(&shop, "pack");
        assert_eq!(
            lines,
            "[sheet]\npicture = \"my 'cards'.png\"\nsuits = \"CDHS-\"\nranks = \"A23456789TJQK-\"\n"
        );
        assert_eq!(lines_to_add(&shop, "pack/my 'cards'.png"), lines);
        shop.write("pack/theme.toml", lines);
        shop.assert_right_cards("pack");

        // One file still changes one card.
        shop.write_all("pack", [face(card("2C"), "QH.png")]);
        let (cards, _) = shop.sheet("pack");
        assert_eq!(
            ["QH", "KH"].map(|it| cards.at(card(it), 0.5, 0.5)[0]),
            [36, 234]
        );
    }
}

#[test]
fn an_svg_with_no_names_is_a_sprite_sheet() {
    let place = |card: Card| {
        let (x, y) = (
            u32::from(card.rank.number() - 1) * 55,
            card.suit as u32 * 75,
        );
        format!("<g transform='translate({x} {y})'>{}</g>", rect(card))
    };
    let shop = Workshop::new();
    shop.write(
        "pack/all.svg",
        svg(710, 295, &Card::all().map(place).collect::<String>()),
    );
    shop.write("pack/theme.toml", lines_to_add(&shop, "pack"));
    shop.assert_right_cards("pack");
}

#[test]
fn a_cut_that_cannot_be_a_deck_is_refused() {
    let five_rows = || sheet("CDHS-", "A23456789TJQK", 0, 0, CLEAR);
    for (settings, cause) in [
        (
            "suits = 'CDHS'",
            "the sheet has 5 rows, but [sheet] gives 4",
        ),
        (
            "suits = 'CDHS-'\nranks = 'A23456789TJQ'",
            "13 columns, but [sheet] gives 12",
        ),
        ("suits = 'CDHS-'\nmargin = [0, 60]", "which cannot be cards"),
        (
            "suits = 'CDHS-'\nmargin = 9999\ngutter = 9999",
            "which cannot be cards",
        ),
        (
            "suits = 'CDHH'",
            "sheet.suits must be the letters C D H S, each once",
        ),
        (
            "suits = 'CDHS-'\ngutter = -1",
            "sheet.gutter must be a number of pixels",
        ),
    ] {
        pack(five_rows(), settings).assert_refused("pack", &[cause]);
    }
    let blank = || RgbaImage::from_pixel(260, 112, Rgba(CLOTH));
    pack(blank(), "suits = 'CDHS'")
        .assert_refused("pack", &["52 of the cards cut from it are blank"]);
    pack(blank(), "").assert_refused("pack", &["no grid of cards is found"]);

    let shop = Workshop::new();
    let sliver = |card| {
        format!(
            "<rect id='{}' width='5' height='70'/>",
            spell("{court}_{suit}", card)
        )
    };
    shop.write(
        "slivers.svg",
        svg(50, 70, &Card::all().map(sliver).collect::<String>()),
    );
    shop.assert_refused("slivers.svg", &["1 to 14.00, so they cannot be a deck"]);
}

#[test]
fn cards_among_the_definitions_of_a_page_one_card_large_are_whole() {
    // A fragment would show only the first colour.
    let element = |card| {
        let id = spell("{suit}_{court}", card);
        format!(
            "<g id='{id}'>{}<rect x='10' y='10' width='10' height='10'/></g>",
            rect(card)
        )
    };
    let cards: String = Card::all().map(element).collect();
    for (width, height) in [(50, 70), (50, 30)] {
        let shop = Workshop::new();
        shop.write(
            "cards.svg",
            svg(width, height, &format!("<defs>{cards}</defs>")),
        );
        let sheet = shop.assert_right_cards("cards.svg");
        assert!(Card::all().all(|card| sheet.at(card, 0.3, 0.2) == [0, 0, 0, 255]));
    }
}
