//! The functions of `web/page/host.js`.

use js_sys::{Array, Float32Array, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#host")]
extern "C" {
    #[wasm_bindgen(js_name = wakeWith)]
    pub(super) fn wake_with(wake: JsValue);
    #[wasm_bindgen(js_name = wakeAfter)]
    pub(super) fn wake_after(milliseconds: Option<f64>);
    #[wasm_bindgen(js_name = nextParcel)]
    pub(super) fn next_parcel() -> Option<Array>;

    pub(super) fn deliver(parcel: Array);
    #[wasm_bindgen(js_name = isLoading)]
    pub(super) fn is_loading() -> bool;

    pub(super) fn ask(lane: &str, question: &str, replaces_earlier: bool, finds_deal: bool);

    #[wasm_bindgen(js_name = lendFont)]
    pub(super) fn lend_font(font: Uint8Array);
    #[wasm_bindgen(js_name = requestArt)]
    pub(super) fn request_art(request: &str, theme: Option<&str>, is_painting: bool);
    #[wasm_bindgen(js_name = chooseDeck)]
    pub(super) fn choose_deck();
    #[wasm_bindgen(js_name = choosePhotos)]
    pub(super) fn choose_photos(spot: &str);
    #[wasm_bindgen(js_name = saveDeck)]
    pub(super) fn save_deck(theme: &str, name: &str);
    #[wasm_bindgen(js_name = orderDeck)]
    pub(super) fn order_deck(order: &str);

    #[wasm_bindgen(js_name = playSound)]
    pub(super) fn play_sound(sound: usize, volume: f32, samples: Float32Array, rate: u32);

    #[wasm_bindgen(js_name = chooseImport)]
    pub(super) fn choose_import(max_bytes: usize);
    #[wasm_bindgen(js_name = offerExport)]
    pub(super) fn offer_export(name: &str, bytes: Uint8Array);

    #[wasm_bindgen(js_name = linkParameter)]
    pub(super) fn link_parameter(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = ownAddress)]
    pub(super) fn own_address() -> String;
    #[wasm_bindgen(js_name = canSend)]
    pub(super) fn can_send() -> bool;
    pub(super) fn send(text: &str);
    #[wasm_bindgen(js_name = systemLanguages)]
    pub(super) fn system_languages() -> Vec<String>;
    #[wasm_bindgen(js_name = rememberGame)]
    pub(super) fn remember_game(query: Option<&str>);
    #[wasm_bindgen(js_name = setDepth)]
    pub(super) fn set_depth(depth: usize);

    pub(super) fn puzzles() -> Option<String>;

    pub(super) fn copy(text: &str);
    pub(super) fn paste();

    #[wasm_bindgen(js_name = askToKeep)]
    pub(super) fn ask_to_keep();
    #[wasm_bindgen(js_name = noteRiskTold)]
    pub(super) fn note_risk_told();

    #[wasm_bindgen(js_name = stageSize)]
    pub(super) fn stage_size() -> Vec<u32>;
    #[wasm_bindgen(js_name = mayTakeFocus)]
    pub(super) fn may_take_focus() -> bool;
    #[wasm_bindgen(js_name = hasCommandKey)]
    pub(super) fn has_command_key() -> bool;
    #[wasm_bindgen(js_name = letTabLeave)]
    pub(super) fn let_tab_leave(backwards: bool, forwards: bool);
    #[wasm_bindgen(js_name = showGame)]
    pub(super) fn show_game();
    #[wasm_bindgen(js_name = showStopped)]
    pub(super) fn show_stopped();

    pub(super) fn speak(language_tags: Vec<String>);
    pub(super) fn announce(words: &str);
    #[wasm_bindgen(js_name = showElements)]
    pub(super) fn show_elements(json: &str);
    #[wasm_bindgen(js_name = showPlaces)]
    pub(super) fn show_places(json: &str);

    #[wasm_bindgen(catch, js_name = listFiles)]
    pub(super) fn list_files() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = readFile)]
    pub(super) fn read_file(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeFile)]
    pub(super) fn write_file(name: &str, contents: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeFile)]
    pub(super) fn remove_file(name: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = troubleOf)]
    pub(super) fn trouble_of(error: JsValue) -> String;
}
