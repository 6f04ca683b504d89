//! Workarounds for libraries. Each says what a player gains and cites the upstream line that makes
//! it needed: check those at an upgrade.

#[cfg(not(target_arch = "wasm32"))]
pub(super) mod alarm;
#[cfg(target_os = "linux")]
pub(super) mod at_spi;
pub(crate) mod bevy_defaults;
#[cfg(target_arch = "wasm32")]
mod console_log;
pub(super) mod flat;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod graphics;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod monitors;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod screen_reader;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod sound_device;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod start_up;
#[cfg(target_arch = "wasm32")]
pub(super) mod stopping;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod winit_window;
