//! A scratch folder to make decks in. Each card is a plain colour that no other card has.

use std::{
    fs,
    io::{Cursor, Write},
    path::PathBuf,
};

use flate2::{Compression, write::GzEncoder};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, RgbaImage};
use simple_simon::rules::Card;
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::fixtures::{command, text};

pub type File = (String, Vec<u8>);

pub struct Workshop(TempDir);

pub struct Outcome {
    pub status: Option<i32>,
    pub out: String,
    pub messages: String,
}

impl Workshop {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn write_all(&self, folder: &str, files: impl IntoIterator<Item = File>) {
        for (name, contents) in files {
            self.write(&format!("{folder}/{name}"), contents);
        }
    }

    /// Runs `theme …` here, with `data` as the player's folder and `share` as the system's.
    pub fn theme(&self, arguments: &[&str]) -> Outcome {
        let mut command = command();
        command
            .current_dir(self.0.path())
            .env_remove("XDG_DATA_HOME");
        command
            .env("HOME", self.0.path())
            .env("XDG_DATA_DIRS", self.path("share"));
        command
            .arg("theme")
            .args(arguments)
            .args(["--data-dir", "data"]);
        let output = command.output().unwrap();
        Outcome {
            status: output.status.code(),
            out: text(&output.stdout).into(),
            messages: text(&output.stderr).into(),
        }
    }

    /// Checks a theme that must be usable, and gives its sheet and warnings.
    pub fn sheet(&self, theme: &str) -> (Sheet, String) {
        let outcome = self.theme(&["check", theme, "--sheet", "sheet.png"]);
        assert_eq!(outcome.status, Some(0), "{theme}: {}", outcome.messages);
        let sheet = image::open(self.path("sheet.png")).unwrap().into_rgba8();
        (Sheet(sheet), outcome.messages)
    }

    /// Asserts that every card shows its own colour from edge to edge, with nothing to warn of.
    #[track_caller]
    pub fn assert_right_cards(&self, theme: &str) -> Sheet {
        let (sheet, warnings) = self.sheet(theme);
        assert_eq!(warnings, "", "{theme}");
        for card in Card::all() {
            for (x, y) in [
                (0.5, 0.5),
                (0.03, 0.5),
                (0.97, 0.5),
                (0.5, 0.03),
                (0.5, 0.97),
            ] {
                let [shown @ .., alpha] = sheet.at(card, x, y);
                let close = shown
                    .iter()
                    .zip(colour(card))
                    .all(|(a, b)| a.abs_diff(b) < 6);
                assert!(
                    close && alpha == 255,
                    "{theme}: {card} is {shown:?} at {x}, {y}"
                );
            }
        }
        sheet
    }

    #[track_caller]
    pub fn assert_refused(&self, theme: &str, causes: &[&str]) {
        let Outcome {
            status,
            messages,
            out,
        } = self.theme(&["check", theme]);
        assert_eq!((status, &*out), (Some(2), ""), "{theme}: {messages}");
        assert!(!messages.contains("panicked"), "{messages}");
        for cause in causes {
            assert!(messages.contains(cause), "no \"{cause}\" in: {messages}");
        }
    }
}

pub struct Sheet(RgbaImage);

impl Sheet {
    /// A pixel of a card, at these shares of its width and height.
    pub fn at(&self, card: Card, x: f32, y: f32) -> [u8; 4] {
        let x = (f32::from(card.rank.number() - 1) + x) * self.0.width() as f32 / 13.0;
        let y = (f32::from(card.suit as u8) + y) * self.0.height() as f32 / 4.0;
        self.0.get_pixel(x as u32, y as u32).0
    }

    pub fn aspect(&self) -> f32 {
        (self.0.height() as f32 / 4.0) / (self.0.width() as f32 / 13.0)
    }
}

pub fn card(name: &str) -> Card {
    Card::all().find(|card| card.to_string() == name).unwrap()
}

pub fn colour(card: Card) -> [u8; 3] {
    [card.rank.number() * 18, 40 + card.suit as u8 * 60, 120]
}

/// A 50×70 rectangle in the card's colour.
pub fn rect(card: Card) -> String {
    let [red, green, blue] = colour(card);
    format!("<rect width='50' height='70' fill='rgb({red},{green},{blue})'/>")
}

pub fn svg(width: u32, height: u32, contents: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}'>{contents}</svg>"
    )
}

pub fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// The card's picture, in the format that the name's extension says.
pub fn face(card: Card, name: &str) -> File {
    let bytes = match ImageFormat::from_path(name) {
        Ok(format) => encoded(RgbImage::from_pixel(5, 7, Rgb(colour(card))), format),
        Err(_) => svg(50, 70, &rect(card)).into(),
    };
    (name.into(), bytes)
}

pub fn deck(name: impl Fn(Card) -> String) -> Vec<File> {
    Card::all().map(|card| face(card, &name(card))).collect()
}

pub fn zipped(files: impl IntoIterator<Item = File>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn gzipped(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(bytes.as_ref()).unwrap();
    gzip.finish().unwrap()
}
