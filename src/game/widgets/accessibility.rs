//! The interface's entities hold one AccessKit tree, which a desktop reads as it is and a web page
//! is given as elements.

use accesskit::{Live, Role};
use bevy::{a11y::AccessibilityNode, prelude::*, ui_widgets::Slider};

use crate::{game::app::*, platform::PageNews};

pub(super) fn plugin(app: &mut App) {
    let systems = (name_controls, announce).chain();
    app.add_message::<Announce>()
        .add_systems(Startup, spawn_live_region)
        .add_systems(Update, systems.in_set(UiStep::Describe));
}

/// AccessKit follows only unbroken chains of nodes, so plain containers need one too.
pub fn accessible(role: Role) -> AccessibilityNode {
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
pub fn chosen(is_chosen: bool) -> impl FnOnce(EntityWorldMut) {
    move |mut button| {
        if let Some(mut node) = button.get_mut::<AccessibilityNode>() {
            node.set_toggled(is_chosen.into());
        }
    }
}

#[derive(Message)]
pub struct Announce(pub String);

#[derive(Component)]
struct LiveRegion;

fn spawn_live_region(mut commands: Commands) {
    let mut region = accessible(Role::Status);
    region.set_live(Live::Polite);
    commands.spawn((LiveRegion, region));
}

/// A screen reader does not look inside a control, so what it shows beyond its label joins its name.
pub fn name_controls(
    changed: Query<Entity, Or<(Changed<Text>, Changed<AccessibleLabel>)>>,
    parents: Query<&ChildOf>,
    children: Query<&Children>,
    texts: Query<&Text, With<Label>>,
    mut controls: Query<
        (&AccessibleLabel, &mut AccessibilityNode),
        (With<Action>, Without<Slider>),
    >,
) {
    for part in &changed {
        let mut upwards = std::iter::once(part).chain(parents.iter_ancestors(part));
        let Some(control) = upwards.find(|&it| controls.contains(it)) else {
            continue;
        };
        let Ok((AccessibleLabel(label), mut node)) = controls.get_mut(control) else {
            continue;
        };
        let shown = texts.iter_many(children.iter_descendants_depth_first(control));
        let more: Vec<&str> = (shown.map(|text| text.as_str()))
            .filter(|text| !label.contains(text))
            .collect();
        node.set_label(match more.is_empty() {
            true => label.clone(),
            false => format!("{label}: {}", more.join(" ")),
        });
    }
}

fn announce(
    mut announcements: MessageReader<Announce>,
    host: Res<HostLink>,
    mut region: Single<&mut AccessibilityNode, With<LiveRegion>>,
) {
    let said: Vec<&str> = announcements.read().map(|it| it.0.as_str()).collect();
    if said.is_empty() {
        return;
    }
    let mut text = said.join(" ");
    host.tell_page(PageNews::Announcement(&text));
    // A live region speaks only when it changes, and a refusal can come twice.
    if region.label() == Some(&text) {
        text.push('\u{a0}');
    }
    // Linux and Windows speak the label, and macOS the value.
    region.set_value(text.as_str());
    region.set_label(text);
}

/// Changes a text where it stands, and says whether that changed it.
pub fn set_text(text: &mut Mut<Text>, label: &mut Mut<Label>, wanted: String) -> bool {
    let is_new = text.set_if_neq(Text(wanted));
    if is_new {
        // Screen readers keep up: Bevy rereads a label only when its marker changes
        // (bevy_ui 0.19.1, src/accessibility.rs:145).
        label.set_changed();
    }
    is_new
}
