//! Going past Bevy to its window. Bevy cannot set an icon or say whether a window is maximised, and
//! X11 and Windows send no event when one is minimised.

use bevy::{ecs::system::NonSendMarker, winit::WINIT_WINDOWS};
use winit::window::Window;

/// The marker keeps the calling system on the main thread, where the window is. A question can mean
/// a round trip to the display server.
pub(in crate::platform) fn with<T>(_: &NonSendMarker, ask: impl FnOnce(&Window) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| windows.windows.values().next().map(|it| ask(it)))
}
