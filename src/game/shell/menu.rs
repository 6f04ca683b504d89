//! The menu.

use bevy::{input::keyboard::Key, prelude::*, window::WindowMode};

use super::{new_game::NEW_GAME, screen::*, shortcuts::*, slots::Slot};
use crate::game::{app::*, widgets::*};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(MENU, build)
        .add_observer(toggle_full_screen)
        .add_shortcuts([
            Shortcut::letter('m', MENU).listed("keys-menu"),
            Shortcut::key(Key::F11, ToggleFullScreen).on(|_| true),
        ]);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ToggleFullScreen;

fn toggle_full_screen(
    _: On<ToggleFullScreen>,
    host: Res<HostLink>,
    mut window: Single<&mut Window>,
) {
    if host.abilities().full_screen {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            WindowMode::BorderlessFullscreen(_) | WindowMode::Fullscreen(..) => {
                WindowMode::Windowed
            }
        };
    }
}

/// A system for [`Slot::Menu`]: a button that opens a screen.
pub fn menu_entry(icon: Icon, screen: Screen) -> impl Fn(Ui) {
    move |mut ui| _ = ui.entry(icon, screen.title, screen)
}

fn build(mut ui: Ui, host: Res<HostLink>) {
    ui.nest(grid(2, space::SMALL), |ui| {
        ui.entry(Icon::New, "new-game", NEW_GAME)
            .insert(DefaultFocus);
        ui.slot(Slot::Menu);
        if host.abilities().full_screen {
            ui.entry(Icon::FullScreen, "full-screen", ToggleFullScreen);
        }
    })
    .queue(widen_odd_one_out);
}

fn widen_odd_one_out(mut grid: EntityWorldMut) {
    let entries = grid.get::<Children>().filter(|it| it.len() % 2 == 1);
    if let Some(&last) = entries.and_then(|it| it.last()) {
        grid.world_scope(|world| {
            if let Some(mut node) = world.get_mut::<Node>(last) {
                node.grid_column = GridPlacement::span(2);
            }
        });
    }
}
