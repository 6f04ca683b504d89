//! The player's photos, on cards and as the table.

mod editing;
mod export;
pub(super) mod frame;
pub(super) mod import;

use resvg::tiny_skia::Pixmap;
use serde::{Deserialize, Serialize};

use super::{Bitmap, Theme, ThemeError, deck::Deck, picture::Picture};
use crate::rules::Card;
pub(crate) use frame::frame;

/// Where a photo can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Spot {
    Card(Card),
    Table,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Photo {
    /// Its file in the deck.
    pub(crate) picture: String,
    /// It is a whole drawn card, and gets no frame.
    pub(crate) is_whole: bool,
    pub(crate) crop: Crop,
}

/// The part of a photo that shows, in a frame of any shape.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Crop {
    /// At 1 the photo just fills the frame.
    pub(crate) zoom: f32,
    /// From 0, where the left and top edges show, to 1.
    pub(crate) x: f32,
    pub(crate) y: f32,
}

/// A line of `[photos]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Placing {
    /// With no picture named, it is the card's own file.
    Photo(Photo),
    /// What was there before any photo or single card.
    Original,
}

/// Lines of `[photos]` to write, or with `None` to remove.
pub(crate) type Changes = Vec<(Spot, Option<Placing>)>;

/// What the photo editor shows.
#[derive(Serialize, Deserialize)]
pub(crate) struct PhotoPreview {
    pub(crate) card: Option<Bitmap>,
    /// All of the photo, if there is one.
    pub(crate) photo: Option<Bitmap>,
}

impl Spot {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        Card::all().map(Self::Card).chain([Self::Table])
    }
}

impl Placing {
    /// The picture that the line names, if it names one.
    pub(super) fn link(&self) -> Option<&String> {
        match self {
            Self::Photo(photo) => Some(&photo.picture).filter(|it| !it.is_empty()),
            Self::Original => None,
        }
    }
}

impl Default for Crop {
    fn default() -> Self {
        // Faces are mostly above the middle.
        let (zoom, x, y) = (1.0, 0.5, 0.35);
        Self { zoom, x, y }
    }
}

impl Crop {
    pub(crate) const MAX_ZOOM: f32 = 5.0;

    /// Left, top, width and height, in shares of the photo. Both shapes are height over width.
    pub(crate) fn window(self, photo: f32, frame: f32) -> [f32; 4] {
        let width = (photo / frame).min(1.0) / self.zoom;
        let height = (frame / photo).min(1.0) / self.zoom;
        [
            self.x * (1.0 - width),
            self.y * (1.0 - height),
            width,
            height,
        ]
    }
}

/// The photo at a spot and its deck, unless a deck above that has something else there.
pub(super) fn photo_source(decks: &[Deck], spot: Spot) -> Option<(&Deck, &Photo)> {
    let has_other = |deck: &Deck| match spot {
        Spot::Card(card) => deck.file(card, false).is_some(),
        Spot::Table => deck.about.manifest.sets_the_cloth(),
    };
    let deck = (decks.iter())
        .find(|it| it.photos.contains_key(&spot) || it.restores(spot) || has_other(it))?;
    Some((
        deck,
        deck.photos.get(&spot).filter(|_| !deck.restores(spot))?,
    ))
}

impl Theme {
    /// Draws the part of a spot's photo that fills this size, if it has one to crop.
    pub(super) fn photo(
        &self,
        spot: Spot,
        width: u32,
        height: u32,
    ) -> Result<Option<Pixmap>, ThemeError> {
        let Some((deck, photo)) = photo_source(&self.decks, spot).filter(|it| !it.1.is_whole)
        else {
            return Ok(None);
        };
        let picture = match spot {
            Spot::Card(_) => deck.loose_face(&photo.picture, photo.height_needed(height))?,
            Spot::Table => deck.picture(&photo.picture)?,
        };
        let drawn = picture
            .cropped(photo.crop, height as f32 / width as f32)
            .draw(width, height);
        drawn
            .map(Some)
            .map_err(|cause| deck.files.error(&photo.picture, cause))
    }

    pub(crate) fn photo_preview(&self, spot: Spot, height: u32) -> PhotoPreview {
        let card = match spot {
            Spot::Card(card) => {
                let width = (height as f32 / self.look().regular.aspect).round() as u32;
                self.face(card, false, width, height).ok()
            }
            Spot::Table => None,
        };
        let side = (2 * height).min(1024);
        let whole = |picture: Picture| {
            let width = (side as f32 / picture.aspect().max(1.0)).max(1.0);
            let height = (width * picture.aspect()).max(1.0);
            picture
                .draw(width as u32, height as u32)
                .ok()
                .map(Bitmap::from)
        };
        let photo = photo_source(&self.decks, spot)
            .and_then(|(deck, photo)| whole(deck.loose_face(&photo.picture, side).ok()?));
        PhotoPreview { card, photo }
    }
}

impl Photo {
    /// The height of a reduced copy that is sharp in a frame this high.
    pub(super) fn height_needed(&self, height: u32) -> u32 {
        ((height as f32 * self.crop.zoom) as u32).min(import::SIDE)
    }
}
