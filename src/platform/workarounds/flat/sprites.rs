//! Sprites alone. `SpriteRenderPlugin` always adds meshes, three materials and tile maps
//! (bevy_sprite_render 0.19.1, src/lib.rs:73), and `SpritePlugin` only adds text and culling.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    prelude::*,
    render::{
        Extract, GpuResourceAppExt, Render, RenderApp, RenderStartup, RenderSystems,
        render_phase::AddRenderCommand, render_resource::SpecializedRenderPipelines,
        sync_world::SyncToRenderWorld,
    },
    sprite_render::*,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Sprite, SyncToRenderWorld>();
    let extract = (extract_sprite_events, extract_sprites, slice_sprites).chain();
    let bind = (
        prepare_sprite_image_bind_groups,
        prepare_sprite_view_bind_groups,
    );
    app.sub_app_mut(RenderApp)
        .init_gpu_resource::<SpecializedRenderPipelines<SpritePipeline>>()
        .init_resource::<ExtractedSlices>()
        .init_resource::<ExtractedSprites>()
        .init_resource::<ImageBindGroups>()
        .init_resource::<SpriteAssetEvents>()
        .init_resource::<SpriteBatches>()
        .init_resource::<SpriteMeta>()
        .add_render_command::<Transparent2d, DrawSprite>()
        .add_systems(RenderStartup, init_sprite_pipeline)
        .add_systems(ExtractSchedule, extract)
        .add_systems(Render, queue_sprites.in_set(RenderSystems::Queue))
        .add_systems(Render, bind.in_set(RenderSystems::PrepareBindGroups));
}

/// Bevy keeps its own slicing private. The game slices only whole, centred images.
fn slice_sprites(
    sprites: Extract<Query<&Sprite>>,
    images: Extract<Res<Assets<Image>>>,
    mut extracted: ResMut<ExtractedSprites>,
    mut slices: ResMut<ExtractedSlices>,
) {
    for drawn in &mut extracted.sprites {
        if let Ok(sprite) = sprites.get(drawn.main_entity)
            && let SpriteImageMode::Sliced(slicer) = &sprite.image_mode
            && let Some(image) = images.get(&sprite.image)
        {
            let whole = Rect::from_corners(Vec2::ZERO, image.size_f32());
            let first = slices.slices.len();
            for slice in slicer.compute_slices(whole, sprite.custom_size) {
                slices.slices.push(ExtractedSlice {
                    offset: slice.offset,
                    rect: slice.texture_rect,
                    size: slice.draw_size,
                });
            }
            let indices = first..slices.slices.len();
            drawn.kind = ExtractedSpriteKind::Slices { indices };
        }
    }
}
