//! The menu: play, learn, and the rest.

use bevy::{input::keyboard::Key, prelude::*, window::WindowMode};

use super::{prizes::Prize, screen::*, shortcuts::*, slots::Slot};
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

/// A system for [`Slot::Menu`]: a small button that opens a screen.
pub fn menu_entry(icon: Icon, screen: Screen) -> impl Fn(Ui) {
    move |mut ui| {
        let node = column(px(2)).flex_grow(1.0).padding(UiRect::all(px(4)));
        ui.captioned(Quiet, icon, screen.title, screen, node);
    }
}

impl Ui<'_, '_> {
    /// For [`Slot::Play`]: a large button, with what there is to win.
    pub fn tile(&mut self, prize: Prize, screen: Screen) -> EntityCommands<'_> {
        let height = if self.metrics.flat { 32.0 } else { 60.0 };
        let node = column(space::TINY)
            .centred()
            .padding(UiRect::axes(px(2), px(height / 6.0)));
        self.control(Plain, self.words.say(screen.title), screen, node, |ui| {
            ui.prize(prize, height);
            ui.say(Type::Strong, screen.title).insert(CENTRED);
        })
    }
}

fn build(mut ui: Ui) {
    for (id, slot) in [("menu-play", Slot::Play), ("menu-learn", Slot::Learn)] {
        ui.section(id, |ui| {
            _ = ui.nest(grid(2, space::SMALL), |ui| ui.slot(slot))
        });
    }
    ui.nest(row(px(0)), |ui| ui.slot(Slot::Menu));
}
