//! The player's stored games, results and settings.

use bevy::prelude::*;

use crate::profile::Profile;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SavesReplaced>();
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Saves(pub Profile);

/// An import, or its undoing, has replaced all that is stored.
#[derive(Message)]
pub struct SavesReplaced;
