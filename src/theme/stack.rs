//! A theme: a stack of decks, where each card and setting comes from the first that has it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{
    Bitmap, ThemeError, ThemeFault, card_shape,
    deck::{Deck, Manifest},
};
use crate::rules::Card;

const DEFAULT_TABLE_COLOUR: [u8; 3] = [0x1b, 0x5e, 0x48];
/// Most decks put the suit under the rank, which takes about this much of the height.
const DEFAULT_STRIP: f32 = 0.24;
/// A poker card's.
const DEFAULT_ASPECT: f32 = 1.4;

/// What the game needs to know of a theme to lay out the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Look {
    pub(crate) name: String,
    pub(crate) regular: Shape,
    /// For narrow screens, if the theme has such faces.
    pub(crate) compact: Option<Shape>,
    pub(crate) table_colour: [u8; 3],
    pub(crate) has_table_picture: bool,
}

/// The proportions of a set of faces.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shape {
    /// Height over width, 0.5 to 2.5.
    pub(crate) aspect: f32,
    /// The share of a covered card's height that must show, 0.05 to 1.
    pub(crate) strip: f32,
}

/// A full set of cards. Each picture is read when it is drawn, so one bad file spoils no other.
pub(crate) struct Theme {
    /// Never empty.
    pub(super) decks: Vec<Deck>,
    look: Look,
    watched: Vec<PathBuf>,
}

impl Theme {
    pub(super) fn new(name: String, decks: Vec<Deck>, watched: Vec<PathBuf>) -> Self {
        let shape = |compact, strip: Option<f32>| Shape {
            aspect: aspect(&decks, compact),
            strip: strip.unwrap_or(DEFAULT_STRIP),
        };
        let strip = setting(&decks, |manifest| manifest.strip);
        let compact_strip = setting(&decks, |manifest| manifest.compact_strip).or(strip);
        let has_compact = Card::all().any(|card| {
            source(&decks, card, true).is_some_and(|(deck, _)| deck.file(card, true).is_some())
        });
        let look = Look {
            name,
            regular: shape(false, strip),
            compact: has_compact.then(|| shape(true, compact_strip)),
            table_colour: setting(&decks, |manifest| manifest.table_colour)
                .unwrap_or(DEFAULT_TABLE_COLOUR),
            has_table_picture: table_source(&decks).is_some(),
        };
        Self {
            decks,
            look,
            watched,
        }
    }

    pub(crate) fn look(&self) -> Look {
        self.look.clone()
    }

    /// The files and folders whose change should reload the theme. Folders have subfolders.
    pub(crate) fn watched(&self) -> Vec<PathBuf> {
        self.watched.clone()
    }

    /// Draws a card at exactly this size, opaque but for its corners.
    pub(crate) fn face(
        &self,
        card: Card,
        compact: bool,
        width: u32,
        height: u32,
    ) -> Result<Bitmap, ThemeError> {
        let (deck, file) = source(&self.decks, card, compact).ok_or_else(|| self.lacks(&[card]))?;
        let drawn = deck.face(file, card)?.draw(width, height);
        let mut face = drawn.map_err(|cause| deck.files.error(file, cause))?;
        card_shape::finish(&mut face);
        Ok(face.into())
    }

    /// Draws the table's picture, if there is one, cropped to cover exactly this size.
    pub(crate) fn table(&self, width: u32, height: u32) -> Result<Option<Bitmap>, ThemeError> {
        let Some((deck, file)) = table_source(&self.decks) else {
            return Ok(None);
        };
        let file = file?;
        let picture = deck.picture(file)?.cropped_to(height as f32 / width as f32);
        let drawn = picture.draw(width, height).map(|table| Some(table.into()));
        drawn.map_err(|cause| deck.files.error(file, cause))
    }

    /// Refuses a theme that has no picture for some card.
    pub(super) fn ensure_complete(&self) -> Result<(), ThemeError> {
        let missing = Card::all().filter(|card| source(&self.decks, *card, false).is_none());
        match &missing.collect::<Vec<_>>()[..] {
            [] => Ok(()),
            missing => Err(self.lacks(missing)),
        }
    }

    fn lacks(&self, cards: &[Card]) -> ThemeError {
        let cause = if cards.len() == Card::all().count() {
            ThemeFault::NotADeck.because(
                "no cards found; a deck is pictures named like AS.png or ace_of_spades.svg, \
             or a KDE or Aisleriot SVG",
            )
        } else {
            let names: Vec<String> = cards.iter().map(Card::to_string).collect();
            ThemeFault::MissingCards(cards.to_vec()).because(format!(
                "missing {}; add the pictures, or a theme.toml with the line inherit = \"classic\"",
                names.join(" ")
            ))
        };
        self.decks[0].files.error("", cause)
    }
}

/// The deck and file of a face. A deck's own regular face beats an inherited compact one, so that
/// a replaced card shows on every screen.
pub(super) fn source(decks: &[Deck], card: Card, compact: bool) -> Option<(&Deck, &str)> {
    decks.iter().find_map(|deck| {
        let file = deck.file(card, compact).or_else(|| deck.file(card, false));
        Some((deck, file?))
    })
}

/// A deck that sets only a colour means it to be seen, and not an inherited picture.
fn table_source(decks: &[Deck]) -> Option<(&Deck, Result<&str, ThemeError>)> {
    let deck = decks.iter().find(|deck| {
        let manifest = &deck.about.manifest;
        manifest.table_picture.is_some() || manifest.table_colour.is_some()
    })?;
    Some((deck, deck.table_file()?))
}

fn setting<T>(decks: &[Deck], get: impl Fn(&Manifest) -> Option<T>) -> Option<T> {
    decks.iter().find_map(|deck| get(&deck.about.manifest))
}

/// The median of a few plain cards, so that one odd or half-saved picture does not move the table.
fn aspect(decks: &[Deck], compact: bool) -> f32 {
    let samples = Card::all().skip(4).step_by(7).take(5).filter_map(|card| {
        let (deck, file) = source(decks, card, compact)?;
        Some(deck.face(file, card).ok()?.aspect())
    });
    let mut aspects: Vec<f32> = samples.take(3).collect();
    aspects.sort_by(f32::total_cmp);
    let median = aspects.get(aspects.len() / 2);
    median.map_or(DEFAULT_ASPECT, |aspect| aspect.clamp(0.5, 2.5))
}
