//! A small way to write interface trees that depend on data.

use accesskit::Role;
use bevy::{
    a11y::AccessibilityNode, ecs::system::SystemParam, prelude::*, text::LineHeight,
    ui_widgets::Button,
};

use super::{
    buttons::{Emphasis, control},
    icons::Icon,
    style::{Fonts, Type, row, space},
};
use crate::game::{
    palette::{self, Tints},
    table::Layout,
    ui::Action,
    words::Words,
};

/// What building needs. When the words, the layout or the tints change, everything is built again.
#[derive(SystemParam)]
pub(super) struct Kit<'w> {
    fonts: Res<'w, Fonts>,
    pub(super) words: Res<'w, Words>,
    pub(super) layout: Res<'w, Layout>,
    pub(super) tints: Res<'w, Tints>,
}

pub(super) struct Builder<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    parent: Entity,
    fonts: &'a Fonts,
    pub(super) words: &'a Words,
    pub(super) layout: &'a Layout,
    pub(super) tints: &'a Tints,
}

impl Kit<'_> {
    pub(super) fn is_changed(&self) -> bool {
        self.words.is_changed() || self.layout.is_changed() || self.tints.is_changed()
    }

    pub(super) fn under<'a, 'w, 's>(
        &'a self,
        parent: Entity,
        commands: &'a mut Commands<'w, 's>,
    ) -> Builder<'a, 'w, 's> {
        Builder {
            commands,
            parent,
            fonts: &self.fonts,
            words: &self.words,
            layout: &self.layout,
            tints: &self.tints,
        }
    }
}

/// AccessKit follows only unbroken chains of nodes, so plain containers need one too.
pub(super) fn accessible(role: Role) -> AccessibilityNode {
    let mut node = accesskit::Node::new(role);
    if matches!(role, Role::Button | Role::RadioButton | Role::Switch) {
        node.add_action(accesskit::Action::Click);
        node.add_action(accesskit::Action::Focus);
    } else if role == Role::Slider {
        node.add_action(accesskit::Action::Increment);
        node.add_action(accesskit::Action::Decrement);
        node.add_action(accesskit::Action::SetValue);
        node.add_action(accesskit::Action::Focus);
    }
    node.into()
}

/// For a button that is a choice: tells screen readers whether it is the one in force.
pub(super) fn chosen(is_chosen: bool) -> impl FnOnce(EntityWorldMut) {
    move |mut button| {
        if let Some(mut node) = button.get_mut::<AccessibilityNode>() {
            node.set_toggled(is_chosen.into());
        }
    }
}

impl Builder<'_, '_, '_> {
    pub(super) fn spawn(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((bundle, ChildOf(self.parent)))
    }

    pub(super) fn nest(
        &mut self,
        bundle: impl Bundle,
        fill: impl FnOnce(&mut Self),
    ) -> EntityCommands<'_> {
        let child = self
            .spawn(bundle)
            .insert_if_new(accessible(Role::GenericContainer))
            .id();
        let parent = std::mem::replace(&mut self.parent, child);
        fill(self);
        self.parent = parent;
        self.commands.entity(child)
    }

    pub(super) fn text(&mut self, kind: Type, text: impl Into<String>) -> EntityCommands<'_> {
        let font = self.fonts.of(kind);
        self.spawn((
            Text::new(text),
            font,
            TextColor(kind.colour()),
            Label,
            Pickable::IGNORE,
        ))
    }

    /// Three lines of it are no higher than a button.
    pub(super) fn small_print(&mut self, text: String) -> EntityCommands<'_> {
        let mut text = self.text(Type::Caption, text);
        text.insert((LineHeight::Px(14.0), TextColor(palette::INK)));
        text
    }

    /// The message with this id.
    pub(super) fn say(&mut self, kind: Type, id: &str) -> EntityCommands<'_> {
        self.text(kind, self.words.say(id))
    }

    pub(super) fn icon(&mut self, icon: Icon) -> EntityCommands<'_> {
        self.spawn((icon, Pickable::IGNORE))
    }

    /// A button with contents of the caller's own, and `label` for screen readers.
    pub(super) fn control(
        &mut self,
        emphasis: Emphasis,
        label: String,
        action: Action,
        node: Node,
        fill: impl FnOnce(&mut Self),
    ) -> EntityCommands<'_> {
        let widget = (Button, accessible(Role::Button), emphasis);
        self.nest((widget, control(label, action, node)), fill)
    }

    pub(super) fn button(
        &mut self,
        emphasis: Emphasis,
        label: String,
        action: Action,
    ) -> EntityCommands<'_> {
        let node = Node {
            padding: UiRect::horizontal(px(12)),
            ..centred()
        };
        self.control(emphasis, label.clone(), action, node, |ui| {
            ui.text(Type::Strong, label)
                .insert(TextLayout::justify(Justify::Center));
        })
    }

    /// A long label takes two lines.
    pub(super) fn small_button(&mut self, emphasis: Emphasis, label: String, action: Action) {
        let node = Node {
            padding: UiRect::horizontal(px(6)),
            max_width: px(84),
            ..centred()
        };
        self.control(emphasis, label.clone(), action, node, |ui| {
            ui.small_print(label)
                .insert(TextLayout::justify(Justify::Center));
        });
    }

    pub(super) fn icon_button(
        &mut self,
        emphasis: Emphasis,
        icon: Icon,
        label: String,
        action: Action,
    ) -> EntityCommands<'_> {
        self.control(emphasis, label, action, centred(), |ui| _ = ui.icon(icon))
    }
}

pub(super) fn centred() -> Node {
    Node {
        justify_content: JustifyContent::Center,
        ..row(space::SMALL)
    }
}
