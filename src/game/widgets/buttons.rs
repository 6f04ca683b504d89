//! Every control asks for an [`Action`].

use accesskit::Role;
use bevy::{
    input_focus::{InputFocus, InputFocusVisible, tab_navigation::TabIndex},
    picking::{
        hover::Hovered,
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
    ui::{Checked, InteractionDisabled, Pressed},
    ui_widgets::{Activate, Button, RadioButton, ValueChange},
};

use super::{accessibility::accessible, builder::Ui, icons::Icon, nodes::*, style::*};
use crate::game::{app::*, input::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gesture>()
        .add_observer(begin_gesture)
        .add_observer(ask_for_action)
        .add_observer(|change: On<ValueChange<bool>>, mut commands: Commands| {
            let entity = change.source;
            commands.trigger(Activate { entity });
        })
        .add_systems(Update, (end_gesture, restyle).in_set(UiStep::Restyle));
}

/// What the pointer that is down is doing.
#[derive(Resource, Default)]
pub struct Gesture {
    pressed_at: Option<Vec2>,
    pub scrolled: bool,
    /// The press is the second half of a double click.
    doubled: bool,
}

#[derive(Component, Clone, Copy, PartialEq)]
pub enum Emphasis {
    /// The one thing that the player most likely wants, or the choice in force.
    Primary,
    Plain,
    /// No background until hovered.
    Quiet,
    /// As quiet, on a tray and not on paper.
    Tool,
}

impl Emphasis {
    pub fn chosen_if(chosen: bool) -> Self {
        if chosen { Self::Primary } else { Self::Plain }
    }
}

/// Text, an icon or a border whose colour its button leaves alone.
#[derive(Component)]
pub struct OwnColour;

/// The control that has the focus when its dialog opens.
#[derive(Component)]
pub struct DefaultFocus;

impl Ui<'_, '_> {
    /// A button with contents of the caller's own, and `label` for screen readers.
    pub fn control(
        &mut self,
        emphasis: Emphasis,
        label: String,
        action: impl Into<Action>,
        node: Node,
        fill: impl FnOnce(&mut Self),
    ) -> EntityCommands<'_> {
        let widget = (Button, accessible(Role::Button), emphasis);
        self.nest((widget, control(label, action.into(), node)), fill)
    }

    /// With the message that has this id.
    pub fn button(
        &mut self,
        emphasis: Emphasis,
        id: &str,
        action: impl Into<Action>,
    ) -> EntityCommands<'_> {
        self.text_button(emphasis, self.words.say(id), action)
    }

    pub fn text_button(
        &mut self,
        emphasis: Emphasis,
        label: String,
        action: impl Into<Action>,
    ) -> EntityCommands<'_> {
        let node = centred().padding(UiRect::horizontal(px(12)));
        self.control(emphasis, label.clone(), action, node, |ui| {
            ui.text(Type::Strong, label).insert(CENTRED);
        })
    }

    /// A long label takes two lines.
    pub fn small_button(&mut self, emphasis: Emphasis, id: &str, action: Action) {
        let node = centred().padding(UiRect::horizontal(px(6)));
        let node = match self.metrics.flat {
            true => node.max_width(px(84)),
            false => node.flex_grow(1.0).flex_shrink(1.0).min_width(px(68)),
        };
        self.control(emphasis, self.words.say(id), action, node, |ui| {
            ui.small_print(ui.words.say(id)).insert(CENTRED);
        });
    }

    pub fn icon_button(
        &mut self,
        emphasis: Emphasis,
        icon: Icon,
        id: &str,
        action: impl Into<Action>,
    ) -> EntityCommands<'_> {
        self.control(emphasis, self.words.say(id), action, centred(), |ui| {
            _ = ui.icon(icon)
        })
    }

    /// A button with an icon beside its label.
    pub fn entry(&mut self, icon: Icon, id: &str, action: impl Into<Action>) -> EntityCommands<'_> {
        let node = centred().padding(UiRect::axes(space::SMALL, space::TINY));
        // On a phone, a long word needs the button's whole width.
        let node = self
            .metrics
            .if_narrow(column(px(0)).centred().padding(node.padding), node);
        self.control(Emphasis::Plain, self.words.say(id), action, node, |ui| {
            let color = ui.tints.accent;
            ui.icon(icon)
                .insert((ImageNode { color, ..default() }, OwnColour));
            ui.say(Type::Strong, id).insert(CENTRED);
        })
    }

    /// An icon over a caption.
    pub fn captioned(
        &mut self,
        emphasis: Emphasis,
        icon: Icon,
        id: &str,
        action: impl Into<Action>,
        node: Node,
    ) -> EntityCommands<'_> {
        self.control(emphasis, self.words.say(id), action, node.centred(), |ui| {
            ui.icon(icon);
            ui.say(Type::Caption, id).insert(TextLayout::no_wrap());
        })
    }

    /// A row that leads to more.
    pub fn link(&mut self, id: &str, action: impl Into<Action>) -> EntityCommands<'_> {
        let node = row(space::SMALL).padding(UiRect::left(px(12)).with_right(px(6)));
        self.control(Emphasis::Plain, self.words.say(id), action, node, |ui| {
            ui.say(Type::Strong, id).insert(filling(block()));
            ui.icon(Icon::Right);
        })
    }

    /// A button of a list's row, which a screen reader names with its `subject`.
    pub fn row_button(&mut self, id: &str, subject: &str, action: impl Into<Action>) {
        let label = AccessibleLabel(format!("{}: {subject}", self.words.say(id)));
        self.button(Emphasis::Quiet, id, action).insert(label);
    }

    /// The options of the choice that the message `id` names.
    pub fn options(&mut self, id: &str, node: Node, fill: impl FnOnce(&mut Self)) {
        let label = AccessibleLabel(self.words.say(id));
        self.nest((node, accessible(Role::RadioGroup), label), fill);
    }

    pub fn option(
        &mut self,
        id: &str,
        (name, action, chosen): (String, impl Into<Action>, bool),
        node: Node,
        fill: impl FnOnce(&mut Self, String),
    ) {
        let label = format!("{}: {name}", self.words.say(id));
        let control = (
            control(label, action.into(), node),
            Emphasis::chosen_if(chosen),
        );
        let widget = (RadioButton, accessible(Role::RadioButton));
        self.nest((widget, control), |ui| fill(ui, name))
            .insert_if(Checked, || chosen);
    }
}

pub fn set_enabled(mut control: EntityCommands, enabled: bool) {
    match enabled {
        true => control.remove::<InteractionDisabled>(),
        false => control.insert_if_new(InteractionDisabled),
    };
}

pub fn control(label: String, action: Action, node: Node) -> impl Bundle {
    let at_least = |it: Val| if it == Val::Auto { space::CONTROL } else { it };
    let (width, height) = (at_least(node.min_width), at_least(node.min_height));
    let border = UiRect::all(px(1));
    (
        action,
        Node { border, ..node }
            .min_width(width)
            .min_height(height)
            .rounded(space::RADIUS),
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
    mut wakeups: ResMut<Wakeups>,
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
    queue.press(gesture.pressed_at.and(Some(rect)), action.clone());
    wakeups.stay_awake();
}

impl Emphasis {
    /// The colours of a button's ground, its text and its border.
    fn colours(
        self,
        tints: &Tints,
        is_lit: bool,
        is_pressed: bool,
        is_disabled: bool,
    ) -> [Color; 3] {
        use {Color as C, palette::*};

        match self {
            Self::Tool if is_disabled => [C::NONE, FAINT, C::NONE],
            Self::Tool if is_pressed => [C::NONE, GOLD, GILT],
            Self::Tool if is_lit => [blend(tints.tray, GILT, 0.2), IVORY, C::NONE],
            Self::Tool => [C::NONE, IVORY, C::NONE],
            Self::Quiet if is_disabled => [C::NONE, tints.faint, C::NONE],
            _ if is_disabled => [C::NONE, tints.faint, tints.hovered],
            Self::Primary if is_pressed => [tints.ink, tints.paper, GILT],
            Self::Primary if is_lit => {
                let is_dark =
                    contrast(tints.button, C::WHITE) > contrast(tints.on_button, C::WHITE);
                let away = if is_dark { C::BLACK } else { C::WHITE };
                [blend(tints.button, away, 0.2), tints.on_button, GILT]
            }
            Self::Primary => [tints.button, tints.on_button, GILT],
            _ if is_pressed => [tints.hovered, tints.accent, tints.accent],
            _ if is_lit => [tints.hovered, tints.ink, GILT],
            Self::Plain => [tints.raised, tints.ink, GILT],
            Self::Quiet => [C::NONE, tints.ink, C::NONE],
        }
    }
}

fn restyle(
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    tints: Res<Tints>,
    mut outlines: Query<(Entity, Option<&Emphasis>, &mut Outline)>,
    mut buttons: Query<(
        Entity,
        &Emphasis,
        (&Hovered, Has<Pressed>, Has<InteractionDisabled>),
        (&mut BackgroundColor, &mut BorderColor, Has<OwnColour>),
    )>,
    children: Query<&Children>,
    mut texts: Query<&mut TextColor, Without<OwnColour>>,
    mut icons: Query<&mut ImageNode, (With<Icon>, Without<OwnColour>)>,
) {
    for (entity, emphasis, mut outline) in &mut outlines {
        let color = match emphasis {
            _ if !focus_visible.0 || focus.get() != Some(entity) => Color::NONE,
            Some(Emphasis::Tool) => palette::FOCUS,
            _ => tints.ink,
        };
        outline.set_if_neq(Outline { color, ..*outline });
    }
    for (entity, emphasis, (hovered, pressed, disabled), looks) in &mut buttons {
        let (mut background, mut border, has_own_border) = looks;
        let [ground, ink, line] = emphasis.colours(&tints, hovered.get(), pressed, disabled);
        background.set_if_neq(BackgroundColor(ground));
        if !has_own_border {
            border.set_if_neq(BorderColor::all(line));
        }
        for part in children.iter_descendants(entity) {
            if let Ok(mut colour) = texts.get_mut(part) {
                colour.set_if_neq(TextColor(ink));
            } else if let Ok(icon) = icons.get_mut(part) {
                icon.map_unchanged(|icon| &mut icon.color).set_if_neq(ink);
            }
        }
    }
}
