//! The player's stored games, results and settings.

use bevy::prelude::*;

use crate::profile::Profile;

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Saves {
    #[deref]
    profile: Profile,
    /// What is left to store if the game ends now. Cmd+Q ends it with no further frame.
    pub pending_save: Option<Box<dyn FnOnce(&mut Profile) + Send + Sync>>,
}

impl Saves {
    pub fn new(profile: Profile) -> Self {
        let pending_save = None;
        Self {
            profile,
            pending_save,
        }
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        if let Some(store) = self.pending_save.take() {
            store(&mut self.profile);
        }
    }
}

/// An import, a reset or a restore, here or in another window, has replaced all that is stored.
#[derive(Event)]
pub struct SavesReplaced;
