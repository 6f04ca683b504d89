//! The profile is private to the crate, so its tests are here; the subcommands' are in the suite.

mod backups;
mod damage;
mod finished;
mod folder;
mod fuzz;
mod game_tree;
mod games;
mod kills;
mod measure;
pub(super) mod memory;
mod progress;
mod settings;
mod statistics;
mod support;
mod transfer;
mod version_1;
mod version_2;
mod version_3;
mod windows;
