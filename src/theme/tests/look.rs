//! A changed card at every size, the large index, and the settings beside the cards.

use super::*;
use crate::theme::built_in::BuiltIn;

/// A deck of one card, with the list that the built-in decks have.
fn with_originals(regular: &str, compact: &str) -> Vec<(String, String)> {
    let checksum = |text: &str| crc32fast::hash(text.as_bytes());
    let list = format!(
        "# Comment\nAS {:08x} {:08x}\n",
        checksum(regular),
        checksum(compact)
    );
    let files = [
        ("AS.svg", regular),
        ("compact/AS.svg", compact),
        ("compact/originals.txt", &list),
        ("theme.toml", INHERIT),
    ];
    files.map(|(name, text)| (name.into(), text.into())).into()
}

#[test]
fn a_compact_face_is_passed_over_when_only_its_regular_face_has_changed() {
    let (regular, compact) = (plain("red") + "\n", plain("lime") + "\n");
    let edited = |name: &str, text: String| (name.to_owned(), text);
    for (edits, shown) in [
        (vec![], GREEN),
        (vec![edited("AS.svg", regular.replace('\n', "\r\n"))], GREEN),
        (vec![edited("AS.svg", plain("blue"))], BLUE),
        (
            vec![
                edited("AS.svg", plain("blue")),
                edited("compact/AS.svg", plain("red")),
            ],
            RED,
        ),
        (
            vec![
                edited("AS.svg", plain("blue")),
                edited("compact/AS.svg", compact.replace('\n', "\r\n")),
            ],
            BLUE,
        ),
    ] {
        let (scratch, mut library) = library();
        let files: std::collections::BTreeMap<_, _> = with_originals(&regular, &compact)
            .into_iter()
            .chain(edits)
            .collect();
        for (name, text) in &files {
            write(&scratch, &format!("themes/folder/{name}"), text);
        }
        let named: Vec<(&str, &str)> = files
            .iter()
            .map(|(name, text)| (&**name, &**text))
            .collect();
        library
            .add_bundle("zip", "zip.zip", zipped(&named), false)
            .unwrap();
        let embedded = files
            .into_iter()
            .map(|(name, text)| (&*name.leak(), text.leak().as_bytes()));
        let files = Vec::from_iter(embedded).leak();
        library.places.built_in.push(Box::leak(Box::new(BuiltIn {
            id: "rebuilt",
            files,
        })));
        for id in ["folder", "zip", "rebuilt"] {
            assert_eq!(middle(&library.open(id).unwrap(), ACE, true), shown, "{id}");
        }
    }
}

#[test]
fn a_new_theme_has_the_compact_faces_of_the_cards_that_are_left_alone() {
    let (scratch, mut library) = library();
    library.create("mine").unwrap();
    write(&scratch, "themes/mine/AS.svg", plain("red"));
    let [mine, classic] = ["mine", "classic"].map(|id| library.open(id).unwrap());
    assert_eq!(middle(&mine, ACE, true), RED);
    assert_eq!(
        mine.face(KING, true, 50, 70),
        classic.face(KING, true, 50, 70)
    );
    assert_ne!(
        mine.face(KING, true, 50, 70),
        mine.face(KING, false, 50, 70)
    );
    assert_eq!(
        (mine.look().regular, mine.look().large_index),
        (classic.look().regular, None)
    );
}

#[test]
fn the_large_index_is_for_decks_with_few_compact_faces_unless_the_theme_says() {
    let (scratch, library) = library();
    for (own, settings, takes_it) in [
        (1, "", false),
        (1, "large_index = true", true),
        (40, "", true),
        (52, "large-index = false", false),
        (52, "", true),
    ] {
        write(
            &scratch,
            "themes/mine/theme.toml",
            format!("{INHERIT}\n{settings}"),
        );
        for card in Card::all().take(own) {
            write(&scratch, &format!("themes/mine/{card}.svg"), plain("blue"));
        }
        let look = library.open("mine").unwrap().look();
        assert_eq!(look.large_index.is_some(), takes_it, "{own} {settings}");
    }
    let [mine, classic] = ["mine", "classic"].map(|id| library.open(id).unwrap());
    let mut face = mine.face(KING, true, 125, 175).unwrap();
    mine.lay_large_index(KING, &mut face);
    let compact = classic.face(KING, true, 125, 175).unwrap();
    let index = face.rgba.iter().zip(&compact.rgba).take(4 * 125 * 55);
    assert!(index.filter(|(a, b)| a.abs_diff(**b) > 100).count() < 200);
    assert_eq!(pixel(&face, 60, 65), BLUE);
}

#[test]
fn the_later_settings_of_version_1_are_kept_and_inherited() {
    let (scratch, mut library) = library();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    library.places.game_folders.push(fixtures);
    let manifest = "inherit = 'theme-version-1-look'\n[colours]\nhint = '#123'";
    write(&scratch, "themes/mine/theme.toml", manifest);
    for (id, hint) in [
        ("theme-version-1-look", [0, 0xcc, 0xff]),
        ("mine", [0x11, 0x22, 0x33]),
    ] {
        let theme = library.open(id).unwrap();
        let look = theme.look();
        assert_eq!(
            (look.accent_colour, look.hint_colour),
            (Some([0xff, 0x88, 0]), Some(hint))
        );
        assert!(
            look.has_marks
                && look.has_sounds
                && look.large_index.is_some()
                && look.skipped.is_empty()
        );
        let marks = [
            theme.foundation(Suit::Clubs, 50, 70),
            theme.foundation(Suit::Hearts, 50, 70),
            theme.empty_column(50, 70),
        ];
        let marks = marks.map(|mark| mark.unwrap().unwrap());
        assert_eq!(
            marks.each_ref().map(|mark| pixel(mark, 25, 35)),
            [BLUE, RED, BLUE]
        );
        assert_eq!(pixel(&marks[0], 25, 2)[3], 0);
        let sounds = (0..SOUNDS.len()).map(|sound| theme.sound(sound).unwrap().is_some());
        assert_eq!(
            sounds.collect::<Vec<_>>(),
            [false, true, false, false, false]
        );
        let ace_of_hearts = Card {
            suit: Suit::Hearts,
            ..ACE
        };
        assert_eq!(
            [ACE, ace_of_hearts].map(|card| middle(&theme, card, false)),
            [GREEN, RED]
        );
    }
}
