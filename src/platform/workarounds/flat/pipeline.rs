//! The passes of a 2D camera, in place of `CorePipelinePlugin`.

use bevy::{
    core_pipeline::{
        FullscreenShader, blit::BlitPlugin, core_2d::Core2dPlugin, schedule::camera_driver,
        tonemapping::TonemappingPlugin, upscaling::UpscalingPlugin,
    },
    prelude::*,
    render::{
        RenderApp,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
};

pub(crate) struct FlatPipeline;

impl Plugin for FlatPipeline {
    fn build(&self, app: &mut App) {
        app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin))
            .add_plugins((super::shaders::plugin, super::sprites::plugin));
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
