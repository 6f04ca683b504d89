//! The real plugins, played by pointer and keys with no window and no renderer.

mod access;
mod benchmark;
mod controls;
mod counting;
mod dealing;
mod desktop;
mod disk;
mod fit;
mod help;
mod keys;
mod layout;
mod model;
mod notices;
mod pacing;
mod page;
mod planning;
mod pointer;
pub mod prelude;
mod results;
mod rig;
mod saving;
mod screens;
mod shape;
mod soak;
mod table;
mod window;
mod words;
