//! A small way to write interface trees that depend on data.

use accesskit::Role;
use bevy::{ecs::system::SystemParam, prelude::*, text::LineHeight};

use super::{accessibility::accessible, icons::Icon, nodes::*, style::*};
use crate::game::app::*;

/// Where a [`Ui`] builds until it is told otherwise. It is set for the systems that fill a slot.
#[derive(Resource, Default)]
pub struct SlotParent(pub Option<Entity>);

#[derive(SystemParam)]
pub struct Ui<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub words: Res<'w, Words>,
    pub metrics: Res<'w, Metrics>,
    pub tints: Res<'w, Tints>,
    fonts: Res<'w, Fonts>,
    slot: Res<'w, SlotParent>,
    parent: Local<'s, Option<Entity>>,
}

impl Ui<'_, '_> {
    /// When the words, the window or the tints change, everything is to be built again.
    pub fn is_changed(&self) -> bool {
        self.words.is_changed() || self.metrics.is_changed() || self.tints.is_changed()
    }

    pub fn under(&mut self, parent: Entity) -> &mut Self {
        *self.parent = Some(parent);
        self
    }

    /// Starts a tree of its own, in place of the old ones.
    pub fn root(
        &mut self,
        old: impl IntoIterator<Item = Entity>,
        bundle: impl Bundle,
    ) -> &mut Self {
        self.despawn(old);
        let root = self.commands.spawn(bundle).id();
        self.under(root)
    }

    pub fn despawn(&mut self, old: impl IntoIterator<Item = Entity>) {
        old.into_iter()
            .for_each(|it| self.commands.entity(it).despawn());
    }

    pub fn parent(&self) -> Entity {
        self.parent
            .or(self.slot.0)
            .expect("a tree is built under something")
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        let parent = ChildOf(self.parent());
        self.commands.spawn((bundle, parent))
    }

    pub fn nest(
        &mut self,
        bundle: impl Bundle,
        fill: impl FnOnce(&mut Self),
    ) -> EntityCommands<'_> {
        let child = self
            .spawn(bundle)
            .insert_if_new(accessible(Role::GenericContainer))
            .id();
        let parent = self.parent.replace(child);
        fill(self);
        *self.parent = parent;
        self.commands.entity(child)
    }

    pub fn text(&mut self, kind: Type, text: impl Into<String>) -> EntityCommands<'_> {
        let font = self.fonts.of(kind);
        let looks = (font, TextColor(kind.colour(&self.tints)));
        self.spawn((Text::new(text), looks, Label, Pickable::IGNORE))
    }

    /// Three lines of it are no higher than a button.
    pub fn small_print(&mut self, text: String) -> EntityCommands<'_> {
        let ink = TextColor(self.tints.ink);
        let mut text = self.text(Type::Caption, text);
        text.insert((LineHeight::Px(14.0), ink));
        text
    }

    /// The message with this id.
    pub fn say(&mut self, kind: Type, id: &str) -> EntityCommands<'_> {
        self.text(kind, self.words.say(id))
    }

    pub fn icon(&mut self, icon: Icon) -> EntityCommands<'_> {
        let color = self.tints.ink;
        self.spawn((icon, ImageNode { color, ..default() }, Pickable::IGNORE))
    }

    /// A row of a list: what it is about, and then its buttons, under that if there is no room.
    pub fn list_row(&mut self, about: impl FnOnce(&mut Self), buttons: impl FnOnce(&mut Self)) {
        let node = row(px(0))
            .padding(UiRect::new(px(12), space::TINY, space::TINY, space::TINY))
            .rounded(space::RADIUS)
            .flex_wrap(FlexWrap::Wrap)
            .justify_content(JustifyContent::End);
        self.nest((node, BackgroundColor(self.tints.raised)), |ui| {
            ui.nest(row(px(12)).flex_grow(1.0).max_width(percent(100)), about);
            ui.nest(row(px(0)), buttons);
        });
    }

    pub fn title_and_detail(&mut self, title: &str, detail: &str) {
        self.nest(column(px(0)).flex_shrink(1.0), |ui| {
            ui.text(Type::Body, title);
            ui.text(Type::Caption, detail);
        });
    }
}
