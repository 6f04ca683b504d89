//! Asking before the player's data is replaced, or a backup removed.

use super::Facts;
use crate::{
    game::{
        transfer::{Proposal, TransferRequest},
        ui::{
            Action, Screen,
            builder::Builder,
            buttons::Emphasis,
            focus::Home,
            style::{Type, grid, space},
        },
    },
    profile::Reset,
};

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let Some(proposal) = &facts.proposed.0 else {
        return;
    };
    let here = ("replace-here", Some(facts.saves.summary()));
    let (about, agree, back, sides) = match proposal {
        Proposal::Import(import) => {
            let file = ("replace-in-file", Some(import.summary()));
            (
                "replace-by-import",
                "replace",
                Screen::Settings,
                vec![here, file],
            )
        }
        Proposal::Restore(backup) => {
            let backup = ("replace-in-backup", backup.summary);
            (
                "replace-by-backup",
                "restore",
                Screen::Backups,
                vec![here, backup],
            )
        }
        Proposal::RemoveBackup(backup) => {
            let backup = ("replace-in-backup", backup.summary);
            (
                "remove-backup-about",
                "remove",
                Screen::Backups,
                vec![backup],
            )
        }
        Proposal::Reset(Reset::Statistics) => (
            "reset-statistics-about",
            "reset",
            Screen::Statistics,
            vec![],
        ),
        Proposal::Reset(Reset::Records) => {
            ("reset-records-about", "reset", Screen::Statistics, vec![])
        }
    };
    ui.say(Type::Body, about);
    for (id, summary) in sides {
        let text = format!(
            "{}: {}",
            ui.words.say(id),
            super::backups::contents(summary, ui.words)
        );
        ui.text(Type::Strong, text);
    }
    ui.nest(grid(2, space::SMALL), |ui| {
        ui.button(Emphasis::Plain, ui.words.say("cancel"), Action::Open(back))
            .insert(Home);
        let replace = Action::Transfer(TransferRequest::Replace);
        ui.button(Emphasis::Primary, ui.words.say(agree), replace);
    });
}
