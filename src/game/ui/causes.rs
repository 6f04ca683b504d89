//! Notices and their causes, in the player's language.

use crate::{
    file_trouble::{FileProblem, FileTrouble},
    game::{
        languages::BadTranslation,
        notices::{Notice, Outcome},
        words::Words,
    },
    profile::{BackupCause, ImportError, SettingsMistake, StorageNotice},
    sharing::ArrivalError,
    theme::{Fix, Skipped, ThemeFault, ThemeProblem},
};

/// Of a deck's missing cards or skipped pictures, so many are named.
const CARDS_NAMED: usize = 3;

impl Words {
    pub(super) fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::BadLink(text) => self.fill("bad-link", [("text", text.into())]),
            Notice::BadTranslation(fault) => self.because(
                "bad-translation",
                match fault {
                    BadTranslation::NotRead(problem) => self.file(problem),
                    BadTranslation::Mistake { file, line } => {
                        self.in_file(file, self.fill("mistake-on-line", [("line", line.into())]))
                    }
                },
            ),
            Notice::Storage(notice, mistake) => self.storage(notice, mistake.as_ref()),
            Notice::Outcome(outcome) => self.outcome(outcome),
        }
    }

    fn because(&self, id: &str, cause: String) -> String {
        self.fill(id, [("cause", cause.into())])
    }

    fn outcome(&self, outcome: &Outcome) -> String {
        match outcome {
            Outcome::NoGradedDeal => self.say("no-solver"),
            Outcome::NoDailyDeal => self.say("no-daily"),
            Outcome::MovesGone => self.say("moves-gone"),
            Outcome::NotOpened(error) => self.because("not-opened", self.arrival(error)),
            Outcome::DropNotRead(problem) => self.because("not-opened", self.file(problem)),
            Outcome::NoFileChooser => self.say("no-file-chooser"),
            Outcome::NothingPasted => self.say("nothing-pasted"),
            Outcome::NotExported(problem) => self.because("export-failed", self.file(problem)),
            Outcome::ImportNotRead(problem) => self.because("import-failed", self.file(problem)),
            Outcome::NotImported(error) => self.because("import-failed", self.import(error)),
            Outcome::NotReplaced(error) => self.because("nothing-changed", self.import(error)),
            Outcome::Replaced { cause, .. } => self.say(match cause {
                BackupCause::Import => "import-done",
                BackupCause::Reset => "reset-done",
                BackupCause::Restore => "restore-done",
            }),
            Outcome::ReplacedElsewhere => self.say("replaced-elsewhere"),
            Outcome::DayNotCome(day) => {
                self.fill("day-not-come", [("date", self.date(*day).into())])
            }
            Outcome::DeckRefused(problem) | Outcome::DeckBroken(problem) => {
                let (id, skipped) = match &problem.kind {
                    ThemeFault::MissingCards(_) => ("deck-incomplete", &[][..]),
                    ThemeFault::NoCardUsed(skipped) | ThemeFault::CardsSkipped(skipped) => {
                        ("deck-broken", &skipped[..])
                    }
                    _ => ("deck-broken", &[][..]),
                };
                self.because(id, self.in_file(&problem.file, self.deck(problem)))
                    + &self.skipped(skipped)
            }
            Outcome::DeckNotKept(trouble) => self.because("deck-not-kept", self.trouble(*trouble)),
            Outcome::DeckNotRemoved(trouble) => {
                self.because("deck-not-removed", self.trouble(*trouble))
            }
            Outcome::DeckSkips { inherited, skipped } => self.own_cards(*inherited, skipped),
            Outcome::BadSound(problem) => {
                self.because("bad-sound", self.in_file(&problem.file, self.deck(problem)))
            }
        }
    }

    /// How many cards are a deck's own, and which of its pictures are not used.
    pub(super) fn own_cards(&self, inherited: usize, skipped: &[Skipped]) -> String {
        self.fill("deck-own", [("own", (52 - inherited).into())]) + &self.skipped(skipped)
    }

    /// A sentence after a space, or nothing.
    fn skipped(&self, skipped: &[Skipped]) -> String {
        let named = skipped.iter().take(CARDS_NAMED).map(|it| {
            let id = match it.fix {
                Fix::Rename => "fix-rename",
                Fix::Convert => "fix-convert",
                Fix::Move => "fix-move",
                Fix::Name => "fix-name",
            };
            self.fill(
                id,
                [
                    ("file", it.file.as_str().into()),
                    ("name", it.name.as_str().into()),
                ],
            )
        });
        let (files, more) = (
            Vec::from_iter(named).join(", "),
            skipped.len().saturating_sub(CARDS_NAMED),
        );
        let sentence = || {
            " ".to_owned()
                + &self.fill(
                    "deck-skipped",
                    [("files", files.into()), ("more", more.into())],
                )
        };
        (!skipped.is_empty()).then(sentence).unwrap_or_default()
    }

    fn storage(&self, notice: &StorageNotice, mistake: Option<&SettingsMistake>) -> String {
        match notice {
            StorageNotice::Damaged { file, recovered } => {
                let id = if *recovered {
                    "save-recovered"
                } else {
                    "save-damaged"
                };
                let mistake = mistake.map(|mistake| match mistake {
                    SettingsMistake::Syntax { line, .. } => {
                        self.fill("mistake-on-line", [("line", line.into())])
                    }
                    SettingsMistake::Value { key, value } => self.fill(
                        "mistake-in-value",
                        [("key", key.into()), ("value", value.into())],
                    ),
                });
                let file = mistake.map_or(file.clone(), |mistake| format!("{file} ({mistake})"));
                self.fill(id, [("file", file.into())])
            }
            StorageNotice::Newer { file } => self.fill("save-newer", [("file", file.into())]),
            StorageNotice::CannotSave(error) => {
                self.because("save-failed", self.trouble(error.cause))
            }
        }
    }

    fn import(&self, error: &ImportError) -> String {
        self.say(match error {
            ImportError::TooLarge => "import-too-large",
            ImportError::NotAnExport => "import-not-an-export",
            ImportError::Newer => "from-newer-version",
            ImportError::Damaged { .. } => "file-damaged",
            ImportError::BackupGone => "backup-gone",
            ImportError::CannotSave(error) => return self.trouble(error.cause),
        })
    }

    fn arrival(&self, error: &ArrivalError) -> String {
        match *error {
            ArrivalError::TooLarge => self.say("arrival-too-large"),
            ArrivalError::NotAGame => self.say("arrival-no-game"),
            ArrivalError::BadDeal => self.say("arrival-bad-deal"),
            ArrivalError::Damaged => self.say("arrival-damaged"),
            ArrivalError::Newer => self.say("arrival-newer"),
            ArrivalError::IllegalMove { number } => {
                self.fill("arrival-illegal", [("number", number.into())])
            }
            ArrivalError::BadBoard { line, card } => {
                let id = match (line, card) {
                    (Some(_), None) => "board-unknown-card",
                    (Some(_), Some(_)) => "board-repeats",
                    (None, Some(_)) => "board-lacks",
                    (None, None) => "board-columns",
                };
                let card = card.map(|card| self.card(card));
                self.fill(id, [("line", line.into()), ("card", card.into())])
            }
        }
    }

    fn deck(&self, problem: &ThemeProblem) -> String {
        match &problem.kind {
            ThemeFault::CannotRead(trouble) | ThemeFault::CannotWrite(trouble) => {
                self.trouble(*trouble)
            }
            ThemeFault::NotADeck | ThemeFault::NoCardUsed(_) => self.say("deck-no-cards"),
            ThemeFault::CardsSkipped(_) => self.say("deck-lacks-some"),
            ThemeFault::OrderUnknown => self.say("deck-unsorted"),
            ThemeFault::BadCut => self.say("deck-bad-cut"),
            ThemeFault::MissingCards(cards) => {
                let named = cards.iter().take(CARDS_NAMED).map(|&card| self.card(card));
                let named = named.collect::<Vec<_>>().join(", ");
                let more = cards.len().saturating_sub(CARDS_NAMED);
                self.fill(
                    "deck-lacks",
                    [("cards", named.into()), ("more", more.into())],
                )
            }
            ThemeFault::Damaged => self.say("file-damaged"),
            ThemeFault::BadManifest { line: None } => self.say("mistake-somewhere"),
            ThemeFault::BadManifest { line: Some(line) } => {
                self.fill("mistake-on-line", [("line", line.into())])
            }
            ThemeFault::NotFound { name } => self.fill("deck-needs", [("name", name.into())]),
            ThemeFault::Newer => self.say("from-newer-version"),
            ThemeFault::NotDrawn => self.say("deck-not-drawn"),
            ThemeFault::NotDownloaded => self.say("deck-not-downloaded"),
        }
    }

    fn file(&self, problem: &FileProblem) -> String {
        self.in_file(&problem.file, self.trouble(problem.trouble))
    }

    fn in_file(&self, file: &str, cause: String) -> String {
        self.fill("in-file", [("file", file.into()), ("cause", cause.into())])
    }

    fn trouble(&self, trouble: FileTrouble) -> String {
        self.say(match trouble {
            FileTrouble::DiskFull => "trouble-full",
            FileTrouble::NotAllowed => "trouble-not-allowed",
            FileTrouble::Missing => "trouble-missing",
            FileTrouble::TooLarge => "trouble-too-large",
            FileTrouble::Other => "trouble-other",
        })
    }
}
