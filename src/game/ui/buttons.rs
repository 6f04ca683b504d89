//! Every control asks for an [`Action`].

use bevy::{
    input_focus::{InputFocus, InputFocusVisible, tab_navigation::TabIndex},
    picking::{
        hover::Hovered,
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
    ui::{InteractionDisabled, Pressed},
    ui_widgets::{Activate, ValueChange},
};

use super::{Action, Stage, icons::Icon, style::space};
use crate::game::{
    input::{InputQueue, LastClick},
    pace::Pace,
    palette::{self, Tints},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gesture>()
        .add_observer(begin_gesture)
        .add_observer(ask_for_action)
        .add_observer(|change: On<ValueChange<bool>>, mut commands: Commands| {
            let entity = change.source;
            commands.trigger(Activate { entity });
        })
        .add_systems(Update, (end_gesture, restyle).in_set(Stage::Restyle));
}

/// What the pointer that is down is doing.
#[derive(Resource, Default)]
pub(super) struct Gesture {
    pressed_at: Option<Vec2>,
    pub(super) scrolled: bool,
    /// It is the second half of a double click.
    doubled: bool,
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Emphasis {
    /// The one thing that the player most likely wants, or the choice in force.
    Primary,
    Plain,
    /// No background until hovered.
    Quiet,
}

impl Emphasis {
    pub(super) fn chosen_if(chosen: bool) -> Self {
        if chosen { Self::Primary } else { Self::Plain }
    }
}

/// Text or an icon whose colour its button leaves alone.
#[derive(Component)]
pub(super) struct OwnColour;

pub(super) fn control(label: String, action: Action, node: Node) -> impl Bundle {
    let at_least = |wanted: Val| {
        if wanted == Val::Auto {
            space::CONTROL
        } else {
            wanted
        }
    };
    (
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

fn begin_gesture(
    press: On<Pointer<Press>>,
    time: Res<Time<Real>>,
    last_click: Res<LastClick>,
    mut gesture: ResMut<Gesture>,
) {
    let point = press.pointer_location.position;
    *gesture = Gesture {
        pressed_at: Some(point),
        scrolled: false,
        doubled: last_click.is_doubled(point, time.elapsed()),
    };
}

fn end_gesture(mut inputs: MessageReader<PointerInput>, mut gesture: ResMut<Gesture>) {
    let is_down = inputs.read().filter_map(|input| match input.action {
        PointerAction::Press(_) => Some(true),
        PointerAction::Release(_) | PointerAction::Cancel => Some(false),
        _ => None,
    });
    if is_down.last() == Some(false) {
        *gesture = default();
    }
}

fn ask_for_action(
    activate: On<Activate>,
    controls: Query<(&Action, &ComputedNode, &UiGlobalTransform), Without<InteractionDisabled>>,
    gesture: Res<Gesture>,
    time: Res<Time<Real>>,
    window: Single<&Window>,
    mut last_click: ResMut<LastClick>,
    mut last_clicked: Local<Option<Action>>,
    mut queue: ResMut<InputQueue>,
    mut pace: ResMut<Pace>,
) {
    let Ok((action, node, at)) = controls.get(activate.entity) else {
        return;
    };
    // Clicking Undo twice is meant; clicking what the first click uncovered is not.
    if gesture.scrolled || gesture.doubled && last_clicked.as_ref() != Some(action) {
        return;
    }
    if let Some(point) = gesture.pressed_at {
        last_click.0 = Some((point, time.elapsed()));
        *last_clicked = Some(action.clone());
    }
    let scale = window.scale_factor();
    let rect = Rect::from_center_size(at.translation / scale, node.size() / scale);
    let action = action.clone();
    queue.press(gesture.pressed_at.and(Some(rect)), |world: &mut World| {
        world.write_message(action);
    });
    pace.stay_awake();
}

fn restyle(
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    tints: Res<Tints>,
    mut outlines: Query<(Entity, &mut Outline)>,
    mut buttons: Query<(
        Entity,
        &Emphasis,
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
    for (entity, &emphasis, hovered, pressed, disabled, mut background) in &mut buttons {
        let (fill, ink) = match emphasis {
            Emphasis::Quiet if disabled => (Color::NONE, palette::FAINT),
            _ if disabled => (palette::RAISED.with_alpha(0.4), palette::FAINT),
            Emphasis::Primary if pressed => (tints.accent.darker(0.15), palette::PANEL),
            Emphasis::Primary if hovered.get() => (tints.accent.lighter(0.1), palette::PANEL),
            Emphasis::Primary => (tints.accent, palette::PANEL),
            _ if pressed => (palette::PANEL, tints.accent),
            _ if hovered.get() => (palette::HOVERED, palette::INK),
            Emphasis::Plain => (palette::RAISED, palette::INK),
            Emphasis::Quiet => (Color::NONE, palette::INK),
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
