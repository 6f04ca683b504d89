//! Photos on the cards: framing, editing, restoring and saving, on disk and in memory.

use image::{ImageEncoder, Rgb, RgbImage, codecs::jpeg::JpegEncoder};

use super::*;

const SECRET: &[u8] = b"55.6761N 12.5683E";

/// Red on the left and blue on the right, with a green disc in the middle. It is stored with this
/// Exif orientation, an exposure time and a location.
pub(crate) fn snapshot(width: u32, height: u32, orientation: u8) -> Vec<u8> {
    let upright = RgbImage::from_fn(width, height, |x, y| {
        let (dx, dy) = (x.abs_diff(width / 2), y.abs_diff(height / 2));
        match x < width / 2 {
            _ if dx * dx + dy * dy < (width.min(height) / 8).pow(2) => Rgb([0, 255, 0]),
            true => Rgb([255, 0, 0]),
            false => Rgb([0, 0, 255]),
        }
    });
    let stored = if orientation == 6 {
        image::imageops::rotate270(&upright)
    } else {
        upright
    };
    let tags = b"MM\0\x2a\0\0\0\x08\0\x02\x01\x12\0\x03\0\0\0\x01\0";
    let exposure = b"\0\0\x82\x9a\0\x05\0\0\0\x01\0\0\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 95);
    encoder
        .set_exif_metadata([&tags[..], &[orientation], exposure, SECRET].concat())
        .unwrap();
    encoder.encode_image(&stored).unwrap();
    bytes
}

fn face(theme: &Theme, card: Card, compact: bool) -> Bitmap {
    theme.face(card, compact, 200, 280).unwrap()
}

/// The strongest channel at these shares of the photo's frame.
fn hue(face: &Bitmap, x: f32, y: f32) -> char {
    let [left, top, width, height] = frame(Shape {
        aspect: 1.4,
        strip: 0.34,
    });
    let pixel = pixel(
        face,
        ((left + x * width) * 200.0) as u32,
        ((top + y * height) * 280.0) as u32,
    );
    let strong = pixel[..3]
        .iter()
        .zip("rgb".chars())
        .filter(|it| *it.0 > 128);
    match strong.collect::<Vec<_>>()[..] {
        [(_, only)] => only,
        _ => '-',
    }
}

fn across(face: &Bitmap) -> String {
    [0.1, 0.9].map(|x| hue(face, x, 0.8)).iter().collect()
}

#[track_caller]
fn waiting(added: Result<Added, ThemeError>) -> (Vec<Photo>, Option<Spot>) {
    match added.unwrap() {
        Added::Photos { photos, spot, .. } => (photos, spot),
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn edit(library: &mut Library, theme: &str, changes: Changes) -> (String, Changes) {
    match library.edit(theme, changes, None).unwrap() {
        Added::Edit { theme, undo } => (theme, undo),
        other => panic!("{other:?}"),
    }
}

fn on(card: Card, photo: &Photo) -> (Spot, Option<Placing>) {
    (Spot::Card(card), Some(Placing::Photo(photo.clone())))
}

#[test]
fn a_photo_is_upright_undistorted_and_under_the_decks_own_strip() {
    for (width, height, orientation) in [(900, 300, 1), (300, 400, 6), (4000, 200, 1)] {
        let (scratch, library) = library();
        write(
            &scratch,
            "themes/classic/KH.jpg",
            snapshot(width, height, orientation),
        );
        let (theme, classic) = (
            library.open("classic").unwrap(),
            Library::new(Default::default()),
        );
        for (compact, strip) in [(false, 50), (true, 95)] {
            let shown = face(&theme, KING, compact);
            let original = face(&classic.open("classic").unwrap(), KING, compact);
            assert!(shown.rgba[..strip * 800] == original.rgba[..strip * 800]);
            assert_eq!(across(&shown), "rb");
            let is_green = |x, y| matches!(pixel(&shown, x, y), [0..100, 200..=255, 0..100, _]);
            let wide = (0..200)
                .filter(|&x| (0..280).any(|y| is_green(x, y)))
                .count();
            let tall = (0..280)
                .filter(|&y| (0..200).any(|x| is_green(x, y)))
                .count();
            assert!(wide > 30 && wide.abs_diff(tall) <= 2, "{wide} by {tall}");
        }
    }
}

#[test]
fn the_manifest_says_which_pictures_are_photos_and_what_shows() {
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/theme-version-1-photos");
    let theme = Library::new(Default::default())
        .open(folder.to_str().unwrap())
        .unwrap();
    let queen = Card {
        rank: Rank::new(12).unwrap(),
        ..KING
    };
    assert_eq!(
        [KING, queen].map(|it| across(&face(&theme, it, false))),
        ["rr", "rb"]
    );
    assert_eq!(
        pixel(&face(&theme, ACE, true), 20, 20)[..3]
            .iter()
            .map(|it| it / 128)
            .collect::<Vec<_>>(),
        [1, 0, 0]
    );
    let table = theme.table(64, 64).unwrap().unwrap();
    assert!(theme.look().has_table_picture && pixel(&table, 2, 2)[2] > 200);
    assert_eq!(theme.look().skipped, []);

    let (scratch, library) = library();
    for (line, cause) in [
        ("QX = true", "has qx, which is not a card"),
        ("QH = { zoom = 0.5 }", "zoom must be from 1 to 5"),
        ("QH = { zom = 2 }", "takes only picture"),
        ("QH = 'gone.jpg'", "it names \"gone.jpg\""),
    ] {
        write(
            &scratch,
            "themes/mine/theme.toml",
            format!("{INHERIT}\n[photos]\n{line}"),
        );
        let error = library.open("mine").err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn drawn_cards_are_never_framed() {
    let scan = |width, height| {
        let is_rim = |at: u32, side: u32| !(side / 12..side - side / 12).contains(&at);
        let ink = |x, y| {
            if is_rim(x, width) || is_rim(y, height) {
                Rgb([250; 3])
            } else {
                Rgb([x as u8, y as u8, 0])
            }
        };
        let mut bytes = Vec::new();
        JpegEncoder::new(&mut bytes)
            .encode_image(&RgbImage::from_fn(width, height, ink))
            .unwrap();
        bytes
    };
    let (scratch, library) = library();
    write(&scratch, "themes/few/theme.toml", INHERIT);
    write(&scratch, "themes/few/AS.jpg", scan(250, 350));
    write(&scratch, "themes/few/KH.jpg", scan(300, 400));
    for card in Card::all() {
        write(
            &scratch,
            &format!("themes/all/{card}.jpg"),
            snapshot(90, 120, 1),
        );
    }
    for id in ["few", "all"] {
        assert_eq!(library.open(id).unwrap().look().photos, []);
    }
    write(&scratch, "themes/all/theme.toml", "[photos]\nall = true");
    let theme = library.open("all").unwrap();
    assert_eq!(
        (
            theme.look().photos.len(),
            &*across(&face(&theme, ACE, false))
        ),
        (52, "rb")
    );
}

#[test]
fn every_change_can_be_taken_back_and_the_original_restored() {
    let (scratch, on_disk) = library();
    for mut library in [on_disk, Library::new(Default::default())] {
        let original = face(&library.open("classic").unwrap(), KING, false);
        let dropped = vec![("IMG_1234.JPG".into(), snapshot(900, 300, 1))];
        let (photos, spot) = waiting(library.receive(dropped, "classic"));
        assert_eq!((spot, ids(&library).len()), (None, 1));
        let shown = |library: &Library| face(&library.open("my-classic").unwrap(), KING, false);

        let crop = Crop {
            zoom: 2.0,
            x: 1.0,
            y: 0.5,
        };
        let moved = Photo {
            crop,
            ..photos[0].clone()
        };
        let restore = (Spot::Card(KING), Some(Placing::Original));
        let (mut id, mut history) = ("classic".to_owned(), Vec::new());
        for (change, seen) in [
            (on(KING, &photos[0]), "rb"),
            (on(KING, &moved), "bb"),
            (restore, ""),
        ] {
            let before = face(&library.open(&id).unwrap(), KING, false);
            let undo;
            (id, undo) = edit(&mut library, &id, vec![change]);
            history.push((undo, before));
            assert!(
                across(&shown(&library)) == seen || seen.is_empty() && shown(&library) == original
            );
        }
        for (undo, before) in history.into_iter().rev() {
            edit(&mut library, &id, undo);
            assert_eq!(shown(&library), before);
        }
        assert_eq!(ids(&library), ["classic", "my-classic"]);
    }
    let manifest = fs::read_to_string(scratch.path().join("themes/my-classic/theme.toml")).unwrap();
    assert!(!manifest.contains("KH"), "{manifest}");
}

#[test]
fn photos_and_drawn_cards_take_each_others_places() {
    let (scratch, mut library) = library();
    let drawn = write(&scratch, "KH.svg", plain("lime"));
    let id = library
        .install(std::slice::from_ref(&drawn), "classic")
        .unwrap()
        .id();
    let named = write(&scratch, "KH.jpg", snapshot(400, 300, 1));
    let (photos, spot) = waiting(library.install(&[named], &id));
    assert_eq!(spot, Some(Spot::Card(KING)));
    let shown = |library: &Library| face(&library.open(&id).unwrap(), KING, false);
    edit(&mut library, &id, vec![on(KING, &photos[0])]);
    assert_eq!(across(&shown(&library)), "rb");
    edit(
        &mut library,
        &id,
        vec![(Spot::Card(KING), Some(Placing::Original))],
    );
    assert_eq!(
        shown(&library),
        face(&library.open("classic").unwrap(), KING, false)
    );
    library.install(&[drawn], &id).unwrap();
    assert_eq!(across(&shown(&library)), "gg");

    // In another language, this name is the Ace of hearts.
    let unsure = write(&scratch, "AS_kier.svg", plain("blue"));
    let (photos, spot) = waiting(library.install(&[unsure], &id));
    assert_eq!((spot, photos[0].is_whole), (None, true));
    edit(&mut library, &id, vec![on(KING, &photos[0])]);
    assert_eq!(
        pixel(&face(&library.open(&id).unwrap(), KING, true), 100, 20),
        BLUE
    );
}

#[test]
fn a_saved_deck_looks_the_same_elsewhere_and_tells_nothing_else() {
    let (scratch, mut library) = library();
    write(&scratch, "themes/classic/KH.jpg", snapshot(300, 400, 6));
    write(
        &scratch,
        "themes/classic/AS.svg",
        svg("<desc>55.6761N 12.5683E</desc><rect width='50' height='70' fill='lime'/>"),
    );
    let (photos, _) = waiting(library.install_photos(
        &[write(&scratch, "secret name.jpg", snapshot(900, 300, 1))],
        None,
    ));
    let (id, _) = edit(
        &mut library,
        "classic",
        vec![(Spot::Table, Some(Placing::Photo(photos[0].clone())))],
    );
    let zip = library.export(&id, "Farmor \"90\"").unwrap();
    for told in [SECRET, b"Exif", b"secret name"] {
        assert!(!zip.windows(told.len()).any(|it| it == told));
    }
    assert_eq!(zip::ZipArchive::new(Cursor::new(&zip)).unwrap().len(), 4);

    let mut elsewhere = Library::new(Default::default());
    let id = elsewhere
        .receive(vec![("x.zip".into(), zip)], "classic")
        .unwrap()
        .id();
    let theme = elsewhere.open(&id).unwrap();
    assert_eq!(
        (&*theme.look().name, theme.look().skipped),
        ("Farmor \"90\"", vec![])
    );
    assert_eq!(
        [KING, ACE].map(|it| across(&face(&theme, it, true))),
        ["rb", "gg"]
    );
    assert!(theme.table(8, 8).unwrap().is_some());
    // The deck that was received can be changed in its turn.
    let photo = theme.look().photo(Spot::Card(KING)).unwrap().clone();
    assert_eq!(edit(&mut elsewhere, &id, vec![on(ACE, &photo)]).0, id);
}

#[test]
fn a_photo_that_cannot_be_read_is_named_and_the_others_are_taken() {
    let mut library = Library::new(Default::default());
    let heic = (
        "IMG_1.HEIC".to_owned(),
        b"\0\0\0\x18ftypheic\0\0\0\0mif1heic".to_vec(),
    );
    let refusal = library.receive(vec![heic.clone()], "classic").unwrap_err();
    assert_eq!(refusal.kind, ThemeErrorKind::Heic);
    let same_names = [1, 6].map(|turn| {
        (
            "image.jpg".to_owned(),
            snapshot(40, 30 + u32::from(turn), turn),
        )
    });
    let added = library
        .receive_photos([&same_names[..], &[heic]].concat(), None)
        .unwrap();
    assert!(matches!(added, Added::Photos { photos, refused: Some(_), .. } if photos.len() == 2));
}

#[test]
fn placed_photos_are_never_taken_for_a_sheet_or_a_pack() {
    let tile = |x: u32, y: u32| {
        if x % 20 < 4 || y % 28 < 4 {
            Rgb([255; 3])
        } else {
            Rgb([200, x as u8, y as u8])
        }
    };
    let mut wall = Cursor::new(Vec::new());
    RgbImage::from_fn(264, 116, tile)
        .write_to(&mut wall, image::ImageFormat::Png)
        .unwrap();
    let shots = (1..52).map(|it| (format!("IMG_{it}.jpg"), snapshot(40 + it, 30, 1)));
    let files: Vec<_> = [("0.png".into(), wall.into_inner())]
        .into_iter()
        .chain(shots)
        .collect();
    for count in [1, 52] {
        let mut library = Library::new(Default::default());
        let (photos, _) = waiting(library.receive_photos(files[..count].to_vec(), None));
        let changes = Card::all()
            .zip(&photos)
            .map(|(card, photo)| on(card, photo));
        let (id, _) = edit(&mut library, "classic", changes.collect());
        assert_eq!(library.open(&id).unwrap().look().photos.len(), count);
    }
}
