//! Short shaders at the paths where Bevy looks for its own. Bevy's import 50 kB of tone mapping and
//! colour spaces, which a browser would read before every first frame.

use std::path::{Path, PathBuf};

use bevy::{asset::io::embedded::EmbeddedAssetRegistry, prelude::*};

const SHADERS: [(&str, &str); 3] = [
    (
        "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl",
        include_str!("cover.wgsl"),
    ),
    (
        "bevy_core_pipeline/blit/blit.wgsl",
        include_str!("blit.wgsl"),
    ),
    (
        "bevy_sprite_render/render/sprite.wgsl",
        include_str!("sprite.wgsl"),
    ),
];

/// Bevy has asked for these already, but in a browser nothing is read until the app is built.
#[cfg(target_arch = "wasm32")]
const LIBRARIES: [(&str, &str); 4] = [
    ("bevy_render/view/view.wgsl", include_str!("view.wgsl")),
    ("bevy_render/bindless.wgsl", ""),
    (
        "bevy_render/occlusion_culling/mesh_preprocess_types.wgsl",
        "",
    ),
    ("bevy_core_pipeline/tonemapping/tonemapping_shared.wgsl", ""),
];

/// Loaded early, so that the first frame is not blank. Bevy asks for them only as it draws that
/// frame (bevy_core_pipeline 0.19.1, src/blit/mod.rs:66).
#[derive(Resource)]
struct FirstShaders(#[expect(dead_code, reason = "keeps them loaded")] [Handle<Shader>; 3]);

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    let replace = |(path, source): (&str, &'static str)| {
        let embedded = world.resource::<EmbeddedAssetRegistry>();
        embedded.insert_asset(PathBuf::new(), Path::new(path), source.as_bytes());
    };
    SHADERS.into_iter().for_each(replace);
    #[cfg(target_arch = "wasm32")]
    LIBRARIES.into_iter().for_each(replace);
    let handles = SHADERS.map(|(path, _)| world.load_asset(format!("embedded://{path}")));
    app.insert_resource(FirstShaders(handles));
}
