#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput { @builtin(position) position: vec4f, @location(0) uv: vec2f }

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let x = select(-1.0, 3.0, corner == 2u);
    let y = select(1.0, -3.0, corner == 1u);
    return FullscreenVertexOutput(vec4f(x, y, 0.0, 1.0), vec2f(1.0 + x, 1.0 - y) / 2.0);
}
