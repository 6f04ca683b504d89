//! Sharing the deal, the position or the whole game, and opening someone else's.

use super::{Share, Subject, Way};
use crate::game::features::prelude::*;

pub const SHARE: Screen = Screen::new("share", 480).with_back();

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SHARE, build)
        .fill(Slot::Menu, menu_entry(Icon::Share, SHARE));
}

fn build(mut ui: Ui, current: Res<Current>, host: Res<HostLink>) {
    let can = host.abilities();
    for (subject, [heading, about, copy]) in [
        (
            Subject::Deal,
            ["share-deal", "share-deal-about", "copy-deal"],
        ),
        (
            Subject::Position,
            ["share-position", "share-position-about", "copy-position"],
        ),
        (
            Subject::Game,
            ["share-game", "share-game-about", "copy-game"],
        ),
    ] {
        let Some(shared) = subject.of(&current) else {
            continue;
        };
        let has_link = can.site.is_some() && shared.query().is_some();
        let ways = [
            (Way::Send, "send", can.share_sheet),
            (Way::Link, "copy-link", has_link),
            (
                Way::Text,
                if has_link || can.share_sheet {
                    "copy-text"
                } else {
                    copy
                },
                true,
            ),
        ];
        ui.section(heading, |ui| {
            ui.say(Type::Note, about).insert(CENTRED);
            ui.nest(row(space::TINY), |ui| {
                for (order, (way, id, _)) in ways.into_iter().filter(|way| way.2).enumerate() {
                    let spoken = format!("{}: {}", ui.words.say(heading), ui.words.say(id));
                    let emphasis = match (order, subject) {
                        (0, Subject::Deal) => Primary,
                        (0, Subject::Position | Subject::Game) => Plain,
                        _ => Quiet,
                    };
                    ui.button(emphasis, id, Share(subject, way))
                        .insert(AccessibleLabel(spoken))
                        .insert_if(DefaultFocus, || emphasis == Primary)
                        .entry::<Node>()
                        .and_modify(|mut node| *node = filling(node.clone()));
                }
            });
        });
    }
    ui.section("open-shared", |ui| {
        let drops = u8::from(can.drops);
        ui.text(Type::Note, say!(ui.words, "open-about", drops))
            .insert(CENTRED);
        ui.button(Plain, "paste-game", Paste);
    });
}
