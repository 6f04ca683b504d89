#define_import_path bevy_render::view

// The first field of `ViewUniform`, and the only one that the interface's shaders read.
struct View { clip_from_world: mat4x4f }
