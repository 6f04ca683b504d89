//! The backups, to restore, export or remove.

use chrono::{Datelike, Local as LocalTime, Timelike};

use super::confirm::{NotReplaced, Proposal, contents};
use crate::{
    game::features::prelude::*,
    profile::{Backup, BackupCause},
};

pub const BACKUPS: Screen = Screen::new("backups", 600).with_back();

pub(super) fn plugin(app: &mut App) {
    app.add_screen(BACKUPS, build).add_observer(export);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ExportBackup(pub String);

fn export(
    request: On<ExportBackup>,
    saves: Res<Saves>,
    host: Res<HostLink>,
    mut notices: ResMut<Notices>,
) {
    match saves.read_backup(&request.0) {
        Ok(bytes) => host.offer_export(&format!("simple-simon-{}", request.0), bytes),
        Err(error) => notices.report(NotReplaced("export-failed", error)),
    }
}

fn build(mut ui: Ui, mut saves: ResMut<Saves>) {
    ui.say(Type::Note, "backups-about");
    ui.nest(column(space::TINY), |ui| {
        saves.backups().iter().for_each(|it| backup_row(ui, it))
    });
}

fn backup_row(ui: &mut Ui, backup: &Backup) {
    let title = ui.words.say(match backup.cause {
        BackupCause::Import => "before-import",
        BackupCause::Restore => "before-restore",
        BackupCause::Reset => "before-reset",
    });
    let made = backup
        .made
        .map(|it| it.with_timezone(&LocalTime))
        .map(|it| {
            let day = ui.words.date(it.date_naive());
            format!("{day} {}, {}:{:02} · ", it.year(), it.hour(), it.minute())
        });
    let detail = made.unwrap_or_default() + &contents(backup.summary, &ui.words);
    let (name, file) = (format!("{title}. {detail}"), || backup.file.clone());
    let buttons = |ui: &mut Ui| {
        if backup.summary.is_some() {
            ui.row_button("restore", &name, Proposal::Restore(file()));
            ui.row_button("export", &name, ExportBackup(file()));
        }
        let label = AccessibleLabel(say!(ui.words, "remove-named", name = &name));
        let removal = Proposal::RemoveBackup(file());
        ui.icon_button(Quiet, Icon::Bin, "remove", removal)
            .insert(label);
    };
    ui.list_row(|ui| ui.title_and_detail(&title, &detail), buttons);
}
