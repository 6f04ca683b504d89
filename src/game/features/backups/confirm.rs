//! Nothing is replaced, and no backup removed, until the player agrees.

use chrono::Utc;

use crate::{
    game::features::prelude::*,
    profile::{Import, ImportError, Reset, Summary},
};

pub const CONFIRM: Screen = Screen::new("are-you-sure", 440);

pub(super) fn plugin(app: &mut App) {
    app.add_screen(CONFIRM, build)
        .rebuild_if(CONFIRM, resource_changed::<Proposed>)
        .init_resource::<Proposed>()
        .add_observer(propose)
        .add_observer(carry_out)
        .add_systems(Update, withdraw_notice.in_set(Frame::React));
}

/// A backup is named by its file.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Proposal {
    Import(Box<Import>),
    Reset(Reset),
    Restore(String),
    RemoveBackup(String),
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Agree;

#[derive(Resource, Default)]
struct Proposed(Option<Proposal>);

fn propose(
    proposal: On<Proposal>,
    mut proposed: ResMut<Proposed>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    notices.clear_report();
    proposed.0 = Some(proposal.clone());
    commands.trigger(CONFIRM);
}

fn build(mut ui: Ui, proposed: Res<Proposed>, trail: Res<Trail>, mut saves: ResMut<Saves>) {
    let here = ("replace-here", Some(saves.summary()));
    let mut in_backup = |file: &str| {
        let backup = saves.backups().into_iter().find(|it| it.file == file);
        ("replace-in-backup", backup.and_then(|it| it.summary))
    };
    let (about, agree, sides) = match &proposed.0 {
        None => return,
        Some(Proposal::Import(import)) => {
            let in_file = ("replace-in-file", Some(import.summary()));
            ("replace-by-import", "replace", vec![here, in_file])
        }
        Some(Proposal::Restore(file)) => {
            ("replace-by-backup", "restore", vec![here, in_backup(file)])
        }
        Some(Proposal::RemoveBackup(file)) => {
            ("remove-backup-about", "remove", vec![in_backup(file)])
        }
        Some(Proposal::Reset(Reset::Statistics)) => ("reset-statistics-about", "reset", vec![]),
        Some(Proposal::Reset(Reset::Records)) => ("reset-records-about", "reset", vec![]),
    };
    ui.say(Type::Body, about);
    for (id, summary) in sides {
        let text = format!("{}: {}", ui.words.say(id), contents(summary, &ui.words));
        ui.text(Type::Strong, text);
    }
    ui.nest(grid(2, space::SMALL), |ui| {
        ui.button(Plain, "cancel", trail.previous().unwrap_or(TABLE))
            .insert(DefaultFocus);
        ui.button(Primary, agree, Agree);
    });
}

pub(super) fn contents(summary: Option<Summary>, words: &Words) -> String {
    let Some(Summary { played, unfinished }) = summary else {
        return words.say("backup-unreadable");
    };
    say!(words, "backup-counts", played, unfinished)
}

fn carry_out(
    _: On<Agree>,
    trail: Res<Trail>,
    mut proposed: ResMut<Proposed>,
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let now = Utc::now();
    let (done, failed, backup) = match proposed.0.take() {
        None => return,
        Some(Proposal::RemoveBackup(file)) => {
            saves.remove_backup(&file);
            return commands.trigger(trail.previous().unwrap_or(TABLE));
        }
        Some(Proposal::Import(import)) => {
            ("import-done", "import-failed", saves.import(*import, now))
        }
        Some(Proposal::Restore(file)) => {
            ("restore-done", "nothing-changed", saves.restore(&file, now))
        }
        Some(Proposal::Reset(what)) => (
            "reset-done",
            "nothing-changed",
            saves.reset(what, now).map_err(Into::into),
        ),
    };
    commands.trigger(TABLE);
    match backup {
        Ok(backup) => {
            notices.report(Replaced { id: done, backup });
            commands.trigger(SavesReplaced);
        }
        Err(error) => notices.report(NotReplaced(failed, error)),
    }
}

/// Once the player plays on, the way back is in the list of backups.
fn withdraw_notice(mut changes: MessageReader<PositionChanged>, mut notices: ResMut<Notices>) {
    if changes.read().any(PositionChanged::is_move) {
        notices.withdraw::<Replaced>();
    }
}

struct Replaced {
    id: &'static str,
    backup: String,
}

impl Notice for Replaced {
    fn text(&self, words: &Words) -> String {
        words.say(self.id)
    }

    fn button(&self) -> Option<(&'static str, Action)> {
        Some(("undo", Proposal::Restore(self.backup.clone()).into()))
    }
}

/// The id of a message that ends with its cause.
pub(super) struct NotReplaced(pub &'static str, pub ImportError);

impl Notice for NotReplaced {
    fn text(&self, words: &Words) -> String {
        let cause = match &self.1 {
            ImportError::TooLarge => words.say("import-too-large"),
            ImportError::NotAnExport => words.say("import-not-an-export"),
            ImportError::Newer => words.say("from-newer-version"),
            ImportError::Damaged { .. } => words.say("file-damaged"),
            ImportError::BackupGone => words.say("backup-gone"),
            ImportError::CannotSave(error) => words.error_kind(error.cause),
        };
        words.because(self.0, cause)
    }
}
