//! What the game starts with, and the windowed app around it.

use std::sync::Arc;

use bevy::{
    asset::AssetMetaCheck,
    log::{Level, LogPlugin},
    prelude::*,
};

use super::{frugality, pace};
use crate::{
    platform::Host,
    profile::Storage,
    rules::{Board, Deal},
};

pub(crate) struct Launch {
    pub(crate) host: Arc<dyn Host>,
    pub(crate) storage: Box<dyn Storage>,
    pub(crate) wishes: Wishes,
    pub(crate) seed: u64,
}

/// What the command line or the link asked for. None of it is stored.
#[derive(Resource, Clone, Default)]
pub(crate) struct Wishes {
    pub(crate) start: Start,
    pub(crate) theme: Option<String>,
    pub(crate) language: Option<String>,
    /// The system's language tags, best first.
    pub(crate) system_languages: Vec<String>,
}

#[derive(Clone, Default)]
pub(crate) enum Start {
    /// The saved game, or a new one.
    #[default]
    Resume,
    Deal(Deal),
    Board(Box<Board>),
    /// A link's deal number that is none: say so, and resume.
    #[allow(dead_code, reason = "only the web uses it")]
    BadLink(String),
}

pub(crate) fn run(launch: Launch) -> AppExit {
    let host = launch.host.clone();
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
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
            .set(frugality::task_pools())
            .set(frugality::renderer()),
    );
    host.attach(&mut app);
    super::install(&mut app, launch);
    app.add_plugins((frugality::plugin, pace::windowed_plugin))
        .run()
}
