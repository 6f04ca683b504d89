//! Notices in the banner, and the words for those of the lower layers.

use bevy::prelude::*;

use super::{
    banner::{Banner, Banners},
    offers::Priority,
};
use crate::{
    file_error::{FileError, FileErrorKind},
    game::{app::*, play::*},
    platform::HostEvent,
    profile::{SaveError, SettingsError, StorageNotice},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<CloseNotice>, mut notices: ResMut<Notices>| notices.close_first())
        .add_observer(|notice: On<PlayNotice>, mut notices: ResMut<Notices>| {
            notices.report(*notice)
        })
        .add_observer(|event: On<HostEvent>, mut notices: ResMut<Notices>| {
            if matches!(*event, HostEvent::NoFileChooser) {
                notices.report("no-file-chooser");
            }
        })
        .add_systems(Startup, report_start)
        .add_systems(Update, report_storage.in_set(UiStep::Prepare))
        .add_systems(Update, offer_banner.in_set(UiStep::Offer));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct CloseNotice;

fn offer_banner(notices: Res<Notices>, mut banners: Banners) {
    if let Some(notice) = notices.first() {
        let (text, buttons) = (notice.text(&banners.words), Vec::from_iter(notice.button()));
        let banner = Banner::new(text).closed_by(CloseNotice);
        banners.offer(Priority::Notice, Banner { buttons, ..banner });
    }
}

fn report_start(options: Res<Options>, languages: Res<Languages>, mut notices: ResMut<Notices>) {
    if let Some(error) = languages.error.clone() {
        notices.post(error);
    }
    if let Start::BadLink(text) = &options.start {
        let text: String = text.chars().take(40).collect();
        notices.post(move |words: &Words| say!(words, "bad-link", text = &text));
    }
}

fn report_storage(mut saves: ResMut<Saves>, mut notices: ResMut<Notices>) {
    for notice in saves.take_notices() {
        let (id, file) = match notice {
            StorageNotice::CannotSave(error) => {
                // Clear any report, such as an import's, so that the save error shows.
                notices.clear_report();
                notices.post(error);
                continue;
            }
            StorageNotice::Newer { file } => ("save-newer", file),
            StorageNotice::Damaged { file, recovered } if recovered => ("save-recovered", file),
            StorageNotice::Damaged { file, .. } => ("save-damaged", file),
        };
        let error = saves.settings_error().cloned();
        let error = error.filter(|_| file.starts_with("settings") && id != "save-newer");
        notices.post(move |words: &Words| {
            let cause = error.as_ref().map(|it| format!(" ({})", it.text(words)));
            say!(words, id, file = file.clone() + &cause.unwrap_or_default())
        });
    }
    if saves.save_error().is_none() {
        notices.withdraw::<SaveError>();
    }
}

impl Notice for PlayNotice {
    fn text(&self, words: &Words) -> String {
        words.say(match self {
            Self::NoGradedDeal => "no-solver",
            Self::MovesGone => "moves-gone",
            Self::ReplacedElsewhere => "replaced-elsewhere",
        })
    }
}

impl Notice for SettingsError {
    fn text(&self, words: &Words) -> String {
        match self {
            Self::Syntax { line, .. } => say!(words, "mistake-on-line", line),
            Self::Value { key, value } => say!(words, "mistake-in-value", key, value),
        }
    }
}

impl Notice for SaveError {
    fn text(&self, words: &Words) -> String {
        words.because("save-failed", words.error_kind(self.cause))
    }
}

impl Notice for TranslationError {
    fn text(&self, words: &Words) -> String {
        let cause = match self {
            Self::NotRead(error) => words.file(error),
            Self::Syntax { file, line } => {
                words.in_file(file, say!(words, "mistake-on-line", line))
            }
        };
        words.because("bad-translation", cause)
    }
}

/// The id of a message that ends with its cause, and the file that is that cause.
pub fn file_notice(id: &'static str, error: &FileError) -> impl Notice + use<> {
    let error = error.clone();
    move |words: &Words| words.because(id, words.file(&error))
}

impl Words {
    pub fn because(&self, id: &str, cause: String) -> String {
        say!(self, id, cause)
    }

    fn file(&self, error: &FileError) -> String {
        self.in_file(&error.file, self.error_kind(error.error_kind))
    }

    pub fn in_file(&self, file: &str, cause: String) -> String {
        say!(self, "in-file", file, cause)
    }

    pub fn error_kind(&self, error_kind: FileErrorKind) -> String {
        self.say(match error_kind {
            FileErrorKind::DiskFull => "trouble-full",
            FileErrorKind::NotAllowed => "trouble-not-allowed",
            FileErrorKind::Missing => "trouble-missing",
            FileErrorKind::TooLarge => "trouble-too-large",
            FileErrorKind::Other => "trouble-other",
        })
    }
}
