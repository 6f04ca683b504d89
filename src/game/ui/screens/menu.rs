//! The menu.

use bevy::{prelude::*, ui::InteractionDisabled};

use super::Facts;
use crate::game::ui::{
    Action, Screen,
    builder::Builder,
    buttons::Emphasis,
    daily_mark::daily_mark,
    focus::Home,
    icons::Icon,
    style::{Type, column, filling, grid, row, space},
};

pub(super) fn entry<'a>(
    ui: &'a mut Builder,
    icon: Icon,
    id: &str,
    action: Action,
) -> EntityCommands<'a> {
    // On a phone, a long word needs the button's whole width.
    let stacked = ui.layout.is_narrow();
    let node = match stacked {
        true => Node {
            padding: UiRect::axes(space::TINY, space::SMALL),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..column(px(2))
        },
        false => Node {
            padding: UiRect::axes(px(12), space::TINY),
            min_height: px(56),
            ..row(px(10))
        },
    };
    ui.control(Emphasis::Plain, ui.words.say(id), action, node, |ui| {
        ui.icon(icon);
        ui.say(Type::Strong, id)
            .insert_if(TextLayout::justify(Justify::Center), || stacked)
            .insert_if(filling(default()), || !stacked);
    })
}

pub(super) fn daily_entry(ui: &mut Builder, facts: &Facts) {
    let label = AccessibleLabel(ui.words.say("daily-waits"));
    let mark = daily_mark(ui.tints.accent);
    entry(
        ui,
        Icon::Calendar,
        "daily-deal",
        Action::Open(Screen::Daily),
    )
    .with_child(mark)
    .insert_if(label, || facts.daily_waits.0);
}

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    ui.nest(grid(2, space::SMALL), |ui| {
        entry(ui, Icon::New, "new-game", Action::Open(Screen::NewGame)).insert(Home);
        daily_entry(ui, facts);
        entry(ui, Icon::Puzzle, "puzzles", Action::Open(Screen::Puzzles));
        entry(ui, Icon::Play, "show-me", Action::SHOW_ME)
            .insert_if(InteractionDisabled, || facts.current.board().is_won());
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
        entry(
            ui,
            Icon::Share,
            "share-or-open",
            Action::Open(Screen::Share),
        )
        .entry::<Node>()
        .and_modify(|mut node| node.grid_column = GridPlacement::span(2));
    });
}
