//! What the player should be told, as causes. The interface finds the words.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::languages::BadTranslation;
use crate::{
    file_trouble::{FileProblem, FileTrouble},
    profile::{BackupCause, ImportError, SettingsMistake, StorageNotice},
    rules::Card,
    sharing::ArrivalError,
    theme::{Skipped, ThemeProblem},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_message::<Success>();
}

/// It stays on show until it is closed or replaced.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    BadLink(String),
    BadTranslation(BadTranslation),
    Storage(StorageNotice, Option<SettingsMistake>),
    Outcome(Outcome),
}

/// How something that the player asked for went.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    NoGradedDeal,
    NoDailyDeal,
    /// A link led to the daily deal of a day after tomorrow.
    DayNotCome(NaiveDate),
    /// A finished game is no longer among those that keep their moves.
    MovesGone,
    /// What was linked to, pasted or dropped.
    NotOpened(ArrivalError),
    DropNotRead(FileProblem),
    NothingPasted,
    NoFileChooser,
    NotExported(FileProblem),
    ImportNotRead(FileProblem),
    NotImported(ImportError),
    /// `backup` holds what was there before.
    Replaced {
        cause: BackupCause,
        backup: String,
    },
    NotReplaced(ImportError),
    ReplacedElsewhere,
    DeckRefused(ThemeProblem),
    DeckNotKept(FileTrouble),
    DeckNotRemoved(FileTrouble),
    /// The deck on the table has pictures that are not used, and so many cards from another.
    DeckSkips {
        inherited: usize,
        skipped: Vec<Skipped>,
    },
    BadSound(ThemeProblem),
    /// The deck on its way to the table is broken. This goes away when it is mended.
    DeckBroken(ThemeProblem),
}

/// An outcome that needs only a moment on show.
#[derive(Message, Clone, Copy)]
pub enum Success {
    Exported,
    DeckArriving,
    DeckAdded { inherited: usize },
    CardChanged(Card),
}

#[derive(Resource, Default)]
pub struct Notices {
    /// Only the latest is true of what the player last did.
    pub outcome: Option<Outcome>,
    waiting: Vec<Notice>,
}

impl Notices {
    pub fn post(&mut self, notice: Notice) {
        match notice {
            Notice::Outcome(outcome) => self.outcome = Some(outcome),
            notice if !self.waiting.contains(&notice) => self.waiting.push(notice),
            _ => {}
        }
    }

    pub fn withdraw(&mut self, is_it: impl Fn(&Notice) -> bool) {
        self.waiting.retain(|notice| !is_it(notice));
    }

    pub fn first(&self) -> Option<Notice> {
        let outcome = self.outcome.clone().map(Notice::Outcome);
        outcome.or_else(|| self.waiting.first().cloned())
    }

    pub fn close_first(&mut self) {
        if self.outcome.take().is_none() && !self.waiting.is_empty() {
            self.waiting.remove(0);
        }
    }
}
