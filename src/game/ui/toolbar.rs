//! The toolbar, and the deal number, moves and time.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*, ui::InteractionDisabled};

use super::{
    Screen, Stage,
    builder::{Builder, Kit, accessible},
    buttons::{Emphasis, OwnColour},
    icons::Icon,
    style::{Type, column, covering, filling, layer, row, space},
};
use crate::game::{
    advice::{Knowledge, Prospect},
    palette,
    play::{Current, Mode, PlayCommand},
    preferences::Preferences,
    table::{Form, Layout},
    ui::Action,
    words::{Words, clock_text},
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
    app.add_systems(
        Update,
        (build, show_readings, enable_tools)
            .chain()
            .in_set(Stage::Toolbar),
    );
}

#[derive(Component)]
struct Bar;

#[derive(Component)]
struct Tool;

#[derive(Component, Clone, Copy)]
enum Reading {
    DealCaption,
    Deal,
    Moves,
    Time,
}

fn tray(node: Node, layout: &Layout) -> impl Bundle {
    let node = Node {
        flex_direction: match layout.form {
            Form::Rails => FlexDirection::Column,
            Form::Wide | Form::Upright => FlexDirection::Row,
        },
        padding: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(13)),
        ..node
    };
    (node, BackgroundColor(palette::TRAY))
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
        .spawn((root, tray(covering(layout.toolbar, layout), layout)))
        .id();
    let mut ui = kit.under(toolbar, &mut commands);
    for (icon, id, action) in TOOLS {
        let node = filling(Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..column(px(1))
        });
        let fill = |ui: &mut Builder| {
            ui.icon(icon);
            ui.say(Type::Caption, id).insert(TextLayout::no_wrap());
        };
        ui.control(Emphasis::Quiet, kit.words.say(id), action, node, fill)
            .insert(Tool);
    }

    let rails = layout.form == Form::Rails;
    let node = Node {
        justify_content: if layout.form == Form::Wide {
            JustifyContent::Center
        } else {
            JustifyContent::Start
        },
        flex_direction: if rails {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        ..covering(layout.status, layout)
    };
    let root = (
        Bar,
        node,
        layer::TOOLBAR,
        TabGroup::new(2),
        accessible(Role::Group),
    );
    let status = commands.spawn(root).id();
    let tight = rails || layout.status.width() < 280.0 * layout.ui_scale;
    let cell = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        min_height: space::CONTROL,
        padding: UiRect::horizontal(if tight { px(3) } else { space::MEDIUM }),
        ..column(px(0))
    };
    let value = if tight { Type::Note } else { Type::Strong };
    let reading = |ui: &mut Builder, reading: Reading| {
        ui.text(value, "")
            .insert((reading, TextLayout::no_wrap(), TextColor(palette::INK)));
    };
    let together = Node {
        align_items: AlignItems::Stretch,
        ..row(px(0))
    };
    kit.under(status, &mut commands)
        .nest(tray(together, layout), |ui| {
            let (label, action) = (ui.words.say("enter-deal"), Action::Open(Screen::DealNumber));
            ui.control(Emphasis::Quiet, label, action, cell.clone(), |ui| {
                ui.text(Type::Caption, "").insert((
                    Reading::DealCaption,
                    OwnColour,
                    TextLayout::no_wrap(),
                ));
                reading(ui, Reading::Deal);
            });
            let node = Node {
                min_width: px(if tight { 44 } else { 72 }),
                ..cell.clone()
            };
            let (label, action) = (ui.words.say("timeline"), Action::ToggleTimeline);
            ui.control(Emphasis::Quiet, label, action, node.clone(), |ui| {
                ui.say(Type::Caption, "moves").insert(OwnColour);
                reading(ui, Reading::Moves);
            });
            ui.nest(node, |ui| {
                ui.say(Type::Caption, "time");
                reading(ui, Reading::Time);
            });
        });
}

fn show_readings(
    current: Res<Current>,
    knowledge: Res<Knowledge>,
    preferences: Res<Preferences>,
    words: Res<Words>,
    mut readings: Query<(&Reading, &mut Text, &mut TextColor, &mut Label)>,
) {
    for (reading, mut text, mut colour, mut label) in &mut readings {
        let wanted = match reading {
            Reading::DealCaption => {
                let (id, wanted) = match knowledge.prospect {
                    _ if !preferences.indicator && current.daily.is_some() => {
                        ("daily", palette::MUTED)
                    }
                    _ if !preferences.indicator => ("deal", palette::MUTED),
                    Prospect::Checking => ("outlook-checking", palette::MUTED),
                    Prospect::Winnable => ("outlook-winnable", palette::LEGAL),
                    Prospect::Lost => ("outlook-lost", palette::DANGER),
                    Prospect::Undecided => ("outlook-undecided", palette::GOLD),
                };
                colour.set_if_neq(TextColor(wanted));
                words.say(id)
            }
            Reading::Deal => current.deal.map_or("–".to_owned(), |deal| deal.to_string()),
            Reading::Moves => current.history.move_count().to_string(),
            Reading::Time => clock_text(current.elapsed.as_secs()),
        };
        if text.0 != wanted {
            text.0 = wanted;
            // Bevy reads a label's text for screen readers only when the marker changes.
            label.set_changed();
        }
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
