//! The Bevy app. Each folder is a plugin, and uses only the folders below it:
//!
//! ```text
//! features    each with its own state, screens, banners and keys; none knows another
//! shell       dialog, banner, toolbar, menu, shortcuts, narration: slots for features to fill
//! widgets     buttons, sliders, icons and type; knows nothing of solitaire
//! input       pointer and keys become commands
//! motion      tweens take cards to their places
//! analysis    what the solver knows of the position, and par
//! table       art, layout and each card's place
//! play        the game and its mode, the command queue, card entities, dealing and saving
//! app         the order of a frame, the host, settings, texts and colours
//! ```

mod analysis;
mod app;
mod features;
mod input;
mod launch;
mod motion;
mod play;
mod shell;
mod table;
#[cfg(test)]
mod tests;
mod widgets;

use app::Frame;
pub(crate) use app::{Options, Start, parse_language};
use bevy::prelude::*;
pub(crate) use launch::{Launch, run};

use crate::profile::Profile;

/// Adds the game, with these features, to an app that has Bevy's own plugins.
fn install(app: &mut App, launch: Launch, features: &[fn(&mut App)]) {
    use Frame::*;

    let profile = Profile::open(launch.storage);
    app.insert_resource(app::HostLink(launch.host))
        .insert_resource(app::Preferences(profile.settings().clone()))
        .insert_resource(app::Saves::new(profile))
        .insert_resource(launch.options)
        .insert_resource(app::Random::new(launch.seed));

    // The first deal and the first art come from background work.
    let with_a_game = (
        Autoplay, Complete, Analyse, Judge, Advise, React, Award, Save,
    );
    // Each set has its own condition, so that the cards show in the frame that lays the table.
    let with_a_table = (Place, Animate, Interface, Draw);
    app.configure_sets(PreUpdate, (Input, Shortcuts).run_if(table_is_laid))
        .configure_sets(
            Update,
            with_a_game.distributive_run_if(resource_exists::<play::Current>),
        )
        .configure_sets(Update, with_a_table.distributive_run_if(table_is_laid));

    app.add_plugins((
        app::plugin,
        play::plugin,
        table::plugin,
        analysis::plugin,
        motion::plugin,
        input::plugin,
        widgets::plugin,
        shell::plugin,
    ));
    features.iter().for_each(|feature| feature(app));
}

/// Bevy evaluates a system's own conditions even in a set that is skipped, and that uses up
/// their change detection (bevy_ecs 0.19.1, src/schedule/executor/single_threaded.rs:104).
/// So that the first table is not missed, systems in these sets look for changes themselves.
fn table_is_laid(game: Option<Res<play::Current>>, layout: Option<Res<table::Layout>>) -> bool {
    game.is_some() && layout.is_some()
}
