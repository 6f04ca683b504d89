//! The player's stored games, results and settings.

use bevy::prelude::*;

use crate::profile::Profile;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SavesReplaced>()
        .init_resource::<Unsaved>();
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

/// An import, a reset or a restore, here or in another window, has replaced all that is stored.
#[derive(Message)]
pub struct SavesReplaced;

/// The disk or the browser has not taken the latest changes.
#[derive(Resource, Default, PartialEq)]
pub struct Unsaved(pub bool);
