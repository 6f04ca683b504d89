//! The toolbar.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*, ui::InteractionDisabled};

use super::{
    Screen, Stage,
    builder::{Builder, Kit, accessible},
    buttons::Emphasis,
    daily_mark::daily_mark,
    icons::Icon,
    style::{Type, column, covering, filling, layer},
};
use crate::game::{
    play::{Current, Mode, PlayCommand},
    table::Form,
    ui::Action,
};

const TOOLS: [(Icon, &str, Action); 6] = [
    (Icon::New, "new", Action::Open(Screen::NewGame)),
    (Icon::Restart, "restart", Action::RESTART),
    (Icon::Undo, "undo", Action::UNDO),
    (Icon::Redo, "redo", Action::REDO),
    (Icon::Hint, "hint", Action::HINT),
    (Icon::Menu, "menu", Action::Open(Screen::Menu)),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (build, enable_tools).chain().in_set(Stage::Toolbar));
}

#[derive(Component)]
struct Bar;

#[derive(Component)]
struct Tool;

pub(super) fn tray(node: Node, kit: &Kit) -> impl Bundle + use<> {
    let node = Node {
        flex_direction: match kit.layout.form {
            Form::Rails => FlexDirection::Column,
            Form::Wide | Form::Upright => FlexDirection::Row,
        },
        padding: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(13)),
        ..node
    };
    (node, BackgroundColor(kit.tints.tray))
}

fn build(kit: Kit, old: Query<Entity, With<Bar>>, mut commands: Commands) {
    if !kit.is_changed() {
        return;
    }
    old.iter().for_each(|bar| commands.entity(bar).despawn());
    let layout = &*kit.layout;
    let root = (
        Bar,
        layer::TOOLBAR,
        TabGroup::new(1),
        accessible(Role::Toolbar),
    );
    let toolbar = commands
        .spawn((root, tray(covering(layout.toolbar, layout), &kit)))
        .id();
    let mut ui = kit.under(toolbar, &mut commands);
    for (icon, id, action) in TOOLS {
        let node = filling(Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..column(px(1))
        });
        let fill = |ui: &mut Builder| {
            if icon == Icon::Menu {
                ui.spawn(daily_mark(ui.tints.accent));
            }
            ui.icon(icon);
            ui.say(Type::Caption, id).insert(TextLayout::no_wrap());
        };
        ui.control(Emphasis::Quiet, kit.words.say(id), action, node, fill)
            .insert(Tool);
    }
}

fn enable_tools(
    current: Res<Current>,
    tools: Query<(Entity, &Action, Has<InteractionDisabled>), With<Tool>>,
    mut commands: Commands,
) {
    for (tool, action, disabled) in &tools {
        let useless = match action {
            Action::Play(PlayCommand::Restart) if matches!(current.mode(), Mode::Finished(_)) => {
                false
            }
            Action::Play(PlayCommand::Redo) => current.history.undone_turns().is_empty(),
            Action::Play(_) => current.history.turns().is_empty(),
            Action::Hint(_) => current.board().is_won(),
            _ => false,
        };
        match (useless, disabled) {
            (true, false) => _ = commands.entity(tool).insert(InteractionDisabled),
            (false, true) => _ = commands.entity(tool).remove::<InteractionDisabled>(),
            _ => {}
        }
    }
}
