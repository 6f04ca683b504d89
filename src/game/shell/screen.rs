//! Which screen is open. Each is a constant of its own, and triggering it opens it.

use bevy::prelude::*;

use super::slots::{FillSlot, Slot};
use crate::game::{app::*, play::*};

pub(super) fn plugin(app: &mut App) {
    let systems = follow_trail.run_if(state_changed::<Screen>);
    app.insert_state(TABLE)
        .init_resource::<Trail>()
        .init_resource::<Rebuild>()
        .add_observer(|screen: On<Screen>, mut next: ResMut<NextState<Screen>>| {
            (*next).set_if_neq(*screen)
        })
        .add_observer(|_: On<PlayCommand>, mut commands: Commands| commands.trigger(TABLE))
        .add_observer(|_: On<DealRequest>, mut commands: Commands| commands.trigger(TABLE))
        .add_systems(OnEnter(TABLE), |mut paused: ResMut<Paused>| {
            _ = paused.set_if_neq(Paused(false))
        })
        .add_systems(OnExit(TABLE), |mut paused: ResMut<Paused>| paused.0 = true)
        .add_systems(Update, systems.in_set(UiStep::Prepare))
        .add_systems(PostUpdate, wake_for_change);
}

#[derive(States, Event, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Screen {
    /// The id of a message.
    pub title: &'static str,
    /// In interface pixels.
    pub width: u16,
    /// The dialog has a Back button.
    pub has_back: bool,
    /// The table is not shaded behind the dialog.
    pub shows_table: bool,
    /// A game's result: it lies beside the celebration, and the table's shortcuts work.
    pub is_ending: bool,
}

/// No dialog is open.
pub const TABLE: Screen = Screen::new("card-table", 0);

pub const MENU: Screen = Screen::new("game-name", 400);

impl Screen {
    pub const fn new(title: &'static str, width: u16) -> Self {
        Self {
            title,
            width,
            has_back: false,
            shows_table: false,
            is_ending: false,
        }
    }

    pub const fn with_back(self) -> Self {
        let has_back = true;
        Self { has_back, ..self }
    }
}

/// The screens that led to the open one, and that one last.
#[derive(Resource, Default, Deref)]
pub struct Trail(Vec<Screen>);

impl Trail {
    pub fn previous(&self) -> Option<Screen> {
        self.0.iter().nth_back(1).copied()
    }
}

/// Marked as changed when the open screen is out of date.
#[derive(Resource, Default)]
pub struct Rebuild;

pub trait AddScreen {
    /// `build` runs again when the game, the settings, the window or the language change.
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        build: impl IntoSystem<(), (), M> + 'static,
    ) -> &mut Self;

    fn rebuild_if<M>(&mut self, screen: Screen, condition: impl SystemCondition<M>) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        build: impl IntoSystem<(), (), M> + 'static,
    ) -> &mut Self {
        self.fill(Slot::Screen(screen.title), build)
    }

    fn rebuild_if<M>(&mut self, screen: Screen, condition: impl SystemCondition<M>) -> &mut Self {
        let mark = |mut rebuild: ResMut<Rebuild>| rebuild.set_changed();
        let mark = mark.run_if(in_state(screen)).run_if(condition);
        self.add_systems(Update, mark.in_set(UiStep::Offer))
    }
}

fn follow_trail(screen: Res<State<Screen>>, mut trail: ResMut<Trail>) {
    match trail.iter().position(|it| *screen == *it) {
        _ if *screen == TABLE => trail.0.clear(),
        Some(at) => trail.0.truncate(at + 1),
        None => trail.0.push(**screen),
    }
}

/// A screen that is asked for after the input opens in the next frame.
fn wake_for_change(next: Res<NextState<Screen>>, mut wakeups: ResMut<Wakeups>) {
    if !matches!(*next, NextState::Unchanged) {
        wakeups.stay_awake();
    }
}
