//! Bevy's defaults suit a 3D world. These settings suit 52 sprites on a laptop.

use bevy::{
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        mesh::allocator::MeshAllocatorSettings,
        settings::{InstanceFlags, MemoryHints, PowerPreference, WgpuFeatures, WgpuSettings},
    },
};

/// A frame's work is too small to share, and every thread costs memory.
pub(super) fn task_pools() -> TaskPoolPlugin {
    TaskPoolPlugin {
        task_pool_options: TaskPoolOptions::with_num_threads(1),
    }
}

pub(super) fn renderer() -> RenderPlugin {
    let usual = WgpuSettings::default();
    let settings = WgpuSettings {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        memory_hints: MemoryHints::MemoryUsage,
        // Nothing is drawn indirectly, and each of these has shaders compiled for that at the start.
        disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE),
        instance_flags: usual.instance_flags - InstanceFlags::VALIDATION_INDIRECT_CALL,
        ..usual
    };
    RenderPlugin {
        render_creation: settings.into(),
        // A sleeping app would never draw what waits for a pipeline.
        synchronous_pipeline_compilation: true,
        ..default()
    }
}

/// The only meshes are Bevy's own quads, and a buffer that meshes share takes 4 MB to index.
pub(super) fn plugin(app: &mut App) {
    let mut meshes = MeshAllocatorSettings::default();
    meshes.slab_allocator_settings.large_threshold = 0;
    app.sub_app_mut(RenderApp).insert_resource(meshes);
}
