//! Every control is a button that asks for an [`Action`].

use bevy::{
    input_focus::{InputFocus, InputFocusVisible, tab_navigation::TabIndex},
    picking::hover::Hovered,
    prelude::*,
    ui::{InteractionDisabled, Pressed},
    ui_widgets::{Activate, Button},
};

use super::{
    Stage,
    builder::accessible,
    icons::Icon,
    style::{palette, space},
};
use crate::game::{actions::Action, pace::Pace};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_for_action)
        .add_systems(Update, restyle.in_set(Stage::Describe));
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Look {
    /// The one thing that the player most likely wants, or the choice in force.
    Primary,
    Plain,
    /// No background until hovered.
    Quiet,
}

impl Look {
    pub(super) fn chosen_if(chosen: bool) -> Self {
        if chosen { Self::Primary } else { Self::Plain }
    }
}

/// Text or an icon whose colour its button leaves alone.
#[derive(Component)]
pub(super) struct OwnColour;

pub(super) fn control(look: Look, label: String, action: Action, node: Node) -> impl Bundle {
    let at_least = |wanted: Val| {
        if wanted == Val::Auto {
            space::CONTROL
        } else {
            wanted
        }
    };
    let mut accessible = accessible(accesskit::Role::Button);
    accessible.add_action(accesskit::Action::Click);
    accessible.add_action(accesskit::Action::Focus);
    (
        Button,
        accessible,
        look,
        action,
        Node {
            min_width: at_least(node.min_width),
            min_height: at_least(node.min_height),
            border_radius: BorderRadius::all(space::RADIUS),
            ..node
        },
        Hovered::default(),
        TabIndex(0),
        AccessibleLabel(label),
        Outline::new(px(2), px(1), Color::NONE),
    )
}

fn ask_for_action(
    activate: On<Activate>,
    buttons: Query<&Action, Without<InteractionDisabled>>,
    mut actions: MessageWriter<Action>,
    mut pace: ResMut<Pace>,
) {
    if let Ok(action) = buttons.get(activate.entity) {
        actions.write(action.clone());
        pace.stay_awake();
    }
}

fn restyle(
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    mut outlines: Query<(Entity, &mut Outline)>,
    mut buttons: Query<(
        Entity,
        &Look,
        &Hovered,
        Has<Pressed>,
        Has<InteractionDisabled>,
        &mut BackgroundColor,
    )>,
    children: Query<&Children>,
    mut texts: Query<(&mut TextColor, Has<TextShadow>), Without<OwnColour>>,
    mut icons: Query<&mut ImageNode, (With<Icon>, Without<OwnColour>)>,
    mut commands: Commands,
) {
    for (entity, mut outline) in &mut outlines {
        let focused = focus_visible.0 && focus.get() == Some(entity);
        let color = if focused { palette::FOCUS } else { Color::NONE };
        outline.set_if_neq(Outline { color, ..*outline });
    }
    for (entity, &look, hovered, pressed, disabled, mut background) in &mut buttons {
        let (fill, ink) = match look {
            Look::Quiet if disabled => (Color::NONE, palette::FAINT),
            _ if disabled => (palette::RAISED.with_alpha(0.4), palette::FAINT),
            Look::Primary if pressed => (palette::GOLD.darker(0.15), palette::PANEL),
            Look::Primary if hovered.get() => (palette::GOLD.lighter(0.1), palette::PANEL),
            Look::Primary => (palette::GOLD, palette::PANEL),
            _ if pressed => (palette::PANEL, palette::GOLD),
            _ if hovered.get() => (palette::HOVERED, palette::INK),
            Look::Plain => (palette::RAISED, palette::INK),
            Look::Quiet => (Color::NONE, palette::INK),
        };
        background.set_if_neq(BackgroundColor(fill));
        for part in children.iter_descendants(entity) {
            if let Ok((mut colour, doubled)) = texts.get_mut(part) {
                colour.set_if_neq(TextColor(ink));
                // Bevy blends in linear light, which thins dark text; drawn twice, it has its weight.
                if ink == palette::PANEL && !doubled {
                    commands.entity(part).insert(TextShadow {
                        offset: Vec2::ZERO,
                        color: ink,
                    });
                }
            } else if let Ok(icon) = icons.get_mut(part) {
                icon.map_unchanged(|icon| &mut icon.color).set_if_neq(ink);
            }
        }
    }
}
