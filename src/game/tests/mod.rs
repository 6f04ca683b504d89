//! The real plugins, played by pointer and keys with no window and no renderer.

mod access;
mod advice;
mod benchmark;
mod dealing;
mod decks;
mod keys;
mod layout;
mod pacing;
mod pointer;
mod rig;
mod saving;
mod screens;
mod soak;
mod window;
mod words;
