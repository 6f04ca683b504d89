//! The toolbar.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*, ui::InteractionDisabled};

use super::{new_game::NEW_GAME, screen::MENU, slots::Slot};
use crate::game::{app::*, play::*, table::*, widgets::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, build.in_set(UiStep::Toolbar))
        .add_systems(Update, enable_buttons.in_set(UiStep::Fill));
}

#[derive(Component)]
struct Toolbar;

/// On a button that is of no use in some games.
#[derive(Component)]
pub struct EnabledIf(pub fn(&Current) -> bool);

pub fn tray(node: Node, ui: &Ui) -> impl Bundle + use<> {
    let node = Node {
        flex_direction: ui.metrics.bar_direction(),
        padding: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(13)),
        ..node
    };
    (node, BackgroundColor(ui.tints.tray))
}

impl Ui<'_, '_> {
    pub fn tool(&mut self, icon: Icon, id: &str, action: impl Into<Action>) -> EntityCommands<'_> {
        let node = filling(column(px(1)).centred());
        self.control(Quiet, self.words.say(id), action, node, |ui| {
            ui.icon(icon);
            ui.say(Type::Caption, id).insert(TextLayout::no_wrap());
        })
    }
}

fn build(mut ui: Ui, layout: Res<Layout>, old: Query<Entity, With<Toolbar>>) {
    if !ui.is_changed() {
        return;
    }
    let tray = tray(ui.metrics.covering(layout.toolbar), &ui);
    let group = (TabGroup::new(1), accessible(Role::Toolbar));
    ui.root(old, (Toolbar, tray, layer::TOOLBAR, group));
    ui.tool(Icon::New, "new", NEW_GAME);
    ui.tool(Icon::Restart, "restart", PlayCommand::Restart)
        .insert(EnabledIf(|game| {
            game.can_undo() || game.allows().new_attempt
        }));
    ui.tool(Icon::Undo, "undo", PlayCommand::Undo)
        .insert(EnabledIf(Current::can_undo));
    ui.tool(Icon::Redo, "redo", PlayCommand::Redo)
        .insert(EnabledIf(Current::can_redo));
    ui.slot(Slot::Toolbar);
    let menu = ui.tool(Icon::Menu, "menu", MENU).id();
    ui.under(menu).slot(Slot::MenuButton);
}

fn enable_buttons(
    current: Res<Current>,
    buttons: Query<(Entity, &EnabledIf, Has<InteractionDisabled>)>,
    mut commands: Commands,
) {
    for (button, EnabledIf(is_useful), is_disabled) in &buttons {
        if is_useful(&current) == is_disabled {
            set_enabled(commands.entity(button), is_disabled);
        }
    }
}
