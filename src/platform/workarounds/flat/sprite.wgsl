// The bindings and locations are those of `SpritePipeline`. The matrix begins `ViewUniform`.
@group(0) @binding(0) var<uniform> clip_from_world: mat4x4f;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var sampling: sampler;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) tint: vec4f,
}

// `x`, `y` and `z` are the rows of the sprite's transform, and `crop` is an offset and a size.
@vertex
fn place(
    @builtin(vertex_index) index: u32,
    @location(0) x: vec4f,
    @location(1) y: vec4f,
    @location(2) z: vec4f,
    @location(3) tint: vec4f,
    @location(4) crop: vec4f,
) -> Corner {
    let corner = vec4f(f32(index % 2u), f32(index / 2u), 0.0, 1.0);
    let in_world = vec4f(dot(x, corner), dot(y, corner), dot(z, corner), 1.0);
    return Corner(clip_from_world * in_world, crop.xy + corner.xy * crop.zw, tint);
}

@fragment
fn paint(corner: Corner) -> @location(0) vec4f {
    return corner.tint * textureSample(image, sampling, corner.uv);
}
