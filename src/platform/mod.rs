//! What differs between the desktop and the web.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod desktop;
#[cfg(feature = "game")]
pub(crate) mod fonts;
#[cfg(feature = "game")]
mod host;
#[cfg(feature = "game")]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
mod page;
#[cfg(target_arch = "wasm32")]
pub mod web;
#[cfg(feature = "game")]
mod workarounds;

#[cfg(all(test, feature = "game"))]
pub(crate) use workarounds::flat::FlatPipeline;
#[cfg(feature = "game")]
pub(crate) use {
    host::{Abilities, FileAccess, Host, HostEvent, Windowing, Workers},
    page::{CardPlace, Element, PageNews, StorageRisk},
    workarounds::{bevy_defaults, flat::FlatPlugins},
};
