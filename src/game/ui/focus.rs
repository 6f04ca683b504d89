//! Where the keyboard's focus is, and how arrows move it in a dialog.

use bevy::{
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        directional_navigation::DirectionalNavigationPlugin,
        tab_navigation::{NavAction, TabIndex, TabNavigation, TabNavigationPlugin},
    },
    math::CompassOctant,
    prelude::*,
    ui::{
        InteractionDisabled,
        auto_directional_navigation::{AutoDirectionalNavigation, AutoDirectionalNavigator},
    },
    ui_widgets::{ScrollIntoView, Slider},
};

use super::{Action, Screen, Stage, access::ColumnNode, dialog::Dialog};
use crate::{
    game::{
        advice::Demo,
        host::HostLink,
        input::{Cursor, KeyClaims, KeyedCards},
    },
    platform::PageNews,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((TabNavigationPlugin, DirectionalNavigationPlugin))
        .add_message::<Steer>()
        .init_resource::<Remembered>()
        .add_systems(
            Update,
            (
                // Before any rebuilding, as new nodes have no places yet to steer by.
                (steer, remember).chain().in_set(Stage::Steer),
                (offer_to_arrows, settle_focus, claim_keys, tell_page)
                    .chain()
                    .in_set(Stage::Focus),
            ),
        );
}

#[derive(Message)]
pub(super) struct Steer(pub(super) CompassOctant);

/// The control that has the focus when its dialog opens.
#[derive(Component)]
pub(super) struct Home;

/// Arrows keep to the dialog's own stops.
fn offer_to_arrows(
    stops: Query<Entity, (Added<TabIndex>, Without<InteractionDisabled>)>,
    parents: Query<&ChildOf>,
    dialogs: Query<(), With<Dialog>>,
    mut commands: Commands,
) {
    for stop in &stops {
        if dialogs.contains(parents.root_ancestor(stop)) {
            let navigation = AutoDirectionalNavigation::default();
            commands.entity(stop).insert(navigation);
        }
    }
}

fn steer(
    mut steering: MessageReader<Steer>,
    mut keyed: MessageReader<KeyedCards>,
    mut navigator: AutoDirectionalNavigator,
    mut visible: ResMut<InputFocusVisible>,
) {
    if keyed.read().count() > 0 {
        navigator.manual_directional_navigation.focus.clear();
        visible.0 = true;
    }
    for &Steer(direction) in steering.read() {
        // At an edge the focus stays where it is.
        _ = navigator.navigate(direction);
        visible.0 = true;
    }
}

/// Interface trees are rebuilt when their data changes, so the focus is remembered by its action.
#[derive(Resource, Default)]
struct Remembered(Option<Action>);

fn remember(focus: Res<InputFocus>, actions: Query<&Action>, mut remembered: ResMut<Remembered>) {
    remembered.0 = focus.get().and_then(|it| actions.get(it).ok()).cloned();
}

fn settle_focus(
    screen: Res<Screen>,
    cursor: Res<Cursor>,
    visible: Res<InputFocusVisible>,
    mut focus: ResMut<InputFocus>,
    stops: Query<(Entity, Option<&Action>, Has<Home>), With<TabIndex>>,
    columns: Query<(Entity, &ColumnNode)>,
    parents: Query<&ChildOf>,
    dialogs: Query<(), With<Dialog>>,
    remembered: Res<Remembered>,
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
            .find(|stop| stop.1.is_some() && stop.1 == remembered.0.as_ref())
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
}

fn claim_keys(
    focus: Res<InputFocus>,
    demo: Res<Demo>,
    controls: Query<Has<Slider>, Without<ColumnNode>>,
    mut claims: ResMut<KeyClaims>,
) {
    let control = focus.get().and_then(|focused| controls.get(focused).ok());
    claims.set_if_neq(KeyClaims {
        control: control.is_some(),
        slider: control == Some(true),
        playback: demo.showing().is_some(),
    });
}

/// The game's own order goes round in a circle, which would trap the keyboard in a page's canvas.
fn tell_page(
    focus: Res<InputFocus>,
    claims: Res<KeyClaims>,
    navigation: TabNavigation,
    columns: Query<(), With<ColumnNode>>,
    host: Res<HostLink>,
) {
    if focus.is_changed() {
        let next = navigation.navigate(&focus, NavAction::Next);
        host.tell_page(PageNews::FocusAtEdge {
            first: !claims.control,
            last: next.is_ok_and(|next| columns.contains(next)),
        });
    }
}
