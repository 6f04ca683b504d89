//! The solver's web worker, for `web/workers/solver.js`.

#![no_main]

use js_sys::Function;
use wasm_bindgen::prelude::*;

/// See [`simple_simon::web::answer`].
#[wasm_bindgen]
pub fn answer(question: &str, tell: &Function) -> Result<(), JsError> {
    simple_simon::web::answer(question, tell)
}
