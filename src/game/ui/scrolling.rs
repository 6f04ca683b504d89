//! Scrolling by finger, and a thumb that shows there is more. Bevy's area knows only the wheel.

use bevy::{prelude::*, ui::Pressed, ui_widgets::ScrollArea};

use super::{Stage, style::palette};
use crate::game::pace::Pace;

/// A drag longer than this, in logical pixels, is no longer a press of the button that it began on.
const SLIP: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(drag_to_scroll)
        .add_observer(|_: On<Pointer<Over>>, mut pace: ResMut<Pace>| pace.stay_awake())
        .add_systems(Update, move_thumb.in_set(Stage::Refresh));
}

/// Beside the one scrolling area, in their parent.
#[derive(Component)]
struct Thumb;

pub(super) fn thumb() -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        right: px(4),
        width: px(4),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (
        Thumb,
        node,
        BackgroundColor(palette::FAINT),
        Pickable::IGNORE,
    )
}

fn hidden_height(area: &ComputedNode) -> f32 {
    (area.content_size().y - area.size().y).max(0.0) * area.inverse_scale_factor
}

fn drag_to_scroll(
    drag: On<Pointer<Drag>>,
    scale: Res<UiScale>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
    pressed: Query<Entity, With<Pressed>>,
    mut commands: Commands,
) {
    let Ok((area, mut position)) = areas.get_mut(drag.entity) else {
        return;
    };
    position.y = (position.y - drag.delta.y / scale.0).clamp(0.0, hidden_height(area));
    if drag.distance.y.abs() > SLIP && hidden_height(area) > 0.0 {
        pressed
            .iter()
            .for_each(|button| _ = commands.entity(button).try_remove::<Pressed>());
    }
}

fn move_thumb(
    area: Single<(&ComputedNode, &ScrollPosition), With<ScrollArea>>,
    mut thumb: Single<&mut Node, With<Thumb>>,
) {
    let (area, position) = *area;
    let hidden = hidden_height(area);
    let whole = (area.size().y * area.inverse_scale_factor + hidden).max(1.0);
    let top = percent(2.0 + position.y.min(hidden) / whole * 94.0);
    let height = percent(if hidden < 2.0 {
        0.0
    } else {
        (1.0 - hidden / whole) * 94.0
    });
    if (thumb.top, thumb.height) != (top, height) {
        (thumb.top, thumb.height) = (top, height);
    }
}
