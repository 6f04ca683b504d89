//! Card art, through the `theme` subcommands.

mod commands;
mod formats;
mod strangers;
mod workshop;
