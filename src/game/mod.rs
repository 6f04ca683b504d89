//! The Bevy app. Each module is one plugin, and uses only the layers below its own:
//!
//! ```text
//! ui  sound  saving                   show, sound and store what happened
//! honours                             what a win has earned
//! input  advice  dealing  transfer    turn devices, answers and files into commands
//! motion                              tweens take cards to their places
//! table                               art, layout, each card's place
//! play                                the game and its mode, commands, card entities
//! ```
//!
//! The other modules are leaves, which any layer may use. [`frame::Frame`] orders a frame.

mod advice;
mod dealing;
mod frame;
mod honours;
mod host;
mod input;
mod languages;
mod launch;
mod motion;
mod notices;
mod options;
mod pace;
mod palette;
mod play;
mod preferences;
mod random;
mod saves;
mod saving;
mod sound;
mod table;
#[cfg(test)]
mod tests;
mod today;
mod transfer;
mod ui;
mod words;
mod workarounds;

use bevy::prelude::*;
use frame::Frame;
pub(crate) use languages::parse_language;
pub(crate) use launch::{Launch, run};
pub(crate) use options::{Options, Start};

use crate::profile::Profile;

/// Adds the whole game to an app that has Bevy's own plugins.
fn install(app: &mut App, launch: Launch) {
    use Frame::*;

    let profile = Profile::open(launch.storage);
    app.insert_resource(host::HostLink(launch.host))
        .insert_resource(preferences::Preferences(profile.settings().clone()))
        .insert_resource(saves::Saves::new(profile))
        .insert_resource(launch.options)
        .insert_resource(random::Random::new(launch.seed));

    // The first deal and the first art come from background work.
    app.configure_sets(
        Update,
        (
            (Advise, Lay, Complete, React, Honour, Save)
                .distributive_run_if(resource_exists::<play::Current>),
            // Each asks for itself, so that the cards show in the frame that lays the table.
            (Input, Place, Animate, Draw, Interface).distributive_run_if(table_is_laid),
        ),
    );

    app.add_plugins((
        (
            frame::plugin,
            workarounds::plugin,
            host::plugin,
            pace::plugin,
            today::plugin,
            notices::plugin,
            saves::plugin,
            preferences::plugin,
            words::plugin,
        ),
        play::plugin,
        table::plugin,
        motion::plugin,
        (
            input::plugin,
            advice::plugin,
            dealing::plugin,
            transfer::plugin,
        ),
        honours::plugin,
        (ui::plugin, sound::plugin, saving::plugin),
    ));
}

/// Bevy evaluates a system's own conditions even in a set that is skipped, and that uses up
/// their change detection. So systems in these sets look for changes themselves.
fn table_is_laid(game: Option<Res<play::Current>>, layout: Option<Res<table::Layout>>) -> bool {
    game.is_some() && layout.is_some()
}
