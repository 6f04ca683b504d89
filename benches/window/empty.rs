//! The least that a Bevy window costs, with the game's Bevy features and camera.

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*, winit::WinitSettings};

pub fn run() {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(WinitSettings::desktop_app())
        .add_systems(Startup, |mut commands: Commands| {
            // Multisampling would add to the memory that the game is allowed.
            commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
        })
        .run();
}
