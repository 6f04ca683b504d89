//! Only the plugins that the game uses, for a smaller download and a quicker start.
//!
//! Bevy's defaults bring a 3D renderer and its shaders (bevy_core_pipeline 0.19.1, src/lib.rs:51),
//! and a disabled plugin's code is still linked (bevy_app 0.19.1, src/plugin_group.rs:506).

use std::path::{Path, PathBuf};

use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    asset::io::embedded::EmbeddedAssetRegistry,
    core_pipeline::{
        FullscreenShader, blit::BlitPlugin, core_2d::Core2dPlugin, schedule::camera_driver,
        tonemapping::TonemappingPlugin, upscaling::UpscalingPlugin,
    },
    prelude::*,
    render::{
        RenderApp,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
    ui_widgets,
};

/// Where Bevy's own passes look for the shader that covers the screen.
const COVER_PATH: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";
const COVER: &str = "#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput { @builtin(position) position: vec4f, @location(0) uv: vec2f }

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let x = select(-1.0, 3.0, corner == 2u);
    let y = select(1.0, -3.0, corner == 1u);
    return FullscreenVertexOutput(vec4f(x, y, 0.0, 1.0), vec2f(1.0 + x, 1.0 - y) / 2.0);
}
";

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
            .add(FlatPipeline)
            .add(bevy::sprite::SpritePlugin)
            .add(bevy::sprite_render::SpriteRenderPlugin)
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

/// In place of `CorePipelinePlugin`.
pub(crate) struct FlatPipeline;

impl Plugin for FlatPipeline {
    fn build(&self, app: &mut App) {
        let shaders = app.world().resource::<EmbeddedAssetRegistry>();
        shaders.insert_asset(PathBuf::new(), Path::new(COVER_PATH), COVER.as_bytes());
        app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
        let submit = |mut work: ResMut<PendingCommandBuffers>, gpu: Res<RenderQueue>| {
            gpu.submit(work.take());
        };
        app.sub_app_mut(RenderApp)
            .init_resource::<FullscreenShader>()
            .add_systems(
                RenderGraph,
                camera_driver.in_set(RenderGraphSystems::Render),
            )
            .add_systems(RenderGraph, submit.in_set(RenderGraphSystems::Submit));
    }
}
