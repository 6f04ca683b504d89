//! What stays on show until it is closed or replaced.

use std::any::Any;

use bevy::prelude::*;

use super::{action::Action, words::Words};

/// Lower layers report a cause as a type, and the interface implements this for it.
pub trait Notice: Any + Send + Sync {
    fn text(&self, words: &Words) -> String;

    fn button(&self) -> Option<(&'static str, Action)> {
        None
    }
}

/// The id of a message.
impl Notice for &'static str {
    fn text(&self, words: &Words) -> String {
        words.say(self)
    }
}

impl<F: Fn(&Words) -> String + Send + Sync + 'static> Notice for F {
    fn text(&self, words: &Words) -> String {
        self(words)
    }
}

#[derive(Resource, Default)]
pub struct Notices {
    /// Only the latest is true of what the player last did.
    reported: Option<Box<dyn Notice>>,
    waiting: Vec<Box<dyn Notice>>,
}

impl Notices {
    /// Tells how something that the player asked for went, in place of the last such report.
    pub fn report(&mut self, notice: impl Notice) {
        self.reported = Some(Box::new(notice));
    }

    pub fn clear_report(&mut self) {
        self.reported = None;
    }

    pub fn has_report(&self) -> bool {
        self.reported.is_some()
    }

    /// Adds a notice that waits its turn.
    pub fn post(&mut self, notice: impl Notice) {
        self.waiting.push(Box::new(notice));
    }

    /// Takes back every notice of this type.
    pub fn withdraw<N: Notice>(&mut self) {
        let is_it = |notice: &dyn Any| notice.is::<N>();
        self.reported.take_if(|it| is_it(&**it));
        self.waiting.retain(|it| !is_it(&**it));
    }

    pub fn first(&self) -> Option<&dyn Notice> {
        self.reported
            .iter()
            .chain(&self.waiting)
            .next()
            .map(|it| &**it)
    }

    pub fn close_first(&mut self) {
        if self.reported.take().is_none() && !self.waiting.is_empty() {
            self.waiting.remove(0);
        }
    }
}
