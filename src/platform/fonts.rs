//! The interface's two fonts. The web has only the letters that `web/tools/fonts.mjs` keeps.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn sans_and_serif() -> [&'static [u8]; 2] {
    [notosans::REGULAR_TTF, dejavu::serif_condensed::bold()]
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn sans_and_serif() -> [&'static [u8]; 2] {
    [
        include_bytes!(concat!(env!("SIMPLE_SIMON_FONTS"), "/sans.ttf")),
        include_bytes!(concat!(env!("SIMPLE_SIMON_FONTS"), "/serif.ttf")),
    ]
}
