//! Sharing the deal, the position or the whole game, and opening someone else's.

use bevy::prelude::*;

use super::{Facts, menu::entry};
use crate::game::ui::{
    Action,
    builder::Builder,
    buttons::Emphasis,
    focus::Home,
    icons::Icon,
    share::{Share, Subject, Way},
    style::{Type, column, filling, row, space},
};

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    let has_site = facts.host.site().is_some();
    for (subject, id) in [
        (Subject::Deal, "share-deal"),
        (Subject::Position, "share-position"),
        (Subject::Game, "share-game"),
    ] {
        let Some(shared) = subject.of(&facts.current) else {
            continue;
        };
        let ways = [
            (Way::Send, "send", facts.host.can_send()),
            (Way::Link, "copy-link", has_site && shared.query().is_some()),
            (Way::Text, "copy-text", true),
        ];
        let name = ui.words.say(id);
        ui.nest(column(space::TINY), |ui| {
            ui.text(Type::Strong, &name);
            ui.nest(row(space::SMALL), |ui| {
                for (order, (way, id, _)) in ways.into_iter().filter(|way| way.2).enumerate() {
                    let label = ui.words.say(id);
                    let spoken = AccessibleLabel(format!("{name}: {label}"));
                    ui.button(Emphasis::Plain, label, Action::Share(Share(subject, way)))
                        .insert(spoken)
                        .insert_if(Home, || subject == Subject::Deal && order == 0)
                        .entry::<Node>()
                        .and_modify(|mut node| *node = filling(node.clone()));
                }
            });
        });
    }
    ui.nest(column(space::SMALL), |ui| {
        ui.say(Type::Note, "open-about");
        entry(ui, Icon::Paste, "paste-game", Action::Paste);
    });
}
