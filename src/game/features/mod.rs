//! The features. Each is a plugin that fills the shell's slots, and none uses another.

pub mod backups;
pub mod course;
pub mod daily;
pub mod decks;
pub mod hints;
pub mod how_to_play;
pub mod prelude;
pub mod puzzles;
pub mod review;
pub mod settings;
pub mod sharing;
pub mod sound;
pub mod statistics;
pub mod timeline;

use bevy::prelude::*;

/// The menu, and the help's list of keys, follow this order.
pub const FEATURES: &[fn(&mut App)] = &[
    daily::plugin,
    puzzles::plugin,
    hints::plugin,
    timeline::plugin,
    review::plugin,
    statistics::plugin,
    decks::plugin,
    settings::plugin,
    course::plugin,
    how_to_play::plugin,
    sharing::plugin,
    backups::plugin,
    sound::plugin,
];
