//! A sheet with an index beside it, in TexturePacker's XML or JSON, as Kenney's packs have.

use std::collections::BTreeMap;

use resvg::usvg::roxmltree;
use serde_json::Value;

use super::{Deck, sheets::Sheet, whole_deck};
use crate::theme::{ThemeError, ThemeErrorKind, files::path, picture::Picture};

/// How many of a pack's XML and JSON files are tried as its index.
const MAX_TRIED: usize = 16;

struct Index {
    picture: Option<String>,
    sprites: BTreeMap<String, Sprite>,
}

struct Sprite {
    /// Left, top, width and height, in pixels.
    rect: [u32; 4],
    /// Packed a quarter turn clockwise.
    is_turned: bool,
}

impl Deck {
    pub(super) fn find_atlas(&self) -> Result<Option<Sheet>, ThemeError> {
        let is_index = |file: &&str| matches!(&*path::extension(file), "xml" | "json");
        for file in self.files.paths().filter(is_index).take(MAX_TRIED) {
            let text = self.files.read_text(file).unwrap_or_default();
            let Some(index) = from_xml(&text).or_else(|| from_json(&text)) else {
                continue;
            };
            let names = Vec::from_iter(index.sprites.keys().map(String::as_str));
            let Some(cards) = whole_deck(&names) else {
                continue;
            };
            let sheet = self.picture_of(file, &index)?;
            let Picture::Raster(whole) = self.picture(sheet)? else {
                continue;
            };
            let cut = |(card, name): (_, &str)| {
                let Sprite { rect, is_turned } = index.sprites[name];
                let words = format!("\"{name}\" lies outside {sheet}");
                let outside = || {
                    self.files
                        .error(file, ThemeErrorKind::BadCut.because(words))
                };
                Ok((
                    card,
                    Picture::Raster(whole.sprite(rect, is_turned).ok_or_else(outside)?),
                ))
            };
            let cards = cards
                .into_iter()
                .map(cut)
                .collect::<Result<_, ThemeError>>()?;
            return Ok(Some(Sheet::Cards(sheet.into(), cards)));
        }
        Ok(None)
    }

    /// The picture that an index names or, as packs are often renamed, the one with its own name.
    fn picture_of(&self, file: &str, index: &Index) -> Result<&str, ThemeError> {
        let is_namesake = |it: &&str| {
            path::is_picture(it)
                && (path::folder(it), path::stem(it)) == (path::folder(file), path::stem(file))
        };
        let named = index
            .picture
            .as_ref()
            .and_then(|it| self.files.find(path::folder(file), it));
        named
            .or_else(|| self.files.paths().find(is_namesake))
            .ok_or_else(|| {
                let name = format!("{}.png", path::stem(file));
                let words = format!("its picture, {name}, is not beside it");
                self.files
                    .error(file, ThemeErrorKind::NotFound { name }.because(words))
            })
    }
}

fn from_xml(text: &str) -> Option<Index> {
    let xml = roxmltree::Document::parse(text.trim_start()).ok()?;
    let sprite = |node: roxmltree::Node| {
        let get = |keys: [&str; 2]| keys.into_iter().find_map(|key| node.attribute(key));
        let [x, y, width, height] =
            [["x"; 2], ["y"; 2], ["width", "w"], ["height", "h"]].map(|keys| pixels(get(keys)?));
        let sprite = Sprite {
            rect: [x?, y?, width?, height?],
            is_turned: matches!(get(["rotated", "r"]), Some("true" | "y")),
        };
        Some((get(["name", "n"])?.to_owned(), sprite))
    };
    Some(Index {
        picture: xml.root_element().attribute("imagePath").map(Into::into),
        sprites: xml.descendants().filter_map(sprite).collect(),
    })
}

fn from_json(text: &str) -> Option<Index> {
    let json: Value = jsonc_parser::parse_to_serde_value(text, &Default::default()).ok()?;
    // Phaser's form has a list of sheets.
    let sheet = json["textures"].get(0).unwrap_or(&json);
    let frames: Vec<(&str, &Value)> = match &sheet["frames"] {
        Value::Object(frames) => frames.iter().map(|(name, it)| (&**name, it)).collect(),
        list => (list.as_array()?.iter())
            .filter_map(|it| Some((it["filename"].as_str()?, it)))
            .collect(),
    };
    let sprite = |(name, frame): (&str, &Value)| {
        let [x, y, width, height] = ["x", "y", "w", "h"]
            .map(|key| pixels(frame["frame"][key].to_string().trim_matches('"')));
        let is_turned = frame["rotated"] == true;
        // Unlike the XML, this gives the size before the turn.
        let rect = if is_turned {
            [x?, y?, height?, width?]
        } else {
            [x?, y?, width?, height?]
        };
        Some((name.to_owned(), Sprite { rect, is_turned }))
    };
    let picture = sheet["image"].as_str().or(json["meta"]["image"].as_str());
    Some(Index {
        picture: picture.map(Into::into),
        sprites: frames.into_iter().filter_map(sprite).collect(),
    })
}

/// Some tools write `140.0`.
fn pixels(text: &str) -> Option<u32> {
    let number: f32 = text.trim().parse().ok()?;
    (number >= 0.0).then_some(number.round() as u32)
}
