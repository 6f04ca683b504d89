//! Reaches winit's window, so that the game has an icon, reopens maximised and sleeps if minimised.
//!
//! Bevy's `Window` has no icon, and can be maximised but not asked whether it is
//! (bevy_window 0.19.1, src/window.rs:531). winit sends no `Occluded` for a minimised window on
//! Windows or X11 (winit 0.30.13, src/event.rs:421 and
//! src/platform_impl/linux/x11/event_processor.rs:871).

use bevy::{ecs::system::NonSendMarker, winit::WINIT_WINDOWS};
use winit::window::Window;

/// The marker keeps the calling system on the main thread, where the window is. A question can mean
/// a round trip to the display server.
pub(in crate::platform) fn with<T>(_: &NonSendMarker, ask: impl FnOnce(&Window) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| windows.windows.values().next().map(|it| ask(it)))
}
