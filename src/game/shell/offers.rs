//! Places that hold one thing at a time. Each frame systems offer theirs, and the most urgent wins.

use bevy::prelude::*;

use crate::game::app::*;

/// From the least urgent.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Priority {
    Tip,
    Warning,
    /// About the game before this one.
    PreviousGame,
    /// About how the cards lie.
    Position,
    /// About a game that is over.
    Result,
    /// About what kind of game is on the table.
    Mode,
    /// About what a setting would do to this game.
    Setting,
    Notice,
    /// What the player has just asked for.
    Answer,
    /// Asks the player before it goes on.
    Question,
    /// The game is playing by itself.
    Playback,
}

/// Systems offer in [`UiStep::Offer`].
#[derive(Resource)]
pub struct Offers<T: Send + Sync + 'static>(Option<(Priority, Option<T>)>);

impl<T: Send + Sync> Offers<T> {
    pub(super) fn plugin(app: &mut App) {
        let clear = |mut offers: ResMut<Self>| offers.0 = None;
        app.insert_resource(Self(None))
            .add_systems(Update, clear.in_set(UiStep::Prepare));
    }

    /// Offering `None` keeps the place empty.
    pub fn offer(&mut self, priority: Priority, offer: impl Into<Option<T>>) {
        if self.0.as_ref().is_none_or(|(best, _)| priority > *best) {
            self.0 = Some((priority, offer.into()));
        }
    }

    pub fn best(&self) -> Option<&T> {
        self.0.as_ref()?.1.as_ref()
    }

    pub fn best_mut(&mut self) -> Option<&mut T> {
        self.0.as_mut()?.1.as_mut()
    }
}
