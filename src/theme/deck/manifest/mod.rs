//! The settings of `theme.toml`.

mod photos;
mod syntax;
pub(super) mod values;

use serde::Deserialize;

use super::order::{CardGrid, Order};
use crate::{
    rules::{Rank, Suit},
    theme::{
        ThemeErrorKind,
        error::{Cause, one_line},
    },
};
pub(in crate::theme) use photos::{PhotoSettings, photo_lines};

/// The newest format that this build reads.
const VERSION: i64 = 1;

/// The keys of `[sounds]`.
pub(crate) const SOUNDS: [&str; 5] = ["pick", "place", "refusal", "suit", "win"];
const HEADINGS: [&str; 8] = [
    "photos",
    "table",
    "compact",
    "foundations",
    "colours",
    "sounds",
    "sheet",
    "numbers",
];

/// What a deck says about itself. Other programs' manifests are read into this too.
#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(in crate::theme) struct Manifest {
    #[serde(deserialize_with = "values::name")]
    pub name: Option<String>,
    #[serde(deserialize_with = "values::text")]
    pub author: Option<String>,
    #[serde(deserialize_with = "values::text")]
    pub licence: Option<String>,
    #[serde(deserialize_with = "values::text")]
    pub inherit: Option<String>,
    #[serde(deserialize_with = "values::strip")]
    pub strip: Option<f32>,
    #[serde(deserialize_with = "values::flag")]
    pub large_index: Option<bool>,
    pub table: TableSettings,
    pub foundations: Foundations,
    pub colours: Colours,
    pub sounds: Sounds,
    pub sheet: SheetSettings,
    pub numbers: Order,
    pub photos: PhotoSettings,
    pub compact: CompactSettings,
    /// Likely misspellings. They are no error, so that a later release can add keys.
    #[serde(skip)]
    pub unknown_keys: Vec<String>,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(in crate::theme) struct TableSettings {
    #[serde(deserialize_with = "values::colour")]
    pub colour: Option<[u8; 3]>,
    #[serde(deserialize_with = "values::text")]
    pub picture: Option<String>,
    #[serde(deserialize_with = "values::text")]
    pub empty_column: Option<String>,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(in crate::theme) struct Foundations {
    /// For the suits that have no picture of their own.
    #[serde(deserialize_with = "values::text")]
    picture: Option<String>,
    #[serde(deserialize_with = "values::text")]
    clubs: Option<String>,
    #[serde(deserialize_with = "values::text")]
    diamonds: Option<String>,
    #[serde(deserialize_with = "values::text")]
    hearts: Option<String>,
    #[serde(deserialize_with = "values::text")]
    spades: Option<String>,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(in crate::theme) struct Colours {
    #[serde(deserialize_with = "values::colour")]
    pub accent: Option<[u8; 3]>,
    #[serde(deserialize_with = "values::colour")]
    pub hint: Option<[u8; 3]>,
    #[serde(deserialize_with = "values::colour")]
    pub paper: Option<[u8; 3]>,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(in crate::theme) struct Sounds {
    #[serde(deserialize_with = "values::text")]
    pick: Option<String>,
    #[serde(deserialize_with = "values::text")]
    place: Option<String>,
    #[serde(deserialize_with = "values::text")]
    refusal: Option<String>,
    #[serde(deserialize_with = "values::text")]
    suit: Option<String>,
    #[serde(deserialize_with = "values::text")]
    win: Option<String>,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(in crate::theme) struct SheetSettings {
    #[serde(deserialize_with = "values::text")]
    pub picture: Option<String>,
    /// Across and down, in pixels.
    #[serde(deserialize_with = "values::pixels")]
    pub margin: Option<[u32; 2]>,
    #[serde(deserialize_with = "values::pixels")]
    pub gutter: Option<[u32; 2]>,
    // A flattened `Order` would hide these keys' names from errors, and unknown keys from warnings.
    #[serde(deserialize_with = "values::suits")]
    suits: Option<Vec<Option<Suit>>>,
    #[serde(deserialize_with = "values::ranks")]
    ranks: Option<Vec<Option<Rank>>>,
    #[serde(deserialize_with = "values::cards")]
    cards: Option<CardGrid>,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(in crate::theme) struct CompactSettings {
    #[serde(deserialize_with = "values::text")]
    pub folder: Option<String>,
    #[serde(deserialize_with = "values::strip")]
    pub strip: Option<f32>,
}

impl Manifest {
    pub(super) fn parse(text: &str) -> Result<Self, Cause> {
        let mut table = syntax::parse(text)?;
        // The version comes first, as a newer format may give any other key a new meaning.
        match table.remove("version").as_ref().map(values::whole_number) {
            Some(None) => return Err(Cause::bad_manifest("version must be a whole number")),
            Some(Some(version)) if version > VERSION => {
                return Err(ThemeErrorKind::Newer.because(format!(
                    "version {version} needs a newer Simple Simon; this one reads version {VERSION}"
                )));
            }
            _ => {}
        }
        let is_value = |name: &&str| table.get(*name).is_some_and(|it| !it.is_table());
        if let Some(name) = HEADINGS.into_iter().find(is_value) {
            let words = format!("{name} must be a heading on a line of its own: [{name}]");
            return Err(Cause::bad_manifest(words));
        }
        let mut unknown_keys = Vec::new();
        let mut note = |key: serde_ignored::Path| unknown_keys.push(key.to_string());
        let manifest =
            serde_path_to_error::deserialize(serde_ignored::Deserializer::new(table, &mut note))
                .map_err(|error| {
                    Cause::bad_manifest(format!("{} {}", error.path(), error.inner().message()))
                })?;
        Ok(Self {
            unknown_keys,
            ..manifest
        })
    }

    /// The links to pictures for the foundations and an empty column.
    pub(in crate::theme) fn marks(&self) -> impl Iterator<Item = &String> {
        let foundations = Suit::ALL.map(|suit| self.foundations.picture(suit));
        (foundations.into_iter().flatten()).chain(&self.table.empty_column)
    }

    /// The links to every picture that is not a card.
    pub(super) fn table_pictures(&self) -> impl Iterator<Item = &String> {
        self.marks().chain(&self.table.picture)
    }

    pub(in crate::theme) fn sets_the_cloth(&self) -> bool {
        self.table.picture.is_some() || self.table.colour.is_some()
    }

    /// Whether the manifest changes anything but the cards.
    pub(in crate::theme) fn styles_the_table(&self) -> bool {
        self.table.colour.is_some()
            || !self.photos.placings.is_empty()
            || self.colours != Colours::default()
            || self.sounds != Sounds::default()
            || self.table_pictures().next().is_some()
    }
}

impl Foundations {
    pub(in crate::theme) fn picture(&self, suit: Suit) -> Option<&String> {
        let own = [&self.clubs, &self.diamonds, &self.hearts, &self.spades][suit as usize];
        own.as_ref().or(self.picture.as_ref())
    }
}

impl Sounds {
    /// The link to a sound, by its place in [`SOUNDS`].
    pub(in crate::theme) fn file(&self, sound: usize) -> Option<&String> {
        [
            &self.pick,
            &self.place,
            &self.refusal,
            &self.suit,
            &self.win,
        ][sound]
            .as_ref()
    }
}

impl SheetSettings {
    pub(super) fn order(&self) -> Order {
        Order {
            suits: self.suits.clone(),
            ranks: self.ranks.clone(),
            cards: self.cards.clone(),
        }
    }
}

/// A deck's name, cut to fit a picker.
pub(in crate::theme) fn title(name: &str) -> String {
    one_line(name, 60)
}
