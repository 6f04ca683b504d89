//! Sharing the deal, the position or the whole game, and opening someone else's.

use super::{Share, Subject, Way};
use crate::game::features::prelude::*;

pub const SHARE: Screen = Screen::new("share", 480).with_back();

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SHARE, build).fill(Slot::Menu, |mut ui: Ui| {
        _ = ui.entry(Icon::Share, "share-or-open", SHARE)
    });
}

fn build(mut ui: Ui, current: Res<Current>, host: Res<HostLink>) {
    let can = host.abilities();
    for (subject, id) in [
        (Subject::Deal, "share-deal"),
        (Subject::Position, "share-position"),
        (Subject::Game, "share-game"),
    ] {
        let Some(shared) = subject.of(&current) else {
            continue;
        };
        let has_link = can.site.is_some() && shared.query().is_some();
        let ways = [
            (Way::Send, "send", can.share_sheet),
            (Way::Link, "copy-link", has_link),
            (Way::Text, "copy-text", true),
        ];
        let name = ui.words.say(id);
        ui.nest(column(space::TINY), |ui| {
            ui.text(Type::Strong, &name);
            ui.nest(row(space::SMALL), |ui| {
                for (order, (way, id, _)) in ways.into_iter().filter(|way| way.2).enumerate() {
                    let spoken = AccessibleLabel(format!("{name}: {}", ui.words.say(id)));
                    ui.button(Plain, id, Share(subject, way))
                        .insert(spoken)
                        .insert_if(DefaultFocus, || subject == Subject::Deal && order == 0)
                        .entry::<Node>()
                        .and_modify(|mut node| *node = filling(node.clone()));
                }
            });
        });
    }
    ui.nest(column(space::SMALL), |ui| {
        let drops = u8::from(can.drops);
        ui.text(Type::Note, say!(ui.words, "open-about", drops));
        ui.entry(Icon::Paste, "paste-game", Paste);
    });
}
