//! `theme list`, `theme new`, and what `theme check` reports.

use std::fs;

use image::{ImageFormat, Rgb, RgbImage};

use super::workshop::*;

#[test]
fn the_built_in_themes_are_listed_first_and_faultless() {
    let shop = Workshop::new();
    shop.write("data/themes/a_broken_one/theme.toml", "name = [");
    let list = shop.theme(&["list"]).out;
    let ids: Vec<_> = list
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert_eq!(ids[..4], ["classic", "four-colour", "dark", "a_broken_one"]);
    for id in &ids[..3] {
        let outcome = shop.theme(&["check", id]);
        assert_eq!((outcome.status, &*outcome.messages), (Some(0), ""));
        assert!(outcome.out.contains("compact cards"), "{}", outcome.out);
    }
}

#[test]
fn a_new_theme_takes_a_picture_put_beside_its_own() {
    let shop = Workshop::new();
    let made = shop.theme(&["new", "Søs's deck"]);
    let folder = made.out.trim_end();
    assert_eq!(fs::read_dir(shop.path(folder)).unwrap().count(), 54);
    shop.write_all(folder, [face(card("QH"), "QH.png")]);
    fs::remove_file(shop.path(folder).join("2C.svg")).unwrap();

    let again = shop.theme(&["new", "Søs's deck"]);
    assert!(again.status == Some(2) && again.messages.contains("already"));
    let (sheet, warnings) = shop.sheet("Søs's deck");
    assert_eq!(sheet.at(card("QH"), 0.5, 0.5)[..3], colour(card("QH")));
    assert!(
        warnings.contains("QH.svg: QH is doubled; QH.png is used"),
        "{warnings}"
    );

    shop.write_all(folder, deck(|card| format!("{card}.png")));
    shop.write_all(folder, [face(card("AS"), "2C.svg")]);
    let (sheet, _) = shop.sheet(folder);
    assert_eq!(sheet.at(card("2C"), 0.5, 0.5)[..3], colour(card("2C")));
}

#[test]
fn a_new_theme_needs_a_free_plain_name_and_a_writable_folder() {
    let shop = Workshop::new();
    for name in [
        "", "..", "../out", "a\\b", ".hidden", "a\"b", "a\nb", "Classic",
    ] {
        assert_eq!(shop.theme(&["new", name]).status, Some(2), "{name}");
    }
    assert_eq!(fs::read_dir(shop.path("")).unwrap().count(), 0);
    shop.write("data", "a file where the folder should be");
    let outcome = shop.theme(&["new", "mine"]);
    assert!(outcome.status == Some(1) && outcome.messages.contains("cannot write"));
}

#[test]
fn check_names_every_fault_in_one_run() {
    let shop = Workshop::new();
    let mut files = deck(|card| format!("{card}.svg"));
    files.retain(|(name, _)| !["AC", "TH", "3C", "4C", "5C"].contains(&&name[..2]));
    shop.write_all("deck", files);
    let photo = RgbImage::from_fn(50, 70, |x, y| Rgb([(x * y) as u8, x as u8, 0]));
    for (name, format) in [("3C.png", ImageFormat::Png), ("4C.jpg", ImageFormat::Jpeg)] {
        let whole = encoded(photo.clone(), format);
        shop.write(&format!("deck/{name}"), &whole[..whole.len() * 3 / 4]);
    }
    shop.write("deck/5C.png", "");
    shop.write("deck/6C.svg", "<html/>");
    shop.write("deck/7C.svg", svg(50, 70, ""));
    shop.write("deck/8C.svg", svg(70, 50, "<circle r='99'/>"));
    shop.write_all("deck", [face(card("KS"), "king_of_spades.svg")]);
    shop.write(
        "deck/theme.toml",
        "autor = 'me'\n[table]\npicture = 'felt.jpg'",
    );
    shop.assert_refused(
        "deck",
        &[
            "deck: missing AC TH;",
            "3C.png: a damaged or half-saved",
            "4C.jpg: a damaged or half-saved",
            "5C.png: the file is empty",
            "6C.svg: not an SVG",
            "7C.svg: nothing is drawn",
            "8C.svg: it is stretched",
            "king_of_spades.svg: KS is doubled",
            "theme.toml: \"autor\" is not a setting",
            "theme.toml: it names \"felt.jpg\"",
        ],
    );
}

#[test]
fn check_says_what_is_no_deck() {
    let shop = Workshop::new();
    shop.write("empty/readme.txt", "");
    shop.write("logo.svg", svg(9, 9, "<circle r='9'/>"));
    shop.write("deck.tar.gz", gzipped("tar"));
    shop.write(
        "cut.zip",
        &zipped(deck(|card| format!("{card}.svg")))[..999],
    );
    shop.assert_refused("absent", &["absent: no such theme"]);
    shop.assert_refused("empty", &["empty: no cards found"]);
    shop.assert_refused("logo.svg", &["logo.svg: no cards found"]);
    shop.assert_refused("deck.tar.gz", &["unpack it first"]);
    shop.assert_refused("cut.zip", &["cut.zip: not a zip, or a damaged one"]);
}

#[test]
fn manifests_saved_by_windows_editors_load() {
    let text = "name = \"Blå\"\r\n\r\n[table]\r\ncolour = \"#123\"\r\n";
    let marked = format!("\u{feff}{text}");
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ansi = text.chars().map(|c| c as u8).collect();
    for (name, bytes) in [
        ("theme.toml", marked.into()),
        ("Theme.TOML", utf16),
        ("theme.toml.txt", ansi),
    ] {
        let shop = Workshop::new();
        shop.write_all("deck", deck(|card| format!("{card}.svg")));
        shop.write_all("deck", [(name.into(), bytes)]);
        let out = shop.theme(&["check", "deck"]).out;
        assert!(
            out.starts_with("Blå:") && out.contains("#112233"),
            "{name}: {out}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_mac_app_finds_its_assets_in_resources() {
    let shop = Workshop::new();
    shop.write(
        "Simple Simon.app/Contents/Resources/assets/themes/garden/theme.toml",
        "inherit = 'classic'",
    );
    let program = shop.path("Simple Simon.app/Contents/MacOS/simple-simon");
    std::fs::create_dir_all(program.parent().unwrap()).unwrap();
    // A copy by another process, as a file that this one has open for writing cannot be run.
    let copy = std::process::Command::new("cp")
        .arg(env!("CARGO_BIN_EXE_simple-simon"))
        .arg(&program)
        .status();
    assert!(copy.unwrap().success());
    let list = std::process::Command::new(program)
        .args(["theme", "list", "--data-dir"])
        .arg(shop.path("data"))
        .output();
    assert!(
        String::from_utf8(list.unwrap().stdout)
            .unwrap()
            .contains("garden")
    );
}
