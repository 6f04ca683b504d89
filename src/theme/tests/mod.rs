//! What the game asks of a library. The formats and limits are tested through `theme check`.

mod look;
pub(crate) mod photos;
mod shelf;

use std::{
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use super::*;
use crate::{
    file_error::FileErrorKind,
    rules::{Card, Rank, Suit},
};

const ACE: Card = Card {
    rank: Rank::ACE,
    suit: Suit::Spades,
};
const KING: Card = Card {
    rank: Rank::KING,
    suit: Suit::Hearts,
};
const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const INHERIT: &str = "inherit = 'classic'";

impl Added {
    fn id(&self) -> String {
        self.theme().unwrap().into()
    }
}

fn svg(contents: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 50 70'>{contents}</svg>")
}

fn plain(colour: &str) -> String {
    svg(&format!("<rect width='50' height='70' fill='{colour}'/>"))
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A library whose player's folder is `themes` in the scratch folder.
fn library() -> (TempDir, Library) {
    let scratch = tempfile::tempdir().unwrap();
    let player_folder = Some(scratch.path().join("themes"));
    (
        scratch,
        Library::new(SearchPaths {
            player_folder,
            ..SearchPaths::default()
        }),
    )
}

fn write(scratch: &TempDir, path: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = scratch.path().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path
}

fn pixel(bitmap: &Bitmap, x: u32, y: u32) -> [u8; 4] {
    bitmap.rgba.as_chunks().0[(y * bitmap.width + x) as usize]
}

fn middle(theme: &Theme, card: Card, compact: bool) -> [u8; 4] {
    pixel(&theme.face(card, compact, 50, 70).unwrap(), 25, 35)
}

fn ids(library: &Library) -> Vec<String> {
    library.list().into_iter().map(|entry| entry.id).collect()
}

#[test]
fn the_default_theme_needs_no_files_and_draws_at_any_size() {
    let theme = Library::new(SearchPaths::default())
        .open(DEFAULT_THEME)
        .unwrap();
    for (width, height) in [(1, 1), (2, 90), (33, 47)] {
        let face = theme.face(KING, false, width, height).unwrap();
        assert_eq!((face.width, face.height), (width, height));
        assert_eq!(face.rgba.len() as u32, 4 * width * height);
    }
    assert!(theme.face(KING, false, 0, 10).is_err());
    assert!(theme.face(KING, false, u32::MAX, u32::MAX).is_err());
    assert_eq!(theme.table(10, 10), Ok(None));
    // Another thread can borrow it.
    let watched = std::thread::scope(|scope| scope.spawn(|| theme.watched()).join());
    assert!(watched.unwrap().is_empty());
}

#[test]
fn a_theme_of_version_1_keeps_every_setting() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/theme-version-1");
    let library = Library::new(SearchPaths::default());
    let theme = library.open(folder.to_str().unwrap()).unwrap();
    let shape = |strip| Shape { aspect: 1.4, strip };
    let look = Look {
        name: "Første udgave".into(),
        regular: shape(0.2),
        compact: Some(shape(0.4)),
        table_colour: [0x40, 0x20, 0x60],
        has_table_picture: true,
        large_index: None,
        has_marks: false,
        accent_colour: None,
        paper_colour: None,
        hint_colour: None,
        has_sounds: false,
        inherited: 51,
        skipped: Vec::new(),
        photos: Vec::new(),
        replaced: vec![ACE],
    };
    assert_eq!(theme.look(), look);
    assert_eq!(
        [false, true].map(|compact| middle(&theme, ACE, compact)),
        [RED, GREEN]
    );
    assert_eq!(pixel(&theme.table(9, 20).unwrap().unwrap(), 0, 0), BLUE);
    let classic = library.open(DEFAULT_THEME).unwrap();
    assert_eq!(
        theme.face(KING, true, 30, 42),
        classic.face(KING, true, 30, 42)
    );
}

#[test]
fn a_folder_named_as_a_built_in_theme_replaces_its_cards_one_by_one() {
    let (scratch, library) = library();
    write(&scratch, "themes/classic/AS.svg", plain("red"));
    let theme = library.open("classic").unwrap();
    assert_eq!(
        [false, true].map(|compact| middle(&theme, ACE, compact)),
        [RED, RED]
    );
    let original = Library::new(SearchPaths::default())
        .open("classic")
        .unwrap();
    let replaced = vec![ACE];
    assert_eq!(
        theme.look(),
        Look {
            replaced,
            ..original.look()
        }
    );
    assert_eq!(
        theme.face(KING, false, 30, 42),
        original.face(KING, false, 30, 42)
    );
    assert_eq!(ids(&library), ["classic"]);
}

#[test]
fn a_half_saved_card_fails_alone_and_heals_when_saved() {
    let (scratch, library) = library();
    write(&scratch, "themes/base/theme.toml", INHERIT);
    write(&scratch, "themes/base/KH.svg", plain("blue"));
    write(&scratch, "themes/mine/theme.toml", "inherit = 'base'");
    write(&scratch, "themes/mine/AS.svg", &plain("red")[..80]);
    let theme = library.open("mine").unwrap();
    let error = theme.face(ACE, false, 50, 70).unwrap_err().to_string();
    assert!(error.contains("AS.svg: a damaged or half-saved"), "{error}");
    assert_eq!(middle(&theme, KING, false), BLUE);
    let real = |name| {
        scratch
            .path()
            .join("themes")
            .join(name)
            .canonicalize()
            .unwrap()
    };
    assert_eq!(theme.watched(), ["mine", "base"].map(real));
    assert_eq!(library.folders(), [scratch.path().join("themes")]);

    write(&scratch, "themes/mine/AS.svg", plain("lime"));
    assert_eq!(middle(&library.open("mine").unwrap(), ACE, false), GREEN);
}

#[test]
fn a_table_picture_is_cropped_and_not_squeezed() {
    let (scratch, library) = library();
    let bands = |_, y| image::Rgba(if (20..50).contains(&y) { GREEN } else { RED });
    let mut png = Cursor::new(Vec::new());
    image::RgbaImage::from_fn(50, 70, bands)
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    write(&scratch, "themes/mine/art/cloth.png", png.into_inner());
    let vector = "<rect width='50' height='70' fill='red'/><rect y='20' width='50' height='30' fill='lime'/>";
    write(&scratch, "themes/mine/art/cloth.svg", svg(vector));
    for name in ["Cloth.PNG", "cloth.svg"] {
        let manifest = format!("{INHERIT}\n[table]\npicture = 'art/{name}'");
        write(&scratch, "themes/mine/theme.toml", manifest);
        let table = library
            .open("mine")
            .unwrap()
            .table(100, 40)
            .unwrap()
            .unwrap();
        assert_eq!(table.rgba, GREEN.repeat(4000), "{name}");
    }
}

#[test]
fn installing_copies_and_never_replaces() {
    let (scratch, mut library) = library();
    let manifest = write(&scratch, "downloads/mine/theme.toml", INHERIT);
    write(&scratch, "downloads/mine/AS.svg", plain("red"));
    let zip = zipped(&[("x/theme.toml", INHERIT), ("x/AS.svg", &plain("lime"))]);
    let zip = write(&scratch, "downloads/mine.zip", zip);
    let card = write(&scratch, "downloads/AS.svg", plain("blue"));
    let cases = [
        (manifest, "mine", RED),
        (zip, "mine-2", GREEN),
        (card, "my-classic", BLUE),
    ];
    for (path, id, _) in cases.iter().chain(&cases) {
        assert_eq!(
            library
                .install(std::slice::from_ref(path), "classic")
                .unwrap()
                .id(),
            *id
        );
    }
    fs::remove_dir_all(scratch.path().join("downloads")).unwrap();
    for (_, id, colour) in cases {
        assert_eq!(middle(&library.open(id).unwrap(), ACE, false), colour);
    }
    assert_eq!(ids(&library), ["classic", "mine", "mine-2", "my-classic"]);
    assert_eq!(
        fs::read_dir(scratch.path().join("themes")).unwrap().count(),
        3
    );
}

#[test]
fn a_broken_theme_is_not_installed() {
    let (scratch, mut library) = library();
    write(&scratch, "mine/theme.toml", INHERIT);
    write(&scratch, "mine/7D.png", "no picture");
    let error = library
        .install(&[scratch.path().join("mine")], "classic")
        .unwrap_err();
    assert!(error.to_string().contains("7D.png: not a PNG"), "{error}");
    assert!(!scratch.path().join("themes").exists());
}

#[test]
fn a_fault_has_a_kind_and_no_words_of_a_library() {
    use ThemeErrorKind::*;
    let manifest = |text: &str| zipped(&[("theme.toml", text)]);
    let but_the_ace = Card::all().filter(|&card| card != ACE).collect();
    let name = "lost".to_owned();
    for (zip, kind) in [
        (zipped(&[("notes.txt", "")]), NotADeck),
        (
            zipped(&[("AS.svg", &plain("red"))]),
            MissingCards(but_the_ace),
        ),
        (
            manifest("name = 'a'\n[table"),
            BadManifest { line: Some(2) },
        ),
        (manifest("strip = 9"), BadManifest { line: None }),
        (manifest("inherit = 'lost'"), NotFound { name }),
        (manifest("version = 2"), Newer),
        (
            manifest(&"#".repeat(300_000)),
            CannotRead(FileErrorKind::TooLarge),
        ),
    ] {
        let added = Library::new(SearchPaths::default()).add_bundle("mine", "mine.zip", zip, true);
        assert_eq!(added.unwrap_err().kind, kind);
    }

    let (scratch, mut library) = library();
    let cut = library
        .add_bundle("cut", "cut.zip", b"PK".into(), true)
        .unwrap_err();
    assert_eq!(cut.to_string(), "cut.zip: not a zip, or a damaged one");
    assert_eq!(cut.kind, Damaged);
    let mut install = |path: &Path| library.install(&[path.into()], "classic").unwrap_err().kind;
    assert_eq!(
        install(&scratch.path().join("absent.zip")),
        CannotRead(FileErrorKind::Missing)
    );
    write(&scratch, "themes", "a file in the folder's place");
    assert!(matches!(
        install(&write(&scratch, "AS.svg", plain("red"))),
        CannotWrite(_)
    ));
}

#[test]
fn a_bundle_is_a_theme_until_a_good_one_replaces_it() {
    let mut library = Library::new(SearchPaths::default());
    let deck = |colour| zipped(&[("theme.toml", INHERIT), ("AS.svg", &plain(colour))]);
    library
        .add_bundle("mine", "my_deck.zip", deck("red"), true)
        .unwrap();
    let error = library.add_bundle("mine", "cut.zip", deck("blue")[..90].into(), true);
    assert!(
        error
            .unwrap_err()
            .to_string()
            .starts_with("cut.zip: not a zip")
    );
    assert_eq!(middle(&library.open("mine").unwrap(), ACE, false), RED);
    library
        .add_bundle("mine", "my_deck.zip", deck("lime"), true)
        .unwrap();
    assert_eq!(middle(&library.open("mine").unwrap(), ACE, false), GREEN);
    let entry = ThemeEntry {
        id: "mine".into(),
        name: "My deck".into(),
        is_players: true,
        parent: Some("classic".into()),
    };
    assert_eq!(library.list()[1..], [entry]);
}

#[test]
fn text_with_no_font_is_reported() {
    let scratch = tempfile::tempdir().unwrap();
    let card = write(&scratch, "AS.svg", svg("<text y='20'>A</text>"));
    let report = Library::new(SearchPaths::default())
        .check(&card, 8)
        .unwrap();
    assert!(
        report.warnings[0]
            .to_string()
            .contains("convert the text to paths")
    );
}

#[test]
fn the_deepest_svg_allowed_fits_the_stack_of_a_web_worker() {
    let levels = limits::SVG_DEPTH - 4;
    let nested = "<g opacity='.999'>".repeat(levels) + &plain("red") + &"</g>".repeat(levels);
    let pattern = |n| {
        let fill = format!("<rect width='50' height='70' fill='url(#p{}) red'/>", n + 1);
        format!("<pattern id='p{n}' width='1' height='1'>{fill}</pattern>")
    };
    let patterns: String = (0..levels / 2).map(pattern).collect();
    let draw = move || {
        [
            nested,
            patterns + "<rect width='50' height='70' fill='url(#p0)'/>",
        ]
        .map(|contents| {
            let mut library = Library::new(SearchPaths::default());
            library
                .add_bundle("deep", "AS.svg", svg(&contents).into(), true)
                .unwrap();
            middle(&library.open("deep").unwrap(), ACE, false)
        })
    };
    let worker = std::thread::Builder::new().stack_size(1 << 20).spawn(draw);
    for [red, green, ..] in worker.unwrap().join().unwrap() {
        assert!(red > 200 && green < 100);
    }
}
