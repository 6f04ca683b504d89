//! What the game starts with, and the windowed app around it.

use std::sync::Arc;

use bevy::{asset::AssetMetaCheck, prelude::*, render::RenderPlugin};

use crate::{
    game::app::*,
    platform::{
        FlatPlugins, Host,
        bevy_defaults::{Renderer, task_pools},
    },
    profile::Storage,
};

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
        FlatPlugins
            .set(WindowPlugin {
                primary_window: Some(host.window()),
                ..default()
            })
            .set(AssetPlugin {
                meta_check: AssetMetaCheck::Never,
                ..default()
            })
            .set(task_pools())
            .disable::<RenderPlugin>()
            .add_before::<RenderPlugin>(Renderer(host.clone())),
    );
    host.attach(&mut app);
    super::install(&mut app, launch, super::features::FEATURES);
    app.add_plugins(super::app::windowed_plugin).run()
}
