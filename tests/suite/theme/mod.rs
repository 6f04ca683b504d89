//! Card art, through the `theme` subcommands.

mod commands;
mod formats;
mod packs;
mod sheets;
mod strangers;
mod workshop;
