//! A few words that go away by themselves.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::{app::*, play::*, table::*, widgets::*};

const SHOWN_FOR: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let systems = (expire, show, keep_above_banner).chain();
    app.add_message::<Toast>()
        .add_systems(Update, systems.in_set(UiStep::Toast));
}

#[derive(Message)]
pub struct Toast(pub String);

/// By the real clock, as the game sleeps meanwhile.
#[derive(Component)]
struct ShownUntil(Duration);

fn expire(
    time: Res<Time<Real>>,
    mut changes: MessageReader<PositionChanged>,
    toasts: Query<(Entity, &ShownUntil)>,
    mut wakeups: ResMut<Wakeups>,
    mut commands: Commands,
) {
    let moved_on = changes.read().any(|change| !change.is_deal());
    for (toast, until) in &toasts {
        match until.0.checked_sub(time.elapsed()) {
            Some(left) if !moved_on => wakeups.wake_within(left + Duration::from_millis(5)),
            _ => commands.entity(toast).despawn(),
        }
    }
}

fn show(
    mut toasts: MessageReader<Toast>,
    time: Res<Time<Real>>,
    mut ui: Ui,
    old: Query<Entity, With<ShownUntil>>,
    mut announcements: MessageWriter<Announce>,
) {
    let Some(Toast(text)) = toasts.read().last() else {
        return;
    };
    announcements.write(Announce(text.clone()));
    let until = ShownUntil(time.elapsed() + SHOWN_FOR);
    ui.root(old, (until, block(), layer::TOAST, Pickable::IGNORE));
    let pill = block()
        .padding(UiRect::axes(space::MEDIUM, px(12)))
        .margin(UiRect::bottom(space::SMALL))
        .rounded(space::PANEL_RADIUS);
    let looks = (paper(&ui.tints), Arrives("toast", Entrance::Rise));
    ui.nest((pill, looks, Pickable::IGNORE), |ui| {
        ui.spawn(gold_line(3.0));
        ui.text(Type::Body, text);
    });
}

/// A banner can come, go or grow while a toast is up.
fn keep_above_banner(
    reserved: Res<Reserved>,
    layout: Res<Layout>,
    metrics: Res<Metrics>,
    mut anchor: Single<&mut Node, With<ShownUntil>>,
) {
    let mut area = layout.table;
    area.max.y = reserved.floor(&layout);
    anchor.set_if_neq(
        metrics
            .covering(area)
            .centred()
            .align_items(AlignItems::End),
    );
}
