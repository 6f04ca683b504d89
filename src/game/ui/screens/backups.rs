//! The backups, to restore, export or remove.

use bevy::prelude::*;
use chrono::{Datelike, Local as LocalTime, Timelike};

use super::Facts;
use crate::{
    game::{
        palette,
        transfer::TransferRequest,
        ui::{
            Action,
            builder::Builder,
            buttons::Emphasis,
            icons::Icon,
            style::{Type, column, row, space},
        },
        words::Words,
    },
    profile::{Backup, BackupCause, Summary},
};

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    ui.say(Type::Note, "backups-about");
    ui.nest(column(space::TINY), |ui| {
        for backup in facts.saves.backups() {
            backup_row(ui, &backup);
        }
    });
}

pub(super) fn contents(summary: Option<Summary>, words: &Words) -> String {
    let Some(Summary { played, unfinished }) = summary else {
        return words.say("backup-unreadable");
    };
    words.fill(
        "backup-counts",
        [("played", played.into()), ("unfinished", unfinished.into())],
    )
}

fn backup_row(ui: &mut Builder, backup: &Backup) {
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
    let detail = made.unwrap_or_default() + &contents(backup.summary, ui.words);
    let node = Node {
        padding: UiRect::new(px(12), space::TINY, space::TINY, space::TINY),
        border_radius: BorderRadius::all(space::RADIUS),
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::End,
        ..row(px(0))
    };
    ui.nest(
        (node, BackgroundColor(palette::RAISED.with_alpha(0.5))),
        |ui| {
            ui.nest(
                Node {
                    flex_grow: 1.0,
                    max_width: percent(100),
                    ..column(px(0))
                },
                |ui| {
                    ui.text(Type::Body, &title);
                    ui.text(Type::Caption, &detail);
                },
            );
            ui.nest(row(px(0)), |ui| {
                let file = || backup.file.clone();
                let spoken = |ui: &Builder, id| format!("{}: {title}. {detail}", ui.words.say(id));
                let ways = [
                    ("restore", TransferRequest::Restore(file())),
                    ("export", TransferRequest::ExportBackup(file())),
                ];
                for (id, request) in ways.into_iter().filter(|_| backup.summary.is_some()) {
                    let label = AccessibleLabel(spoken(ui, id));
                    ui.button(Emphasis::Quiet, ui.words.say(id), Action::Transfer(request))
                        .insert(label);
                }
                let remove = Action::Transfer(TransferRequest::RemoveBackup(file()));
                ui.icon_button(Emphasis::Quiet, Icon::Bin, spoken(ui, "remove"), remove);
            });
        },
    );
}
