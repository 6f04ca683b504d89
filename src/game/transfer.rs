//! Export, import, resets and backups. Nothing is replaced until the player agrees.

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::Utc;

use super::{
    frame::Frame,
    host::{HostLink, TransferNews},
    notices::{Notices, Outcome, Success},
    play::CommandQueue,
    preferences::Preferences,
    saves::{Saves, SavesReplaced},
    today::Today,
};
use crate::profile::{Backup, BackupCause, Import, ImportError, Reset};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TransferRequest>()
        .init_resource::<Proposed>()
        .add_systems(
            Update,
            (receive_files, transfer_on_request)
                .chain()
                .in_set(Frame::Transfer),
        );
}

/// A backup is named by its file.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum TransferRequest {
    Export,
    Import,
    Reset(Reset),
    Restore(String),
    ExportBackup(String),
    RemoveBackup(String),
    /// Carries out what is [`Proposed`].
    Replace,
}

#[derive(Resource, Default)]
pub struct Proposed(pub Option<Proposal>);

pub enum Proposal {
    Import(Box<Import>),
    Reset(Reset),
    Restore(Backup),
    RemoveBackup(Backup),
}

#[derive(SystemParam)]
struct Transfers<'w> {
    saves: ResMut<'w, Saves>,
    proposed: ResMut<'w, Proposed>,
    notices: ResMut<'w, Notices>,
    successes: MessageWriter<'w, Success>,
}

impl Transfers<'_> {
    fn propose(&mut self, proposal: Result<Proposal, Outcome>) {
        match proposal {
            Ok(proposal) => (self.notices.outcome, self.proposed.0) = (None, Some(proposal)),
            Err(refusal) => self.notices.outcome = Some(refusal),
        }
    }

    fn propose_for_backup(&mut self, file: &str, proposal: fn(Backup) -> Proposal) {
        let backup = self.saves.backups().into_iter().find(|it| it.file == file);
        self.propose(
            backup
                .map(proposal)
                .ok_or(Outcome::NotReplaced(ImportError::BackupGone)),
        );
    }

    /// Whether everything has been replaced.
    fn carry_out(&mut self) -> bool {
        let (saves, now) = (&mut self.saves, Utc::now());
        let (cause, backup) = match self.proposed.0.take() {
            None => return false,
            Some(Proposal::RemoveBackup(backup)) => {
                saves.remove_backup(&backup.file);
                return false;
            }
            Some(Proposal::Import(import)) => (BackupCause::Import, saves.import(*import, now)),
            Some(Proposal::Reset(what)) => (
                BackupCause::Reset,
                saves.reset(what, now).map_err(Into::into),
            ),
            Some(Proposal::Restore(backup)) => {
                (BackupCause::Restore, saves.restore(&backup.file, now))
            }
        };
        let is_replaced = backup.is_ok();
        self.notices.outcome = Some(match backup {
            Ok(backup) => Outcome::Replaced { cause, backup },
            Err(error) if cause == BackupCause::Import => Outcome::NotImported(error),
            Err(error) => Outcome::NotReplaced(error),
        });
        is_replaced
    }
}

fn receive_files(mut news: MessageReader<TransferNews>, mut transfers: Transfers) {
    for news in news.read() {
        match news {
            TransferNews::Exported(done) => {
                transfers.notices.outcome = done.clone().err().map(Outcome::NotExported);
                let success = done.is_ok().then_some(Success::Exported);
                transfers.successes.write_batch(success);
            }
            TransferNews::ImportChosen(Err(problem)) => {
                transfers.notices.outcome = Some(Outcome::ImportNotRead(problem.clone()));
            }
            TransferNews::ImportChosen(Ok(bytes)) => {
                transfers.propose(
                    Import::read(bytes)
                        .map(|it| Proposal::Import(it.into()))
                        .map_err(Outcome::NotImported),
                );
            }
        }
    }
}

fn transfer_on_request(
    mut requests: MessageReader<TransferRequest>,
    host: Res<HostLink>,
    today: Res<Today>,
    mut transfers: Transfers,
    mut preferences: ResMut<Preferences>,
    mut queue: ResMut<CommandQueue>,
    mut replacements: MessageWriter<SavesReplaced>,
) {
    for request in requests.read() {
        match request {
            TransferRequest::Export => {
                let name = format!("simple-simon-{}.json", today.0);
                host.offer_export(&name, transfers.saves.export());
            }
            TransferRequest::Import => host.choose_import(),
            TransferRequest::Reset(what) => transfers.propose(Ok(Proposal::Reset(*what))),
            TransferRequest::Restore(file) => transfers.propose_for_backup(file, Proposal::Restore),
            TransferRequest::RemoveBackup(file) => {
                transfers.propose_for_backup(file, Proposal::RemoveBackup)
            }
            TransferRequest::ExportBackup(file) => match transfers.saves.read_backup(file) {
                Ok(bytes) => host.offer_export(&format!("simple-simon-{file}"), bytes),
                Err(error) => transfers.notices.outcome = Some(Outcome::NotReplaced(error)),
            },
            TransferRequest::Replace => {
                if transfers.carry_out() {
                    preferences.0 = transfers.saves.settings().clone();
                    transfers.saves.last_word = None;
                    queue.forget();
                    replacements.write(SavesReplaced);
                }
            }
        }
    }
}
