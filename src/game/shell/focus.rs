//! Where the keyboard's focus is, and how arrows move it in a dialog.

use bevy::{
    input::keyboard::Key,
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
    ui_widgets::{ScrollIntoView, Slider, SliderRange, SliderStep, SliderValue},
};

use super::{
    columns::ColumnNode,
    dialog::Dialog,
    screen::{Screen, TABLE},
};
use crate::{
    game::{app::*, input::*, widgets::*},
    platform::PageNews,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (offer_to_arrows, settle_focus, claim_keys, tell_page).chain();
    app.add_plugins((TabNavigationPlugin, DirectionalNavigationPlugin))
        .init_resource::<Remembered>()
        .add_systems(PreUpdate, work_controls.in_set(Frame::Shortcuts))
        .add_systems(Update, (steer, remember).chain().in_set(UiStep::Steer))
        .add_systems(Update, systems.in_set(UiStep::Focus));
}

/// Tab, and the keys of the control that has the focus. Fast typing reaches the right control:
/// Bevy reads the focus once for all of a frame's keys (bevy_input_focus 0.19.1, src/lib.rs:350).
fn work_controls(
    mut strokes: MessageReader<Keystroke>,
    navigation: TabNavigation,
    controls: Query<
        (
            &Action,
            Option<(&SliderAction, &SliderValue, &SliderRange, &SliderStep)>,
        ),
        Without<InteractionDisabled>,
    >,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    mut commands: Commands,
) {
    for stroke in strokes
        .read()
        .filter(|it| !it.modifiers.command && !it.modifiers.alt)
    {
        let control = focus.get().and_then(|focused| controls.get(focused).ok());
        match (&stroke.key, control) {
            (Key::Tab, _) => {
                let way = match stroke.modifiers.shift {
                    true => NavAction::Previous,
                    false => NavAction::Next,
                };
                if let Ok(next) = navigation.navigate(&focus, way) {
                    focus.set(next, FocusCause::Navigated);
                    visible.0 = true;
                }
            }
            (Key::Enter | Key::Space, Some((action, None))) if !stroke.repeat => {
                commands.queue(action.clone());
            }
            (Key::ArrowLeft | Key::ArrowRight, Some((_, Some((action, value, range, step))))) => {
                let is_back = stroke.key == Key::ArrowLeft;
                let by = if is_back { -step.0 } else { step.0 };
                commands.queue((action.at)(range.clamp(value.0 + by)));
            }
            _ => {}
        }
    }
}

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
    mut strokes: MessageReader<Keystroke>,
    screen: Res<State<Screen>>,
    claims: Res<KeyClaims>,
    mut keyed: MessageReader<KeyedCards>,
    mut navigator: AutoDirectionalNavigator,
    mut visible: ResMut<InputFocusVisible>,
) {
    if keyed.read().count() > 0 {
        navigator.manual_directional_navigation.focus.clear();
        visible.0 = true;
    }
    for stroke in strokes.read().filter(|_| *screen != TABLE) {
        let direction = match stroke.key {
            _ if stroke.modifiers.command || stroke.modifiers.alt => continue,
            Key::ArrowUp => CompassOctant::North,
            Key::ArrowDown => CompassOctant::South,
            Key::ArrowLeft if !claims.slider => CompassOctant::West,
            Key::ArrowRight if !claims.slider => CompassOctant::East,
            _ => continue,
        };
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
    screen: Res<State<Screen>>,
    cursor: Res<Cursor>,
    visible: Res<InputFocusVisible>,
    mut focus: ResMut<InputFocus>,
    stops: Query<(Entity, Option<&Action>, Has<DefaultFocus>), With<TabIndex>>,
    columns: Query<(Entity, &ColumnNode)>,
    parents: Query<&ChildOf>,
    dialogs: Query<(), With<Dialog>>,
    remembered: Res<Remembered>,
    mut commands: Commands,
) {
    let at_table = *screen == TABLE;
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
    let home = || match at_table {
        true => columns
            .iter()
            .find(|(_, column)| column.0 == cursor.0)
            .map(|it| it.0),
        false => reachable()
            .max_by_key(|&(_, action, home)| (home, action == Some(&TABLE.into())))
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
    controls: Query<Has<Slider>, Without<ColumnNode>>,
    mut claims: ResMut<KeyClaims>,
) {
    let control = focus.get().and_then(|focused| controls.get(focused).ok());
    (claims.control, claims.slider) = (control.is_some(), control == Some(true));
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
