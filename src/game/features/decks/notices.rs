//! What is wrong with a deck, in the player's language.

use crate::{
    file_error::FileErrorKind,
    game::features::prelude::*,
    theme::{Fix, Look, Skipped, ThemeError, ThemeErrorKind},
};

/// Of a deck's missing cards or skipped pictures, so many are named.
const CARDS_NAMED: usize = 3;

/// A deck that was refused.
impl Notice for ThemeError {
    fn text(&self, words: &Words) -> String {
        let (id, files) = match &self.kind {
            ThemeErrorKind::MissingCards(_) => ("deck-incomplete", &[][..]),
            ThemeErrorKind::NoCardUsed(files) | ThemeErrorKind::CardsSkipped(files) => {
                ("deck-broken", &files[..])
            }
            ThemeErrorKind::Heic => ("photo-unreadable", &[][..]),
            _ => ("deck-broken", &[][..]),
        };
        words.because(id, words.in_file(&self.file, cause(self, words))) + &skipped(files, words)
    }
}

/// The deck on its way to the table. This goes away when it is mended.
pub(super) struct BrokenDeck(pub ThemeError);

impl Notice for BrokenDeck {
    fn text(&self, words: &Words) -> String {
        self.0.text(words)
    }
}

pub(super) struct BadSound(pub ThemeError);

impl Notice for BadSound {
    fn text(&self, words: &Words) -> String {
        let cause = words.in_file(&self.0.file, cause(&self.0, words));
        words.because("bad-sound", cause)
    }
}

/// The id of a message that ends with its cause.
pub(super) fn not_stored(id: &'static str, cause: FileErrorKind) -> impl Notice {
    move |words: &Words| words.because(id, words.error_kind(cause))
}

/// How many cards are a deck's own, and which of its pictures are not used.
impl Notice for Look {
    fn text(&self, words: &Words) -> String {
        say!(words, "deck-own", own = 52 - self.inherited) + &skipped(&self.skipped, words)
    }
}

/// A sentence after a space, or nothing.
fn skipped(skipped: &[Skipped], words: &Words) -> String {
    if skipped.is_empty() {
        return String::new();
    }
    let named = skipped.iter().take(CARDS_NAMED).map(|it| {
        let id = match it.fix {
            Fix::Rename => "fix-rename",
            Fix::Convert => "fix-convert",
            Fix::Move => "fix-move",
            Fix::Name => "fix-name",
        };
        say!(words, id, file = &it.file, name = &it.name)
    });
    let files = ("files", Vec::from_iter(named).join(", ").into());
    let more = ("more", skipped.len().saturating_sub(CARDS_NAMED).into());
    format!(" {}", words.fill("deck-skipped", [files, more]))
}

fn cause(error: &ThemeError, words: &Words) -> String {
    match &error.kind {
        ThemeErrorKind::CannotRead(error_kind) | ThemeErrorKind::CannotWrite(error_kind) => {
            words.error_kind(*error_kind)
        }
        ThemeErrorKind::NotADeck | ThemeErrorKind::NoCardUsed(_) => words.say("deck-no-cards"),
        ThemeErrorKind::CardsSkipped(_) => words.say("deck-lacks-some"),
        ThemeErrorKind::OrderUnknown => words.say("deck-unsorted"),
        ThemeErrorKind::BadCut => words.say("deck-bad-cut"),
        ThemeErrorKind::MissingCards(cards) => {
            let named = cards.iter().take(CARDS_NAMED).map(|&card| words.card(card));
            let named = named.collect::<Vec<_>>().join(", ");
            let more = cards.len().saturating_sub(CARDS_NAMED);
            say!(words, "deck-lacks", cards = named, more)
        }
        ThemeErrorKind::Damaged => words.say("file-damaged"),
        ThemeErrorKind::BadManifest { line: None } => words.say("mistake-somewhere"),
        ThemeErrorKind::BadManifest { line: Some(line) } => {
            say!(words, "mistake-on-line", line)
        }
        ThemeErrorKind::NotFound { name } => say!(words, "deck-needs", name),
        ThemeErrorKind::Heic => words.say("photo-heic"),
        ThemeErrorKind::Newer => words.say("from-newer-version"),
        ThemeErrorKind::NotDrawn => words.say("deck-not-drawn"),
        ThemeErrorKind::NotDownloaded => words.say("deck-not-downloaded"),
    }
}
