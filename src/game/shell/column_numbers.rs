//! Each column's number, shown under it while the player is using the keyboard.

use bevy::prelude::*;

use crate::{
    game::{app::*, input::*, play::*, table::*, widgets::*},
    rules::COLUMNS,
};

/// In interface pixels.
const SIDE: f32 = 23.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (note_device, build, follow_columns).chain();
    app.init_resource::<UsesKeys>()
        .add_systems(Update, systems.in_set(UiStep::Numbers));
}

/// A key has been pressed since the pointer last took a card.
#[derive(Resource, Default, PartialEq)]
struct UsesKeys(bool);

#[derive(Component)]
pub struct ColumnNumber(usize);

fn note_device(
    mut on_cards: MessageReader<KeyedCards>,
    mut others: MessageReader<Keystroke>,
    hand: Res<Hand>,
    mut uses_keys: ResMut<UsesKeys>,
) {
    let keyed = on_cards.read().count() + others.read().count() > 0;
    if keyed || hand.0.is_some() {
        uses_keys.set_if_neq(UsesKeys(keyed));
    }
}

fn build(
    uses_keys: Res<UsesKeys>,
    current: Res<Current>,
    mut ui: Ui,
    old: Query<Entity, With<ColumnNumber>>,
) {
    let wanted = uses_keys.0 && !current.board().is_won();
    if wanted != old.is_empty() && !ui.is_changed() {
        return;
    }
    ui.despawn(old);
    for column in (0..COLUMNS).filter(|_| wanted) {
        let badge = (ColumnNumber(column), Node::default(), Pickable::IGNORE);
        let tray = BackgroundColor(ui.tints.tray);
        // A screen reader has the number in the column's own name.
        ui.root(None, (badge, tray))
            .text(Type::Note, (column + 1).to_string())
            .insert(TextColor(palette::IVORY))
            .remove::<Label>();
    }
}

fn follow_columns(
    (layout, metrics, tints): (Res<Layout>, Res<Metrics>, Res<Tints>),
    spreads: Res<Spreads>,
    reserved: Res<Reserved>,
    cursor: Res<Cursor>,
    mut badges: Query<(&ColumnNumber, &mut Node, &mut BorderColor, &mut Visibility)>,
) {
    let layout = &*layout;
    let side = SIDE * layout.ui_scale;
    for (&ColumnNumber(column), mut node, mut border, mut visibility) in &mut badges {
        let last = spreads.around(layout, column, 1);
        let across = layout.column_x(column);
        let down = (last.max.y + side * 0.8).min(reserved.floor_at(across, layout) - side / 2.0);
        let rect = Rect::from_center_size(vec2(across, down), Vec2::splat(side));
        // The last card's rank matters more.
        visibility.set_if_neq(visible_if(rect.min.y > last.center().y));
        let badge = metrics.covering(rect).centred();
        node.set_if_neq(badge.border(px(1.5)).rounded(px(6)));
        border.set_if_neq(BorderColor::all(match column == cursor.0 {
            true => palette::FOCUS,
            false => tints.tray,
        }));
    }
}
