//! The order of a frame. The game's state changes at once, and the picture catches up.

use bevy::{picking::PickingSystems, prelude::*};
use bevy_tweening::AnimationSystem;

/// The first four run in `PreUpdate`, so that a screen opens in the frame of its key.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// The host's news is triggered as events.
    Receive,
    /// Sliders and screen readers join the queue of input.
    Operate,
    /// Pointer, keys and buttons take their turns.
    Input,
    /// Keys that are not for the cards trigger their actions.
    Shortcuts,

    /// An empty table gets a game.
    Deal,
    /// The game asks for a move of its own.
    Autoplay,
    /// The next command is put to the rules, and the cards' components are moved.
    Validate,
    /// Finished runs leave for the foundations, and the last one wins the game.
    Complete,
    /// The solver is asked about the position.
    Analyse,
    /// Features add to what is known of the position.
    Judge,
    /// Features pass that on to the player.
    Advise,
    /// Input, the clock and the celebration follow what happened.
    React,
    /// A win is set against par and the earlier ones, before it is stored among them.
    Award,
    Save,
    /// The window and the deck decide sizes.
    Measure,
    /// Each card gets its place.
    Place,
    /// Tweens take cards to their places.
    Animate,
    /// The steps of [`UiStep`].
    Interface,
    /// Faces, shadows, the felt and the marks on it.
    Draw,
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiStep {
    Prepare,
    /// The focus moves, while the nodes still have their places.
    Steer,
    Narrate,
    /// Features offer banners and labels, and ask for their screens to be built again.
    Offer,
    /// Features add their buttons to another's banner.
    Amend,
    Toolbar,
    Status,
    Dock,
    /// Features build the panel under the banner.
    Panel,
    Banner,
    /// The paper under both.
    Sheet,
    Numbers,
    Toast,
    Dialog,
    /// Parts are brought up to date where they stand.
    Fill,
    Focus,
    Restyle,
    /// Dialogs, banners and prizes come and go.
    Entrances,
    /// Screen readers and the page are told.
    Describe,
}

pub(super) fn plugin(app: &mut App) {
    use {Frame::*, UiStep::*};

    let input = (Receive, Operate, Input, Shortcuts).chain();
    let playing = (
        Deal, Autoplay, Validate, Complete, Analyse, Judge, Advise, React, Award, Save,
    );
    let showing = (
        Measure,
        Place,
        Animate,
        AnimationSystem::AnimationUpdate,
        Interface,
        Draw,
    );
    let choosing = (Prepare, Steer, Narrate, Offer, Amend).chain();
    let building = (
        Toolbar, Status, Dock, Panel, Banner, Sheet, Numbers, Toast, Dialog,
    )
        .chain();
    let interface = (
        choosing, building, Fill, Focus, Restyle, Entrances, Describe,
    )
        .chain();
    app.configure_sets(PreUpdate, input.after(PickingSystems::Last))
        .configure_sets(Update, (playing.chain(), showing.chain()).chain())
        .configure_sets(Update, interface.in_set(Interface))
        // Features ask for a move only when the queue is empty.
        .configure_sets(Update, Autoplay.ambiguous_with(Autoplay))
        // Offers are ranked, and each feature fills in only its own entities.
        .configure_sets(
            Update,
            (Offer.ambiguous_with(Offer), Fill.ambiguous_with(Fill)),
        );
}
