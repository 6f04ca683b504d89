//! Where Bevy's defaults, made for a 3D world, do not suit 52 sprites in a window that sleeps.
//! Workarounds that depend on the platform are in `platform/workarounds`.

use std::sync::Arc;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    input::mouse::MouseScrollUnit,
    picking::{
        PickingSystems,
        events::pointer_events,
        hover::{HoverMap, PreviousHoverMap, generate_hovermap},
        pointer::{PointerAction, PointerInput},
    },
    platform::{collections::HashSet, time::Instant},
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        mesh::allocator::MeshAllocatorSettings,
        settings::{InstanceFlags, MemoryHints, PowerPreference, WgpuSettings},
    },
    text::{FontAtlasSet, TextLayoutInfo},
    time::{TimeSystems, TimeUpdateStrategy},
};

use crate::platform::Host;

/// A frame's work is too small to share, and every thread costs memory.
pub(super) fn task_pools() -> TaskPoolPlugin {
    TaskPoolPlugin {
        task_pool_options: TaskPoolOptions::with_num_threads(1),
    }
}

/// Bevy's `RenderPlugin`, made late enough for the host to know the display.
pub(super) struct Renderer(pub(super) Arc<dyn Host>);

impl Plugin for Renderer {
    fn build(&self, app: &mut App) {
        let usual = WgpuSettings::default();
        let settings = WgpuSettings {
            power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
            memory_hints: MemoryHints::MemoryUsage,
            // Nothing is drawn indirectly, and this has shaders compiled for that at the start.
            instance_flags: usual.instance_flags - InstanceFlags::VALIDATION_INDIRECT_CALL,
            ..usual
        };
        let render_creation = self.0.renderer(app.world(), settings);
        app.add_plugins(RenderPlugin {
            render_creation,
            // A sleeping app would never draw what waits for a pipeline.
            synchronous_pipeline_compilation: true,
            ..default()
        });
    }
}

pub(super) fn windowed_plugin(app: &mut App) {
    // The only meshes are Bevy's own quads, and a buffer that meshes share takes 4 MB to index.
    let mut meshes = MeshAllocatorSettings::default();
    meshes.slab_allocator_settings.large_threshold = 0;
    app.sub_app_mut(RenderApp).insert_resource(meshes);
    app.add_systems(First, read_the_clock.before(TimeSystems));
    app.init_resource::<FirstShaders>();
}

/// Bevy asks for these only while it draws the first frame, which would so be blank. The panels'
/// shadows can wait for the second.
#[derive(Resource)]
struct FirstShaders(#[expect(dead_code, reason = "keeps them loaded")] [Handle<Shader>; 2]);

impl FromWorld for FirstShaders {
    fn from_world(world: &mut World) -> Self {
        let paths = [
            "embedded://bevy_core_pipeline/blit/blit.wgsl",
            "embedded://bevy_sprite_render/render/sprite.wgsl",
        ];
        Self(paths.map(|path| world.load_asset(path)))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            scroll_by_interface_pixels.before(PickingSystems::ProcessInput),
            let_quick_taps_click
                .after(generate_hovermap)
                .before(pointer_events),
        ),
    );
    app.add_systems(
        Last,
        forget_unused_text_sizes.run_if(resource_changed::<UiScale>),
    );
    // The systems are so small that waking other threads for them costs more than it saves.
    for label in [
        First.intern(),
        PreUpdate.intern(),
        Update.intern(),
        PostUpdate.intern(),
        Last.intern(),
    ] {
        app.edit_schedule(label, |schedule| {
            _ = schedule.set_executor(SingleThreadedExecutor::new())
        });
    }
}

/// A touchpad reports the screen's pixels, which Bevy's scroll areas take for the interface's.
fn scroll_by_interface_pixels(
    mut inputs: MessageMutator<PointerInput>,
    window: Single<&Window>,
    scale: Res<UiScale>,
) {
    for input in inputs.read() {
        if let PointerAction::Scroll {
            unit: MouseScrollUnit::Pixel,
            y,
            ..
        } = &mut input.action
        {
            *y /= window.scale_factor() * scale.0;
        }
    }
}

/// Bevy releases and clicks only what was hovered a frame ago. A tap that is over within one frame
/// hovered nothing then, and would leave its button pressed and unused.
fn let_quick_taps_click(
    mut inputs: MessageReader<PointerInput>,
    hovered: Res<HoverMap>,
    mut earlier: ResMut<PreviousHoverMap>,
) {
    for input in inputs.read() {
        if let (PointerAction::Press(_), Some(hits)) =
            (input.action, hovered.get(&input.pointer_id))
        {
            earlier
                .entry(input.pointer_id)
                .or_default()
                .extend(hits.clone());
        }
    }
}

/// Bevy takes its time from the last render, so a long sleep would show up a frame late.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// Bevy keeps a megabyte for each size of text for good, and a window being resized passes hundreds.
fn forget_unused_text_sizes(texts: Query<&TextLayoutInfo>, mut atlases: ResMut<FontAtlasSet>) {
    let glyphs = texts.iter().flat_map(|text| &text.glyphs);
    let in_use: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, pages| pages.iter().any(|page| in_use.contains(&page.texture.id())));
}
