//! The Bevy app. [`Frame`] shows how a frame runs; each module is one plugin.

mod actions;
mod advice;
mod frugality;
mod host;
mod input;
mod launch;
mod motion;
mod pace;
mod play;
mod preferences;
mod saving;
mod sound;
mod table;
#[cfg(test)]
mod tests;
mod ui;
mod words;

use bevy::prelude::*;
use bevy_tweening::AnimationSystem;
use rand::{SeedableRng, rngs::SmallRng};

pub(crate) use launch::{Launch, Start, Wishes, run};
pub(crate) use words::parse_language;

use crate::profile::Profile;

/// The order of a frame. The game's state changes at once, and the picture catches up.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Finished background work becomes messages.
    Receive,
    /// Pointer, keys and the demonstration become actions and requests for moves.
    Input,
    /// Actions are carried out: a new deal, undo, a setting.
    Act,
    /// The rules accept or refuse each requested move.
    Validate,
    /// Finished runs leave for the foundations.
    Complete,
    /// The cards' components follow the board.
    Sync,
    /// Advice, saving, sound and the clock follow what happened.
    React,
    /// The window and the deck decide sizes.
    Measure,
    /// Each card gets its place.
    Place,
    /// Tweens take cards to their places.
    Animate,
    Interface,
}

/// Picks deals and drives effects.
#[derive(Resource, Deref, DerefMut)]
struct Chance(SmallRng);

/// Bevy evaluates a system's own conditions even in a set that is skipped, and that uses up
/// their change detection. So systems in these sets look for changes themselves.
fn table_is_laid(game: Option<Res<play::Current>>, layout: Option<Res<table::Layout>>) -> bool {
    game.is_some() && layout.is_some()
}

/// Adds the whole game to an app that has Bevy's own plugins.
fn install(app: &mut App, launch: Launch) {
    use Frame::*;

    let profile = Profile::open(launch.storage);
    app.insert_resource(host::HostLink(launch.host))
        .insert_resource(preferences::Preferences(profile.settings().clone()))
        .insert_resource(saving::Saves(profile))
        .insert_resource(launch.wishes)
        .insert_resource(Chance(SmallRng::seed_from_u64(launch.seed)));

    let in_order = (
        Receive, Input, Act, Validate, Complete, Sync, React, Measure, Place, Animate, Interface,
    );
    app.configure_sets(
        Update,
        (
            in_order.chain(),
            AnimationSystem::AnimationUpdate
                .after(Animate)
                .before(Interface),
            // The first deal and the first art come from background work.
            (Validate, Complete, Sync, React).run_if(resource_exists::<play::Current>),
            Input.run_if(table_is_laid),
            (Place, Animate, Interface).run_if(table_is_laid),
        ),
    );

    app.add_plugins((
        host::plugin,
        pace::plugin,
        actions::plugin,
        preferences::plugin,
        words::plugin,
        input::plugin,
        play::plugin,
        advice::plugin,
        table::plugin,
        motion::plugin,
        ui::plugin,
        saving::plugin,
        sound::plugin,
    ));
}
