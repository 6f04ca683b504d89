//! What the two web workers do. `bin/` gives each a module of its own.

use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::{JsError, JsValue};

use super::parcel::{self, Message};
use crate::{
    jobs::{ArtRenderer, LibraryCommand, LibraryEvent, Question},
    rules::Card,
    theme::{Added, Library, SOUNDS, SearchPaths, ThemeError},
};

/// Small, as only whether a card can be drawn matters.
const TRIAL_SIZE: (u32, u32) = (23, 32);

/// Calls `tell` with each answer to a question that is given as JSON. The page stops a search by
/// ending its worker.
pub fn answer(question: &str, tell: &Function) -> Result<(), JsError> {
    let question: Question = serde_json::from_str(question)?;
    let mut packed = Ok(());
    question.answer(&|| false, &mut |answer| {
        match parcel::pack(Message::Answer(answer)) {
            Ok(parcel) => _ = tell.call1(&JsValue::NULL, &parcel),
            Err(error) => packed = Err(error),
        };
    });
    Ok(packed?)
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn refusal(error: ThemeError) -> String {
    json(&error)
}

/// The default theme, and the decks that the page has handed over.
pub struct ArtWorker(ArtRenderer);

impl ArtWorker {
    /// The font is for decks that have text in them.
    pub fn new(font: Vec<u8>) -> Self {
        Self(ArtRenderer::new(Library::new(
            SearchPaths::default().with_font(font),
        )))
    }

    /// Makes a deck or a card of these files, with an id that is not `taken`. It gives what
    /// `changed` does.
    pub fn receive(
        &mut self,
        names: Vec<String>,
        contents: Vec<Uint8Array>,
        in_use: &str,
        taken: Vec<String>,
    ) -> Result<Array, String> {
        self.0.library.reserved = taken;
        let files = names
            .into_iter()
            .zip(contents.iter().map(Uint8Array::to_vec));
        let added = self.0.library.receive(files.collect(), in_use);
        self.changed(added.map_err(refusal)?)
    }

    /// Takes files as photos, for a spot that is given as JSON. It gives what `changed` does.
    pub fn receive_photos(
        &mut self,
        names: Vec<String>,
        contents: Vec<Uint8Array>,
        spot: &str,
    ) -> Result<Array, String> {
        let files = names
            .into_iter()
            .zip(contents.iter().map(Uint8Array::to_vec));
        let spot = serde_json::from_str(spot).unwrap_or_default();
        let added = self.0.library.receive_photos(files.collect(), spot);
        self.changed(added.map_err(refusal)?)
    }

    /// A theme as a zip with this name.
    pub fn export(&mut self, theme: &str, name: &str) -> Result<Vec<u8>, String> {
        self.0.library.export(theme, name).map_err(refusal)
    }

    /// Gives one of the player's decks a new name. It gives what `changed` does.
    pub fn rename(&mut self, theme: &str, name: &str) -> Result<Array, String> {
        let added = self.0.library.edit(theme, Vec::new(), Some(name));
        self.changed(added.map_err(refusal)?)
    }

    /// Sorts or edits a deck, by a [`LibraryCommand`] as JSON. It gives what `changed` does.
    pub fn obey(&mut self, order: &str, taken: Vec<String>) -> Result<Array, String> {
        self.0.library.reserved = taken;
        let library = &mut self.0.library;
        let added = match serde_json::from_str(order) {
            Ok(LibraryCommand::Sort { theme, cards }) => library
                .sort(&theme, &cards)
                .map(|theme| Added::Deck { theme }),
            Ok(LibraryCommand::Edit { theme, changes }) => library.edit(&theme, changes, None),
            _ => wasm_bindgen::throw_str("not an order to change a deck"),
        };
        self.changed(added.map_err(refusal)?)
    }

    /// The news for the game and the deck's entry, both as JSON, then its file's name and contents.
    fn changed(&mut self, added: Added) -> Result<Array, String> {
        self.0.close();
        let library = &self.0.library;
        let id = added.theme().unwrap_or_default().to_owned();
        let entry = library.list().into_iter().find(|entry| entry.id == id);
        let (file_name, bytes) = library.bundle(&id).unwrap_or_default();
        let (news, bytes) = (LibraryEvent::from(Ok(added)), Uint8Array::from(bytes));
        Ok(Array::of4(
            &json(&news).into(),
            &json(&entry).into(),
            &file_name.into(),
            &bytes,
        ))
    }

    /// Lets go of a deck that the player has removed.
    pub fn forget(&mut self, id: &str) {
        self.0.library.forget(id);
    }

    /// For each sound, nothing or its file's name and contents.
    pub fn sounds(&self, id: &str) -> Result<Array, String> {
        let theme = self.0.library.open(id).map_err(refusal)?;
        let sound = |sound| {
            let file = theme.sound(sound).map_err(refusal)?;
            let file = file.map(|it| Array::of2(&it.file.into(), &Uint8Array::from(&it.bytes[..])));
            Ok(JsValue::from(file))
        };
        (0..SOUNDS.len()).map(sound).collect()
    }

    /// The keys of the reduced copies of big pictures that are held.
    pub fn reductions(&self) -> Vec<String> {
        self.0.library.reductions().held().keys().cloned().collect()
    }

    /// The reduced copy of a picture.
    pub fn reduction(&self, key: &str) -> Option<Vec<u8>> {
        self.0.library.reductions().held().get(key).cloned()
    }

    /// Takes back a copy from an earlier visit.
    pub fn add_reduction(&self, key: String, bytes: Vec<u8>) {
        self.0.library.reductions().held().insert(key, bytes);
    }

    /// Adds a zip or an SVG and gives the deck's name, or says what is wrong and changes nothing.
    pub fn add_deck(
        &mut self,
        id: &str,
        file_name: &str,
        bytes: Vec<u8>,
        draw_every_card: bool,
        is_players: bool,
    ) -> Result<String, String> {
        let mut library = self.0.library.clone();
        let add = || -> Result<String, ThemeError> {
            let name = library.add_bundle(id, file_name, bytes, is_players)?;
            if draw_every_card {
                let (theme, (width, height)) = (library.open(id)?, TRIAL_SIZE);
                Card::all()
                    .try_for_each(|card| theme.face(card, false, width, height).map(drop))?;
            }
            Ok(name)
        };
        let name = add().map_err(refusal)?;
        // A new renderer, as the theme that was open may be the one replaced.
        self.0 = ArtRenderer::new(library);
        Ok(name)
    }

    /// The SVG of each of a theme's faces, if a browser can draw them all. It is for the build.
    pub fn plain_faces(&self, id: &str, compact: bool) -> Option<Vec<String>> {
        let theme = self.0.library.open(id).ok()?;
        Card::all()
            .map(|it| theme.plain_face(it, compact))
            .collect()
    }

    /// Does a request that is given as JSON.
    pub fn work(&mut self, request: &str) -> Result<Array, JsError> {
        let reply = self.0.work(serde_json::from_str(request)?);
        Ok(parcel::pack(Message::Art(reply))?)
    }
}
