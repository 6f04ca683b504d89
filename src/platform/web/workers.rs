//! What the two web workers do. `bin/` gives each a module of its own.

use js_sys::{Array, Function};
use wasm_bindgen::{JsError, JsValue};

use super::parcel::{self, Message};
use crate::{
    jobs::{Question, Studio},
    rules::Card,
    theme::{Library, Places, ThemeError},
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

/// The default theme, and the decks that the page has handed over.
pub struct ArtWorker(Studio);

impl ArtWorker {
    /// The font is for decks that have text in them.
    pub fn new(font: Vec<u8>) -> Self {
        Self(Studio::new(Library::new(Places::default().with_font(font))))
    }

    /// Adds a zip or an SVG and gives the deck's name, or says what is wrong and changes nothing.
    pub fn add_deck(
        &mut self,
        id: &str,
        file_name: &str,
        bytes: Vec<u8>,
        draw_every_card: bool,
    ) -> Result<String, String> {
        let mut library = self.0.library.clone();
        let add = || -> Result<String, ThemeError> {
            library.add_bundle(id, file_name, bytes)?;
            let theme = library.open(id)?;
            for card in Card::all().filter(|_| draw_every_card) {
                theme.face(card, false, TRIAL_SIZE.0, TRIAL_SIZE.1)?;
            }
            Ok(theme.look().name)
        };
        let name =
            add().map_err(|error| serde_json::to_string(&error.problem).unwrap_or_default())?;
        // A new studio, as the theme that was open may be the one replaced.
        self.0 = Studio::new(library);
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
