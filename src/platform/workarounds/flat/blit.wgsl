@group(0) @binding(0) var frame: texture_2d<f32>;
@group(0) @binding(1) var sampling: sampler;

@fragment
fn fs_main(@location(0) uv: vec2f) -> @location(0) vec4f {
    return textureSample(frame, sampling, uv);
}
