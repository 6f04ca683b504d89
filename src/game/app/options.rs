//! What the command line or the link asked for. None of it is stored.

use bevy::prelude::*;

use crate::rules::{Board, DealName};

#[derive(Resource, Clone, Default)]
pub struct Options {
    pub start: Start,
    pub theme: Option<String>,
    pub language: Option<String>,
    /// The system's language tags, best first.
    pub system_languages: Vec<String>,
}

#[derive(Clone, Default)]
pub enum Start {
    /// The saved game, or a new one.
    #[default]
    Resume,
    Deal(DealName),
    Board(Box<Board>),
    /// A link's deal number that is none: say so, and resume.
    #[allow(dead_code, reason = "only the web uses it")]
    BadLink(String),
    /// Any other link, for the sharing feature to open.
    #[allow(dead_code, reason = "only the web uses it")]
    Link(String),
}
