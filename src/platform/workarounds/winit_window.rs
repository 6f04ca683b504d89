//! Going past Bevy to its window. Bevy cannot set an icon, and X11 and Windows send no event when
//! a window is minimised.

use bevy::{ecs::system::NonSendMarker, winit::WINIT_WINDOWS};
use winit::window::Icon;

/// The marker keeps the calling system on the main thread, where the windows are.
pub(in crate::platform) fn set_icon(icon: Option<Icon>, _: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

/// This can mean a round trip to the display server.
pub(in crate::platform) fn is_minimised(_: NonSendMarker) -> bool {
    WINIT_WINDOWS.with_borrow(|windows| {
        let mut windows = windows.windows.values();
        windows.any(|window| window.is_minimized() == Some(true))
    })
}
