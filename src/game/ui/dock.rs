//! The foot of the table, where the banner and the timeline lie.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    Stage,
    builder::accessible,
    style::{covering, layer, space},
};
use crate::game::{
    pace::Pace,
    table::{Form, Layout, Reserved},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, (place, measure).chain().in_set(Stage::Dock));
}

#[derive(Component)]
struct Dock;

#[derive(Component)]
pub(super) struct BannerSlot;

/// At the bottom, so that the knob stays under the finger while the banner changes.
#[derive(Component)]
pub(super) struct TimelineSlot;

fn spawn(mut commands: Commands) {
    let slot = || {
        let node = Node {
            justify_content: JustifyContent::Center,
            flex_shrink: 0.0,
            ..default()
        };
        (node, accessible(Role::GenericContainer), Pickable::IGNORE)
    };
    commands.spawn((
        Dock,
        Node::default(),
        layer::DOCK,
        TabGroup::new(0),
        accessible(Role::Group),
        Pickable::IGNORE,
        children![(BannerSlot, slot()), (TimelineSlot, slot())],
    ));
}

fn place(layout: Res<Layout>, mut dock: Single<&mut Node, With<Dock>>) {
    if layout.is_changed() {
        **dock = Node {
            flex_direction: FlexDirection::Column,
            justify_content: JustifyContent::End,
            ..covering(layout.table, &layout)
        };
    }
}

fn measure(
    banner: Single<(&ComputedNode, Option<&Children>), With<BannerSlot>>,
    timeline: Single<&ComputedNode, With<TimelineSlot>>,
    nodes: Query<&ComputedNode>,
    layout: Res<Layout>,
    mut reserved: ResMut<Reserved>,
    mut pace: ResMut<Pace>,
) {
    let (slot, panel) = *banner;
    let panel = nodes.iter_many(panel.into_iter().flatten()).next();
    let width = panel.map_or(0.0, |panel| panel.size().x);
    if reserved.set_if_neq(Reserved {
        banner: slot.size().with_x(width) / layout.scale_factor,
        timeline: timeline.size().y / layout.scale_factor,
    }) {
        pace.stay_awake();
    }
}

/// The frame of what fills a slot. Its margin keeps it clear of whatever is above.
pub(super) fn panel(node: Node, layout: &Layout) -> Node {
    // Short of any foundations beside the columns, if that leaves enough.
    let clear = (2.0 * layout.area.width() - layout.table.width()) / layout.ui_scale;
    let node = Node {
        flex_shrink: 1.0,
        min_width: px(0),
        max_width: px(clear.clamp(720.0, 1100.0)),
        ..node
    };
    match layout.form {
        // A phone on its side has no height to give but that of a button.
        Form::Rails => Node {
            border_radius: BorderRadius::all(space::RADIUS),
            ..node
        },
        Form::Wide | Form::Upright => Node {
            margin: UiRect::top(px(6)),
            padding: UiRect::all(px(5)),
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(space::PANEL_RADIUS),
            ..node
        },
    }
}
