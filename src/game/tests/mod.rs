//! The real plugins, played by pointer and keys with no window and no renderer.

mod access;
mod advice;
mod benchmark;
mod controls;
mod dealing;
mod decks;
mod honours;
mod keys;
mod layout;
mod notices;
mod pacing;
mod planning;
mod pointer;
mod puzzles;
mod results;
mod review;
mod rig;
mod saving;
mod screens;
mod shape;
mod sharing;
mod soak;
mod timeline;
mod transfer;
mod window;
mod words;
