//! The order of a frame. The game's state changes at once, and the picture catches up.

use bevy::prelude::*;
use bevy_tweening::AnimationSystem;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Finished background work becomes messages.
    Receive,
    /// Pointer, keys and buttons take their turns.
    Input,
    /// Each action goes to the module that owns it.
    Route,
    /// Settings change.
    Configure,
    /// The player's data is exported or imported.
    Transfer,
    /// The next game is chosen.
    Deal,
    /// Hints, the demonstration and the review answer the player.
    Advise,
    /// The next command is put to the rules, and carried out.
    Validate,
    /// The cards' components follow the position.
    Lay,
    /// Finished runs leave for the foundations.
    Complete,
    /// Advice, input, sound and the celebration follow what happened.
    React,
    /// A win is set against par and the earlier ones, before it is stored among them.
    Honour,
    Save,
    /// The window and the deck decide sizes.
    Measure,
    /// Each card gets its place.
    Place,
    /// Tweens take cards to their places.
    Animate,
    /// The toolbar, the banner and the dialogs.
    Interface,
    /// Faces, shadows, the felt and the marks on it.
    Draw,
}

pub(super) fn plugin(app: &mut App) {
    use Frame::*;

    let deciding = (Receive, Input, Route, Configure, Transfer, Deal, Advise);
    let playing = (Validate, Lay, Complete, React, Honour, Save);
    let tweening = AnimationSystem::AnimationUpdate;
    let showing = (Measure, Place, Animate, tweening, Interface, Draw);
    app.configure_sets(
        Update,
        (deciding.chain(), playing.chain(), showing.chain()).chain(),
    );
}
