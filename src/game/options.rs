//! What the command line or the link asked for. None of it is stored.

use bevy::prelude::*;

use crate::rules::{Board, DealName};

#[derive(Resource, Clone, Default)]
pub(crate) struct Options {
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
    Deal(DealName),
    Board(Box<Board>),
    /// A link's deal number that is none: say so, and resume.
    #[allow(dead_code, reason = "only the web uses it")]
    BadLink(String),
    /// A link to a position, a whole game or a daily deal.
    #[allow(dead_code, reason = "only the web uses it")]
    Link(String),
}
