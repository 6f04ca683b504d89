//! The settings of `theme.toml`.

use super::{
    order::Order,
    typed_toml::{Section, across_and_down, truth, whole_number},
};
use crate::theme::{
    ThemeFault,
    error::{Cause, one_line},
};

/// The newest format that this build reads.
const VERSION: i64 = 1;

/// The keys of `[sounds]`.
pub(crate) const SOUNDS: [&str; 5] = ["pick", "place", "refusal", "suit", "win"];
/// The keys of `[foundations]`, in the order of [`Suit::ALL`](crate::rules::Suit::ALL).
pub(super) const FOUNDATIONS: [&str; 4] = ["clubs", "diamonds", "hearts", "spades"];

/// What a deck says about itself. Other programs' manifests are read into this too.
#[derive(Debug, Default, PartialEq)]
pub(in crate::theme) struct Manifest {
    pub name: Option<String>,
    pub author: Option<String>,
    pub licence: Option<String>,
    pub inherit: Option<String>,
    pub strip: Option<f32>,
    pub large_index: Option<bool>,
    pub table_colour: Option<[u8; 3]>,
    pub table_picture: Option<String>,
    pub empty_column: Option<String>,
    pub foundations: [Option<String>; 4],
    pub accent_colour: Option<[u8; 3]>,
    pub hint_colour: Option<[u8; 3]>,
    pub sounds: [Option<String>; SOUNDS.len()],
    pub sheet: SheetSettings,
    pub numbers: Order,
    pub compact_folder: Option<String>,
    pub compact_strip: Option<f32>,
    /// Likely misspellings. They are no error, so that a later release can add keys.
    pub unknown_keys: Vec<String>,
}

#[derive(Debug, Default, PartialEq)]
pub(in crate::theme) struct SheetSettings {
    pub picture: Option<String>,
    pub order: Order,
    /// Across and down, in pixels.
    pub margin: Option<[u32; 2]>,
    pub gutter: Option<[u32; 2]>,
}

impl Manifest {
    pub(super) fn parse(text: &str) -> Result<Self, Cause> {
        let mut top = Section::top(text)?;
        if let Some(version) = top.take(&["version"], "a whole number", whole_number)?
            && version > VERSION
        {
            return Err(ThemeFault::Newer.because(format!(
                "version {version} needs a newer Simple Simon; this one reads version {VERSION}"
            )));
        }
        let mut table = top.section(&["table"])?;
        let mut compact = top.section(&["compact"])?;
        let mut foundations = top.section(&["foundations", "foundation"])?;
        let mut colours = top.section(&["colours", "colors"])?;
        let mut sounds = top.section(&["sounds"])?;
        let mut sheet = top.section(&["sheet"])?;
        let mut numbers = top.section(&["numbers"])?;
        let any_foundation = foundations.text(&["picture"])?;
        let pixels = "a number of pixels, or two such as [4, 6] for across and down";
        Ok(Self {
            name: top.text(&["name"])?.map(|name| title(&name)),
            author: top.text(&["author"])?,
            licence: top.text(&["licence", "license"])?,
            inherit: top.text(&["inherit", "inherits"])?,
            strip: top.strip()?,
            large_index: top.take(&["large_index"], "true or false", truth)?,
            table_colour: table.colour(&["colour", "color"])?,
            table_picture: table.text(&["picture"])?,
            empty_column: table.text(&["empty_column"])?,
            foundations: foundations
                .texts(FOUNDATIONS)?
                .map(|own| own.or(any_foundation.clone())),
            accent_colour: colours.colour(&["accent"])?,
            hint_colour: colours.colour(&["hint"])?,
            sounds: sounds.texts(SOUNDS)?,
            sheet: SheetSettings {
                picture: sheet.text(&["picture"])?,
                order: sheet.order()?,
                margin: sheet.take(&["margin"], pixels, across_and_down)?,
                gutter: sheet.take(&["gutter"], pixels, across_and_down)?,
            },
            numbers: numbers.order()?,
            compact_folder: compact.text(&["folder"])?,
            compact_strip: compact.strip()?,
            unknown_keys: [
                top,
                table,
                compact,
                foundations,
                colours,
                sounds,
                sheet,
                numbers,
            ]
            .iter()
            .flat_map(Section::keys_left)
            .collect(),
        })
    }

    /// The links to pictures for the foundations and an empty column.
    pub(in crate::theme) fn marks(&self) -> impl Iterator<Item = &String> {
        self.foundations
            .iter()
            .chain([&self.empty_column])
            .flatten()
    }

    /// The links to every picture that is no card.
    pub(super) fn table_pictures(&self) -> impl Iterator<Item = &String> {
        self.marks().chain(&self.table_picture)
    }

    /// Whether it changes anything but the cards.
    pub(in crate::theme) fn dresses_the_table(&self) -> bool {
        let colours = self
            .table_colour
            .or(self.accent_colour)
            .or(self.hint_colour);
        let mut files = self.table_pictures().chain(self.sounds.iter().flatten());
        colours.is_some() || files.next().is_some()
    }
}

/// A deck's name, cut to fit a picker.
pub(in crate::theme) fn title(name: &str) -> String {
    one_line(name, 60)
}
