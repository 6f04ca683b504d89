//! Lets the web page say that the game has stopped, in place of a frozen picture.
//!
//! On a render error Bevy quits (bevy_render 0.19.1, src/error_handler.rs:80) and clears its world
//! (bevy_winit 0.19.1, src/state.rs:508), and tells the page nothing.

use bevy::prelude::*;

/// Calls its function when the world is dropped.
#[derive(Resource)]
pub(in crate::platform) struct OnStop(pub(in crate::platform) fn());

impl Drop for OnStop {
    fn drop(&mut self) {
        self.0();
    }
}
