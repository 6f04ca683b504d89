//! Big art, as the game asks for it.

use std::{
    cell::RefCell,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use image::{Rgb, RgbImage, codecs::jpeg::JpegEncoder};
use tempfile::TempDir;

use super::{ArtRenderer, ArtReply, ArtRequest, PaintRequest, Painting};
use crate::{
    rules::Card,
    theme::{Library, Reductions, SearchPaths},
};

/// As a new run of the game would have it.
fn art_renderer(data: &Path) -> ArtRenderer {
    ArtRenderer::new(Library::new(SearchPaths {
        player_folder: Some(data.join("themes")),
        reductions: Arc::new(Reductions::new(Some(data.join("reduced")))),
        ..SearchPaths::default()
    }))
}

fn paint(art_renderer: &mut ArtRenderer, [width, height]: [u32; 2]) -> Painting {
    let request = ArtRequest::Paint(PaintRequest {
        theme: "scans".into(),
        card: [width, height],
        compact: false,
        large_index: false,
        foundation: [width, height],
        table: None,
    });
    match art_renderer.work(request) {
        ArtReply::Painted(painting) => painting,
        _ => unreachable!(),
    }
}

fn open(art_renderer: &mut ArtRenderer) {
    let reply = art_renderer.work(ArtRequest::Open("scans".into()));
    assert!(matches!(reply, ArtReply::Opened { look: Ok(_), .. }));
}

/// A deck whose four Aces are big and red.
fn big_aces() -> (TempDir, PathBuf) {
    let data = TempDir::new().unwrap();
    let folder = data.path().join("themes/scans");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("theme.toml"), "inherit = 'classic'").unwrap();
    for (red, card) in (252..=255).zip(Card::all()) {
        save(&folder.join(format!("{card}.png")), [red, 0, 0]);
    }
    (data, folder)
}

fn save(file: &Path, colour: [u8; 3]) {
    RgbImage::from_pixel(600, 840, Rgb(colour))
        .save(file)
        .unwrap();
}

/// The green of the Aces' paper: none on the red ones.
fn aces(painting: &Painting) -> Vec<u8> {
    let faces = painting.faces.iter().take(4).flatten();
    faces
        .map(|it| it.rgba[4 * (it.width * it.height / 2 + 3) as usize + 1])
        .collect()
}

fn copies(data: &TempDir) -> Vec<PathBuf> {
    let entries = fs::read_dir(data.path().join("reduced")).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn big_cards_arrive_a_few_at_a_time_and_the_default_deck_stands_in() {
    let (data, folder) = big_aces();
    let mut art_renderer = art_renderer(data.path());
    art_renderer.decoded_at_once = 1;
    for own in 1..=4 {
        let painting = paint(&mut art_renderer, [50, 70]);
        assert!(painting.faces.iter().all(Option::is_some));
        let red = aces(&painting).into_iter().filter(|&green| green == 0);
        assert_eq!((red.count(), painting.is_unfinished), (own, own < 4));
    }

    // Pictures that fail are not waited for for ever.
    for (cut, name) in [(100, "AC.png"), (101, "AD.png")] {
        let whole = fs::read(folder.join(name)).unwrap();
        fs::write(folder.join(name), &whole[..cut]).unwrap();
    }
    open(&mut art_renderer);
    assert!(paint(&mut art_renderer, [50, 70]).is_unfinished);
    let painting = paint(&mut art_renderer, [50, 70]);
    assert!(!painting.is_unfinished && painting.error.unwrap().file.ends_with("AC.png"));
}

#[test]
fn a_changed_card_is_the_only_one_that_is_read_again() {
    let (data, folder) = big_aces();
    let mut art_renderer = art_renderer(data.path());
    paint(&mut art_renderer, [50, 70]);
    fs::remove_dir_all(data.path().join("reduced")).unwrap();
    save(&folder.join("AH.png"), [0, 200, 0]);
    open(&mut art_renderer);
    assert_eq!(aces(&paint(&mut art_renderer, [50, 70])), [0, 0, 200, 0]);
    assert_eq!(copies(&data).len(), 1);
}

#[test]
fn a_resize_and_a_later_start_draw_from_the_reduced_copies() {
    let (data, _) = big_aces();
    let mut first = art_renderer(data.path());
    paint(&mut first, [50, 70]);
    for copy in copies(&data) {
        let mut bytes = fs::read(&copy).unwrap();
        let pixels = bytes.len() - 8;
        bytes[..pixels].fill(255);
        fs::write(copy, bytes).unwrap();
    }
    assert_eq!(aces(&paint(&mut first, [60, 84])), [255; 4]);
    assert_eq!(
        aces(&paint(&mut art_renderer(data.path()), [50, 70])),
        [255; 4]
    );

    // Copies that were cut short are made again.
    for copy in copies(&data) {
        fs::write(&copy, &fs::read(&copy).unwrap()[..5000]).unwrap();
    }
    assert_eq!(
        aces(&paint(&mut art_renderer(data.path()), [50, 70])),
        [0; 4]
    );
}

#[test]
fn big_art_needs_no_folder_for_its_copies() {
    let (data, _) = big_aces();
    fs::write(data.path().join("reduced"), "a file in the folder's place").unwrap();
    let mut art_renderer = art_renderer(data.path());
    paint(&mut art_renderer, [50, 70]);
    art_renderer.decoded_at_once = 1;
    let painting = paint(&mut art_renderer, [60, 84]);
    assert_eq!(
        (aces(&painting), painting.is_unfinished),
        (vec![0; 4], false)
    );
}

/// This thread's, as Linux counts it.
fn cpu_time() -> Duration {
    std::thread::yield_now();
    let figures = fs::read_to_string("/proc/thread-self/schedstat").unwrap();
    Duration::from_nanos(figures.split(' ').next().unwrap().parse().unwrap())
}

#[test]
#[ignore = "a benchmark"]
fn big_art() {
    let data = TempDir::new().unwrap();
    let folder = data.path().join("themes/scans");
    fs::create_dir_all(&folder).unwrap();
    let grain = |x: u32, y: u32| ((x * 7919 + y).wrapping_mul(y * 104_729 + x) >> 9) as u8 % 24;
    let scan = RgbImage::from_fn(3000, 4200, |x, y| {
        Rgb([x / 14, y / 20, 180].map(|value| value as u8 + grain(x, y)))
    });
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, 90)
        .encode_image(&scan)
        .unwrap();
    println!("52 JPEGs of 3000×4200, {} kB each", jpeg.len() / 1000);
    // What follows a JPEG's end is ignored, and makes each file its own.
    let write = |card: Card, mark: &str| {
        let bytes = [&jpeg, format!("{card}{mark}").as_bytes()].concat();
        fs::write(folder.join(format!("{card}.jpg")), bytes).unwrap();
    };
    Card::all().for_each(|card| write(card, ""));

    let current = RefCell::new(art_renderer(data.path()));
    let time = |what: &str, opens: bool, size, to_the_end: bool| {
        let (start, art_renderer) = (cpu_time(), &mut current.borrow_mut());
        if opens {
            open(art_renderer);
        }
        let mut painting = paint(art_renderer, size);
        while painting.is_unfinished && to_the_end {
            painting = paint(art_renderer, size);
        }
        assert!(painting.error.is_none());
        println!("{what}: {} ms", (cpu_time() - start).as_millis());
    };
    time("first start, until play", true, [160, 224], false);
    time("first start, the rest", false, [160, 224], true);
    time("resize to 1280×720", false, [106, 148], true);
    time("resize to 3840×2160", false, [320, 448], true);
    current.replace(art_renderer(data.path()));
    time("later start", true, [160, 224], true);
    write(Card::all().nth(30).unwrap(), "changed");
    time("one card saved", true, [160, 224], true);
}
