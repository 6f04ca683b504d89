//! The player's stored games, results and settings.

use bevy::prelude::*;

use crate::profile::Profile;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SavesReplaced>();
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Saves {
    #[deref]
    profile: Profile,
    /// What is left to store if the game ends now. Cmd+Q ends it with no further frame.
    pub last_word: Option<Box<dyn FnOnce(&mut Profile) + Send + Sync>>,
}

impl Saves {
    pub fn new(profile: Profile) -> Self {
        Self {
            profile,
            last_word: None,
        }
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        if let Some(store) = self.last_word.take() {
            store(&mut self.profile);
        }
    }
}

/// An import, or its undoing, has replaced all that is stored.
#[derive(Message)]
pub struct SavesReplaced;
