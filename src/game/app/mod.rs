//! What every other layer may use.

mod action;
mod artwork;
mod frame;
mod host;
mod notices;
mod options;
pub mod palette;
mod preferences;
mod random;
mod saves;
mod shapes;
mod today;
mod wakeups;
mod words;

use bevy::prelude::*;

pub(crate) use self::{
    action::*, artwork::*, frame::*, host::*, notices::*, options::*, preferences::*, random::*,
    saves::*, shapes::*, today::*, wakeups::*, words::*,
};
use crate::platform::bevy_defaults;

pub use palette::Tints;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_plugins((
        frame::plugin,
        bevy_defaults::plugin,
        host::plugin,
        artwork::plugin,
        wakeups::plugin,
        today::plugin,
        preferences::plugin,
        words::plugin,
    ));
}

/// For a real window and clock.
pub(super) fn windowed_plugin(app: &mut App) {
    app.add_plugins((
        bevy_defaults::windowed_plugin,
        wakeups::windowed_plugin,
        today::windowed_plugin,
    ));
}
