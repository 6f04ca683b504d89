//! Noticing that the game has stopped. On a render error, Bevy quits and drops its world without
//! a word to the page, which would be left with a frozen picture.

use bevy::prelude::*;

/// Calls its function when the world is dropped.
#[derive(Resource)]
pub(in crate::platform) struct OnStop(pub(in crate::platform) fn());

impl Drop for OnStop {
    fn drop(&mut self) {
        self.0();
    }
}
