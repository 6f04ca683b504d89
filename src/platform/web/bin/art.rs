//! The art web worker, for `web/workers/art.js`.

#![no_main]

use js_sys::Array;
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

    #[wasm_bindgen(js_name = addDeck)]
    pub fn add_deck(
        &mut self,
        id: &str,
        file_name: &str,
        bytes: Vec<u8>,
        draw_every_card: bool,
    ) -> Result<String, String> {
        self.0.add_deck(id, file_name, bytes, draw_every_card)
    }

    #[wasm_bindgen(js_name = plainFaces)]
    pub fn plain_faces(&self, id: &str, compact: bool) -> Option<Vec<String>> {
        self.0.plain_faces(id, compact)
    }

    pub fn work(&mut self, request: &str) -> Result<Array, JsError> {
        self.0.work(request)
    }
}
