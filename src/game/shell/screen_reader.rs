//! What a screen reader asks for. A desktop and a page both send AccessKit's requests.

use accesskit::ActionData;
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    input_focus::{FocusCause, InputFocus, InputFocusVisible, tab_navigation::TabIndex},
    prelude::*,
    ui_widgets::{Activate, SetSliderValue, SliderValueChange},
};

use super::{columns::ColumnNode, dialog::Dialog};
use crate::{
    game::{app::*, input::*, widgets::ask_for_value},
    platform::HostEvent,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        |event: On<HostEvent>, mut requests: MessageWriter<ActionRequest>| {
            if let HostEvent::Operated(request) = &*event {
                requests.write(ActionRequest(request.clone()));
            }
        },
    )
    // A slider's value is asked for in the same frame, before a rebuild can take the slider away.
    .add_systems(PreUpdate, obey.before(ask_for_value).in_set(Frame::Operate))
    .add_systems(Update, hide_behind_dialog.in_set(UiStep::Restyle));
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
