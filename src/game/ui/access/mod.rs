//! Screen readers. The interface's entities hold one AccessKit tree, which a desktop reads as it is
//! and a web page is given as elements. Both send back AccessKit's requests.

mod columns;
mod page;

use accesskit::{ActionData, Live, Role};
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    input_focus::{FocusCause, InputFocus, InputFocusVisible, tab_navigation::TabIndex},
    prelude::*,
    ui_widgets::{Activate, SetSliderValue, Slider, SliderValueChange},
};
pub(super) use columns::ColumnNode;

use super::{Action, Stage, builder::accessible, dialog::Dialog};
use crate::{
    game::{
        frame::Frame,
        host::{self, HostLink},
        input::Cursor,
    },
    platform::PageNews,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Announce>()
        .add_plugins(page::plugin)
        .add_observer(columns::press)
        .add_systems(Startup, (columns::spawn, spawn_live_region))
        .add_systems(
            Update,
            (
                obey.after(host::receive).in_set(Frame::Receive),
                columns::follow_cursor.in_set(Stage::Prepare),
                (
                    columns::describe,
                    columns::place,
                    name_controls,
                    hide_behind_dialog,
                    announce,
                )
                    .chain()
                    .in_set(Stage::Describe),
            ),
        );
}

#[derive(Message)]
pub(super) struct Announce(pub(super) String);

#[derive(Component)]
struct LiveRegion;

fn spawn_live_region(mut commands: Commands) {
    let mut region = accessible(Role::Status);
    region.set_live(Live::Polite);
    commands.spawn((LiveRegion, region));
}

fn obey(
    mut requests: MessageReader<ActionRequest>,
    stops: Query<Option<&ColumnNode>, Or<(With<TabIndex>, With<ColumnNode>)>>,
    nodes: Query<&AccessibilityNode>,
    parents: Query<&ChildOf>,
    mut cursor: ResMut<Cursor>,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    mut commands: Commands,
) {
    let in_reach = |entity: &Entity| {
        let root = nodes.get(parents.root_ancestor(*entity));
        stops.contains(*entity) && root.is_ok_and(|root| !root.is_hidden())
    };
    for request in requests.read() {
        let Some(entity) = Entity::try_from_bits(request.target_node.0).filter(in_reach) else {
            continue;
        };
        if let Ok(Some(column)) = stops.get(entity) {
            cursor.0 = column.0;
        }
        // What a screen reader works on keeps the focus, as it does under the keyboard.
        focus.set(entity, FocusCause::Navigated);
        visible.0 = true;
        let change = match (request.action, &request.data) {
            (accesskit::Action::Click, _) => {
                commands.trigger(Activate { entity });
                continue;
            }
            (accesskit::Action::Increment, _) => SliderValueChange::RelativeStep(1.0),
            (accesskit::Action::Decrement, _) => SliderValueChange::RelativeStep(-1.0),
            (_, &Some(ActionData::NumericValue(value))) => {
                SliderValueChange::Absolute(value as f32)
            }
            _ => continue,
        };
        commands.trigger(SetSliderValue { entity, change });
    }
}

/// A screen reader does not look inside a control, so what it shows beyond its label joins its name.
fn name_controls(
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

fn hide_behind_dialog(
    dialogs: Query<(), With<Dialog>>,
    mut roots: Query<&mut AccessibilityNode, (With<Node>, Without<ChildOf>, Without<Dialog>)>,
) {
    for mut root in &mut roots {
        match (dialogs.is_empty(), root.is_hidden()) {
            (true, true) => root.clear_hidden(),
            (false, false) => root.set_hidden(),
            _ => {}
        }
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
