//! The foot of the table, where the banner and a panel lie.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use crate::game::{app::*, table::*, widgets::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, follow_layout.in_set(UiStep::Prepare))
        .add_systems(Update, (place, measure).chain().in_set(UiStep::Dock));
}

fn follow_layout(layout: Res<Layout>, mut scale: ResMut<UiScale>, mut metrics: ResMut<Metrics>) {
    if layout.is_changed() {
        scale.0 = layout.ui_scale;
        *metrics = Metrics {
            scale: layout.ui_scale,
            density: layout.scale_factor,
            narrow: layout.narrow,
            flat: layout.form == Form::Rails,
        };
    }
}

#[derive(Component)]
struct Dock;

#[derive(Component)]
pub struct BannerSlot;

/// At the bottom, so that the knob stays under the finger while the banner changes.
#[derive(Component)]
pub struct PanelSlot;

fn spawn(mut commands: Commands) {
    let slot = || {
        let node = block()
            .justify_content(JustifyContent::Center)
            .flex_shrink(0.0);
        (node, accessible(Role::GenericContainer), Pickable::IGNORE)
    };
    commands.spawn((
        Dock,
        Node::default(),
        layer::DOCK,
        TabGroup::new(0),
        accessible(Role::Group),
        Pickable::IGNORE,
        children![(BannerSlot, slot()), (PanelSlot, slot())],
    ));
}

fn place(layout: Res<Layout>, metrics: Res<Metrics>, mut dock: Single<&mut Node, With<Dock>>) {
    if layout.is_changed() {
        let area = metrics
            .covering(layout.table)
            .justify_content(JustifyContent::End);
        **dock = area.flex_direction(FlexDirection::Column);
    }
}

fn measure(
    banner: Single<(&ComputedNode, Option<&Children>), With<BannerSlot>>,
    panel_slot: Single<&ComputedNode, With<PanelSlot>>,
    nodes: Query<&ComputedNode>,
    layout: Res<Layout>,
    mut reserved: ResMut<Reserved>,
    mut wakeups: ResMut<Wakeups>,
) {
    let (slot, panel) = *banner;
    let panel = nodes.iter_many(panel.into_iter().flatten()).next();
    let width = panel.map_or(0.0, |panel| panel.size().x);
    if reserved.set_if_neq(Reserved {
        banner: slot.size().with_x(width) / layout.scale_factor,
        panel: panel_slot.size().y / layout.scale_factor,
    }) {
        wakeups.stay_awake();
    }
}

/// The frame of what fills a slot. Its margin keeps it clear of whatever is above.
pub fn docked(node: Node, layout: &Layout) -> Node {
    // Short of any foundations beside the columns, if that leaves enough.
    let clear = (2.0 * layout.area.width() - layout.table.width()) / layout.ui_scale;
    let node = node
        .flex_shrink(1.0)
        .min_width(px(0))
        .max_width(px(clear.clamp(720.0, 1100.0)));
    match layout.form {
        // A phone on its side has no height to give but that of a button.
        Form::Rails => node.rounded(space::RADIUS),
        Form::Wide | Form::Upright => node
            .margin(UiRect::top(px(6)))
            .padding(UiRect::all(px(5)))
            .border(px(1))
            .rounded(space::PANEL_RADIUS),
    }
}
