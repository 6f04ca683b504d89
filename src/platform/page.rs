//! What the game tells a web page.

use serde::Serialize;

use crate::rules::{COLUMNS, Card};

pub(crate) enum PageNews<'a> {
    /// The first cards are on the table.
    Ready,
    Language(&'a str),
    /// For the live region: a move, a refusal or a hint.
    Announcement(&'a str),
    /// All that a screen reader can read or work.
    Elements(&'a [Element]),
    /// Whether the focus is on the game's first stop, or its last, so that Tab may leave it.
    FocusAtEdge {
        first: bool,
        last: bool,
    },
    /// Where the cards in columns, and the columns, are drawn.
    Places(&'a [CardPlace], &'a [[f32; 4]; COLUMNS]),
    /// How many times Back has somewhere to go within the game.
    Depth(usize),
    /// The query of a link that brings back the game on the table, if it is to come back.
    OnTable(Option<&'a str>),
    /// Ends in `HostEvent::Copied`.
    Copy(&'a str),
    /// Opens the share sheet.
    Send(&'a str),
    /// Ends in `HostEvent::Pasted`.
    Paste,
    /// The player has just gained something that the browser should keep.
    WorthKeeping,
    /// The player knows that the browser may erase the saves.
    RiskTold,
}

pub(crate) struct CardPlace {
    pub(crate) card: Card,
    pub(crate) column: usize,
    /// Left, top, width and height of the part that shows, in logical pixels.
    pub(crate) rect: [f32; 4],
}

/// A control, a text, or something that holds those.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Element {
    /// AccessKit's id, as text because it can pass what JavaScript's numbers hold.
    pub(crate) id: String,
    /// As ARIA names it.
    pub(crate) role: &'static str,
    pub(crate) name: String,
    /// Left, top, width and height in the window, in logical pixels.
    pub(crate) rect: [f32; 4],
    pub(crate) focused: bool,
    pub(crate) disabled: bool,
    /// Whether it is chosen or on, if it can be.
    pub(crate) chosen: Option<bool>,
    /// A slider's least, most, step and value.
    pub(crate) range: Option<[f32; 4]>,
    /// The element holds more than it has room to show.
    pub(crate) scrolls: bool,
    pub(crate) children: Vec<Self>,
}

/// Whether the saves may be erased without the player's asking.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum StorageRisk {
    #[default]
    None,
    Untold,
    Told,
}
