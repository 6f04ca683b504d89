//! The foot of the table, where the banner and a panel share one sheet of paper.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use crate::game::{app::*, table::*, widgets::*};

/// Between the sheet and the columns, in interface pixels.
const GAP: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, follow_layout.in_set(UiStep::Prepare))
        .add_systems(Update, measure.in_set(UiStep::Dock))
        .add_systems(Update, place.in_set(UiStep::Sheet));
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
struct Sheet;

#[derive(Component)]
pub struct BannerSlot;

/// At the bottom, so that the knob stays under the finger while the banner changes.
#[derive(Component)]
pub struct PanelSlot;

fn spawn(mut commands: Commands) {
    let container = || accessible(Role::GenericContainer);
    let slot = || (column(px(0)), container(), Pickable::IGNORE);
    let parts = children![gold_line(3.0), (BannerSlot, slot()), (PanelSlot, slot())];
    commands.spawn((
        Dock,
        Node::default(),
        layer::DOCK,
        TabGroup::new(0),
        accessible(Role::Group),
        Pickable::IGNORE,
        children![(Sheet, Node::default(), container(), parts)],
    ));
}

fn place(
    (layout, metrics, tints): (Res<Layout>, Res<Metrics>, Res<Tints>),
    has_banner: Single<Has<Children>, With<BannerSlot>>,
    has_panel: Single<Has<Children>, With<PanelSlot>>,
    (dock, sheet): (
        Single<Entity, With<Dock>>,
        Single<(Entity, &Children), With<Sheet>>,
    ),
    mut held: Local<(bool, bool)>,
    mut commands: Commands,
) {
    let holds = (*has_banner, *has_panel);
    if std::mem::replace(&mut *held, holds) == holds && !layout.is_changed() && !tints.is_changed()
    {
        return;
    }
    // Short of any foundations beside the columns, if that leaves enough. The dock sets the limit,
    // as with a `max_width` Bevy measures wrapped text at none (Bevy issue 21769).
    let clear = (2.0 * layout.area.width() - layout.table.width()) / metrics.scale;
    let most = layout
        .table
        .size()
        .with_x(clear.clamp(720.0, 1100.0) * metrics.scale);
    let area = Rect::from_center_size(layout.table.center(), layout.table.size().min(most));
    let area = metrics.covering(area).centred();
    commands
        .entity(*dock)
        .insert(area.align_items(AlignItems::End));
    let node = column(px(0))
        // With a panel the width is fixed, so that the buttons stay put from move to move.
        .flex_grow(f32::from(*has_panel || metrics.narrow))
        .flex_shrink(1.0)
        .min_width(px(0));
    // A phone on its side has no height to give but that of a button.
    let node = match metrics.flat {
        true => node.rounded(space::RADIUS),
        false => (node.padding(UiRect::all(px(7)))).rounded(space::PANEL_RADIUS),
    };
    let (sheet, parts) = *sheet;
    commands.entity(parts[0]).insert(visible_if(!metrics.flat));
    let mut sheet = commands.entity(sheet);
    if *has_banner || *has_panel {
        sheet.insert((node, paper(&tints), Arrives("dock", Entrance::Rise)));
    } else {
        let display = Display::None;
        sheet.insert(Node { display, ..node }).remove::<Arrives>();
    }
}

fn measure(
    sheet: Single<&ComputedNode, With<Sheet>>,
    banner: Single<&ComputedNode, With<BannerSlot>>,
    panel: Single<&ComputedNode, With<PanelSlot>>,
    layout: Res<Layout>,
    metrics: Res<Metrics>,
    mut reserved: ResMut<Reserved>,
    mut wakeups: ResMut<Wakeups>,
) {
    let [sheet, banner, panel] =
        [*sheet, *banner, *panel].map(|it| it.size() / layout.scale_factor);
    let gap = if metrics.flat {
        0.0
    } else {
        GAP * metrics.scale
    };
    let (banner, panel) = match (banner.y > 0.0, panel.y > 0.0) {
        (true, _) => (sheet + Vec2::Y * (gap - panel.y), panel.y),
        (false, true) => (Vec2::ZERO, sheet.y + gap),
        (false, false) => (Vec2::ZERO, 0.0),
    };
    if reserved.set_if_neq(Reserved {
        banner,
        panel,
        ..*reserved
    }) {
        wakeups.stay_awake();
    }
}
