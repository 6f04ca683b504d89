//! Keeping the layout true to the window and the deck.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use super::{
    art::CardArt,
    layout::{LONGEST_COLUMN, Layout, Viewport},
};
use crate::{
    game::{app::*, play::*},
    theme::Look,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_out.in_set(Frame::Measure));
}

/// All that a layout depends on, but for the deck.
#[derive(SystemParam)]
pub(super) struct Measures<'w, 's> {
    pub(super) window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    host_state: Res<'w, HostState>,
    preferences: Res<'w, Preferences>,
    current: Option<Res<'w, Current>>,
}

impl Measures<'_, '_> {
    pub(super) fn layout(&self, look: &Look) -> Layout {
        let viewport = Viewport {
            size: self.window.size(),
            scale_factor: self.window.scale_factor(),
            safe_area: self.host_state.safe_area,
            interface_scale: self.preferences.interface_scale,
            left_handed: self.preferences.left_handed,
        };
        // A board from a file can pass the longest dealt column.
        let columns = self.current.iter().flat_map(|it| it.board().columns());
        let longest = columns.map(Vec::len).fold(LONGEST_COLUMN, usize::max);
        Layout::new(viewport, look, longest)
    }
}

pub(super) fn lay_out(
    measures: Measures,
    art: If<Res<CardArt>>,
    layout: Option<Res<Layout>>,
    mut wakeups: ResMut<Wakeups>,
    mut commands: Commands,
) {
    let wanted = measures.layout(&art.look);
    if layout.as_deref() != Some(&wanted) {
        commands.insert_resource(wanted);
        wakeups.stay_awake();
    }
}
