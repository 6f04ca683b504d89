//! Keeps the game open when its monitor goes, as when a laptop is undocked.
//!
//! A window is despawned with the monitor that it is `OnMonitor` of (bevy_window 0.19.1,
//! src/monitor.rs:60, and Bevy issue 24867). Nothing here needs that link.

use bevy::{prelude::*, window::OnMonitor};

pub(in crate::platform) fn plugin(app: &mut App) {
    app.add_observer(|link: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(link.entity).try_remove::<OnMonitor>();
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outlives_its_monitor(mut app: App) -> bool {
        let world = app.world_mut();
        let monitor = world.spawn_empty().id();
        let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
        world.flush();
        world.despawn(monitor);
        world.get_entity(window).is_ok()
    }

    #[test]
    fn the_window_outlives_its_monitor() {
        assert!(
            !outlives_its_monitor(App::new()),
            "Bevy no longer needs this"
        );
        let mut app = App::new();
        app.add_plugins(plugin);
        assert!(outlives_its_monitor(app));
    }
}
