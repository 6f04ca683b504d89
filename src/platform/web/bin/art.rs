//! The art web worker, for `web/workers/art.js`.

#![no_main]

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

/// See [`simple_simon::web::ArtWorker`]. It is exported here and not there, as whatever the library
/// exports is linked into the game too.
#[wasm_bindgen]
pub struct ArtWorker(simple_simon::web::ArtWorker);

#[allow(missing_docs)]
#[wasm_bindgen]
impl ArtWorker {
    #[wasm_bindgen(constructor)]
    pub fn new(font: Vec<u8>) -> Self {
        Self(simple_simon::web::ArtWorker::new(font))
    }

    pub fn receive(
        &mut self,
        names: Vec<String>,
        contents: Vec<Uint8Array>,
        in_use: &str,
        taken: Vec<String>,
    ) -> Result<Array, String> {
        self.0.receive(names, contents, in_use, taken)
    }

    #[wasm_bindgen(js_name = receivePhotos)]
    pub fn receive_photos(
        &mut self,
        names: Vec<String>,
        contents: Vec<Uint8Array>,
        spot: &str,
    ) -> Result<Array, String> {
        self.0.receive_photos(names, contents, spot)
    }

    pub fn export(&mut self, theme: &str, name: &str) -> Result<Vec<u8>, String> {
        self.0.export(theme, name)
    }

    pub fn rename(&mut self, theme: &str, name: &str) -> Result<Array, String> {
        self.0.rename(theme, name)
    }

    pub fn obey(&mut self, order: &str, taken: Vec<String>) -> Result<Array, String> {
        self.0.obey(order, taken)
    }

    pub fn forget(&mut self, id: &str) {
        self.0.forget(id);
    }

    pub fn sounds(&self, id: &str) -> Result<Array, String> {
        self.0.sounds(id)
    }

    pub fn reductions(&self) -> Vec<String> {
        self.0.reductions()
    }

    pub fn reduction(&self, key: &str) -> Option<Vec<u8>> {
        self.0.reduction(key)
    }

    #[wasm_bindgen(js_name = addReduction)]
    pub fn add_reduction(&self, key: String, bytes: Vec<u8>) {
        self.0.add_reduction(key, bytes);
    }

    #[wasm_bindgen(js_name = addDeck)]
    pub fn add_deck(
        &mut self,
        id: &str,
        file_name: &str,
        bytes: Vec<u8>,
        draw_every_card: bool,
        is_players: bool,
    ) -> Result<String, String> {
        self.0
            .add_deck(id, file_name, bytes, draw_every_card, is_players)
    }

    #[wasm_bindgen(js_name = plainFaces)]
    pub fn plain_faces(&self, id: &str, compact: bool) -> Option<Vec<String>> {
        self.0.plain_faces(id, compact)
    }

    pub fn work(&mut self, request: &str) -> Result<Array, JsError> {
        self.0.work(request)
    }
}
