//! Only the plugins that the game uses, for a smaller download and a quicker start.
//!
//! Bevy's defaults bring a 3D renderer and its shaders (bevy_core_pipeline 0.19.1, src/lib.rs:51),
//! and a disabled plugin's code is still linked (bevy_app 0.19.1, src/plugin_group.rs:506).

mod pipeline;
mod shaders;
mod sprites;

use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    prelude::*,
    ui_widgets,
};

pub(crate) use self::pipeline::FlatPipeline;

pub(crate) struct FlatPlugins;

impl PluginGroup for FlatPlugins {
    fn build(self) -> PluginGroupBuilder {
        #[cfg(not(target_arch = "wasm32"))]
        let logging = bevy::log::LogPlugin {
            level: bevy::log::Level::ERROR,
            // Bevy's own asks for warnings, which a release does not have.
            filter: String::new(),
            ..default()
        };
        #[cfg(target_arch = "wasm32")]
        let logging = super::console_log::plugin;
        let plugins = PluginGroupBuilder::start::<Self>()
            .add(PanicHandlerPlugin)
            .add(logging)
            .add(TaskPoolPlugin::default())
            .add(bevy::diagnostic::FrameCountPlugin)
            .add(bevy::time::TimePlugin)
            .add(bevy::state::app::StatesPlugin)
            .add(TransformPlugin)
            .add(bevy::input::InputPlugin)
            .add(bevy::input_focus::InputFocusPlugin)
            .add(WindowPlugin::default())
            .add(bevy::a11y::AccessibilityPlugin)
            .add(AssetPlugin::default())
            .add(bevy::winit::WinitPlugin::default())
            .add(bevy::render::RenderPlugin::default())
            .add(ImagePlugin::default())
            .add(bevy::mesh::MeshPlugin)
            .add(bevy::camera::CameraPlugin)
            .add(bevy::image::TextureAtlasPlugin)
            .add(FlatPipeline)
            .add(bevy::text::TextPlugin)
            .add(bevy::ui::UiPlugin)
            .add(bevy::ui_render::UiRenderPlugin)
            .add(ui_widgets::ButtonPlugin)
            .add(ui_widgets::CheckboxPlugin)
            .add(ui_widgets::RadioGroupPlugin)
            .add(ui_widgets::ScrollAreaPlugin)
            .add(ui_widgets::ScrollbarPlugin)
            .add(ui_widgets::SliderPlugin)
            .add_group(DefaultPickingPlugins);
        #[cfg(not(target_arch = "wasm32"))]
        let plugins = plugins.add_after::<bevy::camera::CameraPlugin>(
            bevy::render::pipelined_rendering::PipelinedRenderingPlugin,
        );
        plugins
    }
}
