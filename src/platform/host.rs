//! Everything that the game needs from the machine or the browser that it runs in.

// Only a browser has a page, a safe area, or a preference about motion.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

use std::{borrow::Cow, time::Duration};

use bevy::{
    prelude::*,
    render::settings::{RenderCreation, WgpuSettings},
};

use super::{PageNews, StorageRisk};
use crate::{
    file_error::FileError,
    jobs::{Answer, ArtReply, ArtRequest, LibraryCommand, LibraryEvent, Question, Sound},
    theme::Spot,
    words::Translation,
};

/// Where the builder says that the web game is.
pub(super) const SITE: Option<&str> = match option_env!("SIMPLE_SIMON_SITE") {
    Some(address) if !address.is_empty() => Some(address),
    _ => None,
};

/// No call waits: what takes time comes back as a [`HostEvent`], and wakes the game.
pub(crate) trait Host: Windowing + Workers + FileAccess + Send + Sync {
    fn abilities(&self) -> Abilities;

    /// The text of `assets/puzzles.txt`, unless it has yet to be downloaded.
    fn puzzles(&self) -> Option<Cow<'static, str>>;

    /// A desktop has no page, and ignores this.
    fn tell_page(&self, _news: PageNews<'_>) {}
}

pub(crate) struct Abilities {
    /// The address that shared links lead to, if there is one.
    pub(crate) site: Option<String>,
    /// Full screen is the game's to offer. In a browser it is the browser's.
    pub(crate) full_screen: bool,
    /// Files can be dropped on the window.
    pub(crate) drops: bool,
    pub(crate) share_sheet: bool,
    /// The game is in a web page, which then has the clipboard and the screen reader.
    pub(crate) page: bool,
    /// The keyboard is Apple's, with Command in place of Ctrl.
    pub(crate) has_command_key: bool,
}

/// The window and its event loop.
pub(crate) trait Windowing {
    fn window(&self) -> Window;

    /// Called once the world has an event loop.
    fn renderer(&self, _world: &World, settings: WgpuSettings) -> RenderCreation {
        settings.into()
    }

    /// Called once, after Bevy's plugins are added: the place to take the event loop's waker.
    fn attach(&self, app: &mut App);

    fn next_event(&self) -> Option<HostEvent>;

    /// Wakes the game once after a time, in place of any earlier such request.
    fn wake_after(&self, delay: Option<Duration>);
}

/// Threads on a desktop, and workers on the web.
pub(crate) trait Workers {
    fn ask(&self, question: Question);

    fn request_art(&self, request: ArtRequest);

    fn order_deck(&self, order: LibraryCommand);

    /// With no audio device it does nothing.
    fn play_sound(&self, sound: Sound, volume: f32);
}

/// The player's own files.
pub(crate) trait FileAccess {
    /// Lets the player choose a deck, or some pictures, which ends in [`HostEvent::Deck`].
    fn choose_deck(&self);

    /// Lets the player choose photos, perhaps for one spot, which also ends in [`HostEvent::Deck`].
    fn choose_photos(&self, spot: Option<Spot>);

    /// Asks for a name, in place of this one, and hands the player the theme as a zip.
    fn save_deck(&self, theme: &str, name: &str);

    /// Languages that are not built in, and changes to those that are. Later ones come first.
    fn translations(&self) -> Vec<Translation> {
        Vec::new()
    }

    /// Lets the player choose an export, which ends in [`HostEvent::ImportChosen`].
    fn choose_import(&self);

    /// Hands the player a file, which ends in [`HostEvent::Exported`].
    fn offer_export(&self, name: &str, bytes: Vec<u8>);
}

#[derive(Event)]
pub(crate) enum HostEvent {
    Answer(Answer),
    Art(ArtReply),
    Deck(LibraryEvent),
    ImportChosen(Result<Vec<u8>, FileError>),
    /// A file or text that was dropped, and is no deck.
    GameDropped(Result<Vec<u8>, FileError>),
    Exported(Result<(), FileError>),
    /// The system has no dialog to choose a file with.
    NoFileChooser,
    Copied {
        text: String,
        done: bool,
    },
    /// Empty if there is no text, or the browser will not give it.
    Pasted(String),
    /// A screen reader has used one of the page's elements.
    Operated(accesskit::ActionRequest),
    /// The Back button has left all but so many levels.
    WentBack(usize),
    StorageRisk(StorageRisk),
    Hidden(bool),
    /// The player is elsewhere, and the window may or may not be seen.
    Away(bool),
    PrefersReducedMotion(bool),
    /// Top, right, bottom and left margins that a phone's notch and bars take, in logical pixels.
    SafeArea([f32; 4]),
}
