//! Where the keyboard's focus is, and how arrows move it in a dialog.

use bevy::{
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        tab_navigation::{NavAction, TabIndex, TabNavigation, TabNavigationPlugin},
    },
    prelude::*,
    ui::InteractionDisabled,
    ui_widgets::ScrollIntoView,
};

use super::{Screen, Stage, access::ColumnNode, dialog::Dialog};
use crate::{
    game::{actions::Action, host::HostLink, input::Cursor},
    platform::PageNews,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TabNavigationPlugin)
        .add_message::<Steer>()
        .insert_resource(FocusOnTable(true))
        .add_systems(
            Update,
            (steer, settle_focus, tell_page)
                .chain()
                .in_set(Stage::Refresh),
        );
}

#[derive(Resource, PartialEq)]
pub(in crate::game) struct FocusOnTable(pub(in crate::game) bool);

#[derive(Message)]
pub(in crate::game) enum Steer {
    ToTable,
    /// In the window's coordinates.
    Towards(Dir2),
}

/// The control that has the focus when its dialog opens.
#[derive(Component)]
pub(super) struct Home;

fn steer(
    mut steering: MessageReader<Steer>,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    stops: Query<
        (Entity, &UiGlobalTransform, &ComputedNode),
        (With<TabIndex>, Without<InteractionDisabled>),
    >,
    parents: Query<&ChildOf>,
    dialogs: Query<(), With<Dialog>>,
) {
    let rect = |(_, transform, node): (Entity, &UiGlobalTransform, &ComputedNode)| {
        Rect::from_center_size(transform.translation, node.size())
    };
    for steer in steering.read() {
        let Steer::Towards(direction) = *steer else {
            focus.clear();
            continue;
        };
        visible.0 = true;
        let Some(from) = focus.get().and_then(|it| stops.get(it).ok()).map(rect) else {
            continue;
        };
        let in_dialog = stops
            .iter()
            .filter(|stop| dialogs.contains(parents.root_ancestor(stop.0)));
        let ahead = in_dialog.filter_map(|stop| {
            let to = rect(stop);
            let apart = to.center() - from.center();
            let gap = apart.abs() - to.half_size() - from.half_size();
            let (along, aside) = (gap.dot(direction.abs()), gap.dot(direction.perp().abs()));
            let cost = along + aside.max(0.0) * 0.3 + apart.length() * 0.05;
            let in_line = direction.x == 0.0 || aside < 0.0;
            (apart.dot(*direction) > 0.0 && along > -2.0 && in_line).then_some((stop.0, cost))
        });
        if let Some((next, _)) = ahead.min_by(|a, b| a.1.total_cmp(&b.1)) {
            focus.set(next, FocusCause::Navigated);
        }
    }
}

/// Interface trees are rebuilt when their data changes, so the focus is remembered by its action.
fn settle_focus(
    screen: Res<Screen>,
    cursor: Res<Cursor>,
    visible: Res<InputFocusVisible>,
    mut focus: ResMut<InputFocus>,
    mut on_table: ResMut<FocusOnTable>,
    stops: Query<(Entity, Option<&Action>, Has<Home>), With<TabIndex>>,
    columns: Query<(Entity, &ColumnNode)>,
    parents: Query<&ChildOf>,
    dialogs: Query<(), With<Dialog>>,
    mut remembered: Local<Option<Action>>,
    mut commands: Commands,
) {
    let at_table = *screen == Screen::Table;
    let in_reach = |stop: Entity| at_table != dialogs.contains(parents.root_ancestor(stop));
    let reachable = || stops.iter().filter(|stop| in_reach(stop.0));
    // After a click the focus goes home, so that Enter does not repeat the click.
    let roaming = visible.0 && !screen.is_changed();
    let kept = focus.get().and_then(|focused| match stops.get(focused) {
        _ if columns.contains(focused) => None,
        Ok(_) => Some(focused).filter(|&it| in_reach(it)),
        Err(_) => reachable()
            .find(|stop| stop.1.is_some() && stop.1 == remembered.as_ref())
            .map(|stop| stop.0),
    });
    let home = || match *screen {
        Screen::Table => columns
            .iter()
            .find(|(_, column)| column.0 == cursor.0)
            .map(|it| it.0),
        _ => reachable()
            .max_by_key(|&(_, action, home)| (home, action == Some(&Action::Open(Screen::Table))))
            .map(|stop| stop.0),
    };
    let Some(wanted) = kept.filter(|_| roaming).or_else(home) else {
        return;
    };
    if focus.get() != Some(wanted) {
        focus.set(wanted, FocusCause::Navigated);
    } else if focus.is_changed() && roaming {
        commands.trigger(ScrollIntoView { entity: wanted });
    }
    *remembered = stops.get(wanted).ok().and_then(|stop| stop.1.cloned());
    on_table.set_if_neq(FocusOnTable(columns.contains(wanted)));
}

/// The game's own order goes round in a circle, which would trap the keyboard in a page's canvas.
fn tell_page(
    focus: Res<InputFocus>,
    on_table: Res<FocusOnTable>,
    navigation: TabNavigation,
    columns: Query<(), With<ColumnNode>>,
    host: Res<HostLink>,
) {
    if focus.is_changed() {
        let next = navigation.navigate(&focus, NavAction::Next);
        host.tell_page(PageNews::FocusAtEdge {
            first: on_table.0,
            last: next.is_ok_and(|next| columns.contains(next)),
        });
    }
}
