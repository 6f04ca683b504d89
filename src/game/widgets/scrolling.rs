//! Scrolling by finger and by keys, and the scrollbar. Bevy's area knows only the wheel.

use bevy::{
    input::keyboard::Key,
    prelude::*,
    ui::Pressed,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};

use super::{buttons::Gesture, nodes::*};
use crate::game::{app::*, input::*};

/// A drag longer than this, in logical pixels, is no longer a press of the control that it began on.
const SLIP: f32 = 10.0;
/// A page down leaves the rest of the height in sight, to read on from.
const PAGE: f32 = 0.85;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(drag_to_scroll)
        .add_observer(|_: On<Pointer<Over>>, mut wakeups: ResMut<Wakeups>| wakeups.stay_awake())
        .add_systems(Update, scroll_by_keys.in_set(UiStep::Steer))
        .add_systems(Update, hide_idle_bar.in_set(UiStep::Restyle));
}

/// Goes beside `area`, in their parent.
pub fn scrollbar(area: Entity) -> impl Bundle {
    let node = absolute()
        .top(px(4))
        .bottom(px(12))
        .right(px(5))
        .width(px(12));
    // The clear border makes a slim thumb that is easy to take hold of.
    let thumb = ScrollbarThumb {
        border_radius: BorderRadius::MAX,
        border: UiRect::all(px(3)),
    };
    (
        Scrollbar::new(area, ControlOrientation::Vertical, 32.0),
        node,
        Visibility::Hidden,
        children![(thumb, BackgroundColor(palette::GILT))],
    )
}

fn hidden_height(area: &ComputedNode) -> f32 {
    (area.content_size().y - area.size().y).max(0.0) * area.inverse_scale_factor
}

pub fn can_scroll(area: &ComputedNode) -> bool {
    hidden_height(area) >= 2.0
}

fn scroll_by_keys(
    mut strokes: MessageReader<Keystroke>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
) {
    for stroke in strokes.read() {
        let pages = match stroke.key {
            Key::PageUp => -PAGE,
            Key::PageDown => PAGE,
            Key::Home => f32::MIN,
            Key::End => f32::MAX,
            _ => continue,
        };
        for (area, mut position) in &mut areas {
            let by = pages * area.size().y * area.inverse_scale_factor;
            position.y = (position.y + by).clamp(0.0, hidden_height(area));
        }
    }
}

fn drag_to_scroll(
    drag: On<Pointer<Drag>>,
    scale: Res<UiScale>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
    pressed: Query<Entity, With<Pressed>>,
    mut gesture: ResMut<Gesture>,
    mut commands: Commands,
) {
    let Ok((area, mut position)) = areas.get_mut(drag.entity) else {
        return;
    };
    position.y = (position.y - drag.delta.y / scale.0).clamp(0.0, hidden_height(area));
    if drag.distance.y.abs() > SLIP && hidden_height(area) > 0.0 {
        gesture.scrolled = true;
        pressed
            .iter()
            .for_each(|control| _ = commands.entity(control).try_remove::<Pressed>());
    }
}

fn hide_idle_bar(
    area: Single<&ComputedNode, With<ScrollArea>>,
    mut bar: Single<&mut Visibility, With<Scrollbar>>,
) {
    bar.set_if_neq(visible_if(can_scroll(&area)));
}
