//! What the game starts with, and the windowed app around it.

use std::sync::Arc;

use bevy::{
    asset::AssetMetaCheck,
    log::{Level, LogPlugin},
    prelude::*,
};

use super::{options::Options, pace, today, workarounds};
use crate::{platform::Host, profile::Storage};

pub(crate) struct Launch {
    pub(crate) host: Arc<dyn Host>,
    pub(crate) storage: Box<dyn Storage>,
    pub(crate) options: Options,
    pub(crate) seed: u64,
}

pub(crate) fn run(launch: Launch) -> AppExit {
    let host = launch.host.clone();
    let mut app = App::new();
    app.add_plugins(
        host.plugins()
            .set(WindowPlugin {
                primary_window: Some(host.window()),
                ..default()
            })
            .set(AssetPlugin {
                meta_check: AssetMetaCheck::Never,
                ..default()
            })
            .set(LogPlugin {
                level: Level::ERROR,
                ..default()
            })
            .set(workarounds::task_pools())
            .set(workarounds::renderer()),
    );
    host.attach(&mut app);
    super::install(&mut app, launch);
    app.add_plugins((
        workarounds::windowed_plugin,
        pace::windowed_plugin,
        today::windowed_plugin,
    ))
    .run()
}
