//! What the game needs to know of a theme before it asks for pictures.

use serde::{Deserialize, Serialize};

use super::{
    Photo, Skipped, Spot,
    deck::{Deck, Manifest},
    large_index,
    photo::photo_source,
    stack::{sound_source, source, table_source},
};
use crate::rules::Card;

const DEFAULT_TABLE_COLOUR: [u8; 3] = [0x1b, 0x5e, 0x48];
/// Most decks put the suit under the rank, which takes about this much of the height.
const DEFAULT_STRIP: f32 = 0.24;
/// A poker card's height over its width.
const DEFAULT_ASPECT: f32 = 1.4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Look {
    pub(crate) name: String,
    pub(crate) regular: Shape,
    /// The shape of the faces for narrow screens, if the theme has any.
    pub(crate) compact: Option<Shape>,
    /// In place of `compact`, if our own index may be laid on the cards that have no such face.
    #[serde(default)]
    pub(crate) large_index: Option<Shape>,
    pub(crate) table_colour: [u8; 3],
    pub(crate) has_table_picture: bool,
    /// Whether the theme has pictures for the foundations or an empty column.
    #[serde(default)]
    pub(crate) has_marks: bool,
    #[serde(default)]
    pub(crate) accent_colour: Option<[u8; 3]>,
    #[serde(default)]
    pub(crate) hint_colour: Option<[u8; 3]>,
    /// Of dialogs and banners.
    #[serde(default)]
    pub(crate) paper_colour: Option<[u8; 3]>,
    #[serde(default)]
    pub(crate) has_sounds: bool,
    /// How many of the 52 cards come from another theme.
    #[serde(default)]
    pub(crate) inherited: usize,
    #[serde(default)]
    pub(crate) skipped: Vec<Skipped>,
    #[serde(default)]
    pub(crate) photos: Vec<(Spot, Photo)>,
    /// The cards that lie over those of a whole deck, and so have an original to go back to.
    #[serde(default)]
    pub(crate) replaced: Vec<Card>,
}

/// The proportions of a set of faces.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shape {
    /// Height over width, 0.5 to 2.5.
    pub(crate) aspect: f32,
    /// The share of a covered card's height that must show, 0.05 to 1.
    pub(crate) strip: f32,
}

impl Look {
    /// The first `layers` of the decks are the theme's own, and the rest are inherited.
    pub(super) fn of(name: String, decks: &[Deck], layers: usize) -> Self {
        let strip = setting(decks, |manifest| manifest.strip).unwrap_or(DEFAULT_STRIP);
        let regular = Shape {
            aspect: aspect(decks, false),
            strip,
        };
        let has_compact = |card: &Card| {
            source(decks, *card, true).is_some_and(|(deck, _)| deck.file(*card, true).is_some())
        };
        let (all, compact_faces) = (Card::all().count(), Card::all().filter(has_compact).count());
        let compact = (compact_faces > 0).then(|| Shape {
            aspect: aspect(decks, true),
            strip: setting(decks, |manifest| manifest.compact.strip).unwrap_or(strip),
        });
        // A few changed cards are there to be seen, and the index would cover all that shows of them.
        let takes_index =
            setting(decks, |manifest| manifest.large_index).unwrap_or(compact_faces < all / 2);
        let is_own = |card: &Card| {
            let decks = &decks[..layers];
            source(decks, *card, false).is_some()
                || photo_source(decks, Spot::Card(*card)).is_some()
        };
        let whole = decks.iter().position(|deck| deck.own_cards() == all);
        let is_replaced =
            |card: &Card| source(&decks[..whole.unwrap_or(0)], *card, false).is_some();
        let photos =
            Spot::all().filter_map(|spot| Some((spot, photo_source(decks, spot)?.1.clone())));
        Self {
            name,
            regular,
            compact,
            large_index: (takes_index && compact_faces < all).then(|| large_index::shape(regular)),
            table_colour: setting(decks, |manifest| manifest.table.colour)
                .unwrap_or(DEFAULT_TABLE_COLOUR),
            has_table_picture: table_source(decks).is_some()
                || photo_source(decks, Spot::Table).is_some(),
            has_marks: setting(decks, |manifest| manifest.marks().next().map(drop)).is_some(),
            accent_colour: setting(decks, |manifest| manifest.colours.accent),
            hint_colour: setting(decks, |manifest| manifest.colours.hint),
            paper_colour: setting(decks, |manifest| manifest.colours.paper),
            has_sounds: (0..super::SOUNDS.len()).any(|sound| sound_source(decks, sound).is_some()),
            inherited: all - Card::all().filter(is_own).count(),
            photos: photos.collect(),
            replaced: Card::all().filter(is_replaced).collect(),
            skipped: decks[..layers].iter().flat_map(Deck::skipped).collect(),
        }
    }

    pub(crate) fn photo(&self, spot: Spot) -> Option<&Photo> {
        self.photos.iter().find(|it| it.0 == spot).map(|it| &it.1)
    }
}

fn setting<T>(decks: &[Deck], get: impl Fn(&Manifest) -> Option<T>) -> Option<T> {
    decks.iter().find_map(|deck| get(&deck.about.manifest))
}

/// The median of a few plain cards, so that one odd or half-saved picture does not move the table.
fn aspect(decks: &[Deck], compact: bool) -> f32 {
    let samples = Card::all().skip(4).step_by(7).take(5).filter_map(|card| {
        let (deck, file) = source(decks, card, compact)?;
        Some(deck.face(file, card, 1).ok()?.aspect())
    });
    let mut aspects: Vec<f32> = samples.take(3).collect();
    aspects.sort_by(f32::total_cmp);
    let median = aspects.get(aspects.len() / 2);
    median.map_or(DEFAULT_ASPECT, |aspect| aspect.clamp(0.5, 2.5))
}
