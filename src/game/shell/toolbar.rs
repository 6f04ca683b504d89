//! The toolbar.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{enabling::EnabledIf, new_game::NEW_GAME, screen::MENU, slots::Slot};
use crate::game::{app::*, play::*, table::*, widgets::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, build.in_set(UiStep::Toolbar));
}

#[derive(Component)]
struct Toolbar;

pub fn tray(node: Node, ui: &Ui) -> impl Bundle + use<> {
    let node = node
        .padding(UiRect::all(px(2)))
        .border(px(1))
        .rounded(px(11));
    let line = BorderColor::all(palette::blend(ui.tints.tray, palette::GILT, 0.7));
    (node, BackgroundColor(ui.tints.tray), line)
}

impl Ui<'_, '_> {
    pub fn tool(&mut self, icon: Icon, id: &str, action: impl Into<Action>) -> EntityCommands<'_> {
        self.captioned(Emphasis::Tool, icon, id, action, filling(column(px(1))))
    }
}

/// The buttons that are used most lie nearest to the thumb.
fn build(mut ui: Ui, layout: Res<Layout>, old: Query<Entity, With<Toolbar>>) {
    if !ui.is_changed() {
        return;
    }
    let along = ui.metrics.bar_direction();
    let direction = match along {
        FlexDirection::Row if layout.left_handed => FlexDirection::RowReverse,
        along => along,
    };
    let tray = tray(
        ui.metrics
            .covering(layout.toolbar)
            .flex_direction(direction),
        &ui,
    );
    let group = (TabGroup::new(1), accessible(Role::Toolbar));
    ui.root(old, (Toolbar, tray, layer::TOOLBAR, group));
    let menu = ui.tool(Icon::Menu, "menu", MENU).id();
    ui.tool(Icon::New, "new", NEW_GAME);
    ui.slot(Slot::Toolbar);
    ui.nest(
        filling(block()).flex_grow(2.0).flex_direction(along),
        |ui| {
            ui.tool(Icon::Undo, "undo", PlayCommand::Undo)
                .insert(EnabledIf(Current::can_undo));
            ui.tool(Icon::Redo, "redo", PlayCommand::Redo)
                .insert(EnabledIf(Current::can_redo));
        },
    );
    ui.under(menu).slot(Slot::MenuButton);
}
