//! What is here only because a library falls short. Each file begins with its reason, and can go
//! when that no longer holds. Changes to Bevy's own defaults are in `game/workarounds.rs`.

#[cfg(not(target_arch = "wasm32"))]
pub(super) mod alarm;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub(super) mod allocator;
#[cfg(target_arch = "wasm32")]
pub(super) mod flat_plugins;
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
