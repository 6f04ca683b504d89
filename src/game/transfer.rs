//! Export, import, and undoing an import. Nothing is replaced until the player agrees.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    frame::Frame,
    host::{HostLink, TransferNews},
    notices::{Notices, Outcome, Success},
    play::CommandQueue,
    preferences::Preferences,
    saves::{Saves, SavesReplaced},
    today::Today,
};
use crate::profile::{Import, ImportError, Summary};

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

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum TransferRequest {
    Export,
    Import,
    UndoImport,
    /// Carries out what is [`Proposed`].
    Replace,
}

#[derive(Resource, Default)]
pub struct Proposed(pub Option<Replacement>);

pub struct Replacement {
    pub here: Summary,
    pub coming: Summary,
    /// `None` undoes the latest import.
    pub import: Option<Import>,
}

#[derive(SystemParam)]
struct Transfers<'w> {
    saves: ResMut<'w, Saves>,
    proposed: ResMut<'w, Proposed>,
    notices: ResMut<'w, Notices>,
    successes: MessageWriter<'w, Success>,
}

impl Transfers<'_> {
    fn propose(&mut self, coming: Result<(Summary, Option<Import>), ImportError>) {
        match coming {
            Ok((coming, import)) => {
                self.notices.outcome = None;
                self.proposed.0 = Some(Replacement {
                    here: self.saves.summary(),
                    coming,
                    import,
                });
            }
            Err(error) => self.notices.outcome = Some(Outcome::NotImported(error)),
        }
    }

    fn replace(&mut self, replacement: Replacement) -> Result<(), ImportError> {
        if let Some(import) = replacement.import {
            self.saves.import(import)?;
            self.notices.outcome = Some(Outcome::Imported);
        } else {
            self.saves.undo_import()?;
            self.successes.write(Success::ImportUndone);
        }
        Ok(())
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
                transfers.propose(Import::read(bytes).map(|it| (it.summary(), Some(it))));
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
            TransferRequest::UndoImport => {
                let coming = transfers.saves.summary_before_import();
                transfers.propose(coming.map(|summary| (summary, None)));
            }
            TransferRequest::Replace => {
                match transfers.proposed.0.take().map(|it| transfers.replace(it)) {
                    Some(Ok(())) => {
                        preferences.0 = transfers.saves.settings().clone();
                        transfers.saves.last_word = None;
                        queue.forget();
                        replacements.write(SavesReplaced);
                    }
                    Some(Err(error)) => {
                        transfers.notices.outcome = Some(Outcome::NotImported(error));
                    }
                    None => {}
                }
            }
        }
    }
}
