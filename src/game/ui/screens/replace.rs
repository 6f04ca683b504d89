//! What an import, or undoing one, will replace.

use super::Facts;
use crate::game::{
    transfer::TransferRequest,
    ui::{
        Action, Screen,
        builder::Builder,
        buttons::Emphasis,
        focus::Home,
        style::{Type, grid, space},
    },
};

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let Some(replacement) = &facts.proposed.0 else {
        return;
    };
    let (about, coming) = match replacement.import {
        Some(_) => ("replace-by-import", "replace-in-file"),
        None => ("replace-by-backup", "replace-in-backup"),
    };
    ui.say(Type::Body, about);
    for (id, summary) in [
        ("replace-here", &replacement.here),
        (coming, &replacement.coming),
    ] {
        let counts = [
            ("where", ui.words.say(id).into()),
            ("played", summary.played.into()),
            ("unfinished", summary.unfinished.into()),
        ];
        ui.text(Type::Strong, ui.words.fill("replace-counts", counts));
    }
    ui.nest(grid(2, space::SMALL), |ui| {
        let cancel = Action::Open(Screen::Settings);
        ui.button(Emphasis::Plain, ui.words.say("cancel"), cancel)
            .insert(Home);
        let replace = Action::Transfer(TransferRequest::Replace);
        ui.button(Emphasis::Primary, ui.words.say("replace"), replace);
    });
}
