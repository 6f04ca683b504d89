//! The interface's two fonts. The web has only the letters that `build.rs` keeps.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn sans_and_serif() -> [&'static [u8]; 2] {
    [notosans::REGULAR_TTF, dejavu::serif_condensed::bold()]
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn sans_and_serif() -> [&'static [u8]; 2] {
    [
        include_bytes!(concat!(env!("OUT_DIR"), "/sans.ttf")),
        include_bytes!(concat!(env!("OUT_DIR"), "/serif.ttf")),
    ]
}
