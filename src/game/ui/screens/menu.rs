//! The menu, and Share.

use bevy::{clipboard::Clipboard, prelude::*, ui::InteractionDisabled};

use super::Facts;
use crate::game::{
    actions::Action,
    host::HostLink,
    play::Current,
    ui::{
        Screen, Stage, Toast,
        builder::Builder,
        buttons::Look,
        focus::Home,
        icons::Icon,
        style::{Type, filling, grid, row, space},
    },
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, share.in_set(Stage::Prepare));
}

pub(super) fn entry<'a>(
    ui: &'a mut Builder,
    icon: Icon,
    id: &str,
    action: Action,
) -> EntityCommands<'a> {
    let node = Node {
        padding: UiRect::axes(px(12), space::TINY),
        min_height: px(56),
        ..row(px(10))
    };
    ui.control(Look::Plain, ui.words.say(id), action, node, |ui| {
        ui.icon(icon);
        ui.say(Type::Strong, id).insert(filling(default()));
    })
}

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    ui.nest(grid(2, space::SMALL), |ui| {
        entry(ui, Icon::New, "new-game", Action::Open(Screen::NewGame)).insert(Home);
        entry(
            ui,
            Icon::Calendar,
            "daily-deal",
            Action::Open(Screen::Daily),
        );
        entry(ui, Icon::Play, "show-me", Action::ShowMe)
            .insert_if(InteractionDisabled, || facts.current.board().is_won());
        entry(ui, Icon::Share, "share", Action::Share)
            .insert_if(InteractionDisabled, || facts.current.deal.is_none());
        entry(
            ui,
            Icon::Chart,
            "statistics",
            Action::Open(Screen::Statistics),
        );
        entry(ui, Icon::Cards, "cards", Action::Open(Screen::Cards));
        entry(
            ui,
            Icon::Sliders,
            "settings",
            Action::Open(Screen::Settings),
        );
        entry(
            ui,
            Icon::Question,
            "how-to-play",
            Action::Open(Screen::Help),
        );
    });
}

fn share(
    mut actions: MessageReader<Action>,
    current: Res<Current>,
    host: Res<HostLink>,
    words: Res<Words>,
    mut clipboard: ResMut<Clipboard>,
    mut toasts: MessageWriter<Toast>,
) {
    if actions
        .read()
        .filter(|&action| *action == Action::Share)
        .count()
        > 0
        && let Some(deal) = current.deal
    {
        let text = host.share_text(deal);
        let id = if clipboard.set_text(&text).is_ok() {
            "copied"
        } else {
            "not-copied"
        };
        toasts.write(Toast(words.fill(id, [("text", text.into())])));
    }
}
