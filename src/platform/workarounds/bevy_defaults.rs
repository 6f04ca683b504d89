//! Where Bevy's defaults, made for a 3D world, do not suit 52 sprites in a window that sleeps.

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
        RenderPlugin,
        settings::{InstanceFlags, PowerPreference, WgpuSettings},
    },
    text::{FontAtlasSet, TextLayoutInfo},
    time::{TimeSystems, TimeUpdateStrategy},
};

use crate::platform::Host;

/// One thread in each pool, so that a frame uses less CPU. With more, Bevy wakes them to share out
/// queries of a few dozen entities (bevy_ecs 0.19.1, src/query/par_iter.rs:105).
pub(crate) fn task_pools() -> TaskPoolPlugin {
    TaskPoolPlugin {
        task_pool_options: TaskPoolOptions::with_num_threads(1),
    }
}

/// Bevy's `RenderPlugin`, built after the display is open, which the host needs to choose an
/// adapter. See `graphics.rs`.
pub(crate) struct Renderer(pub(crate) Arc<dyn Host>);

impl Plugin for Renderer {
    fn build(&self, app: &mut App) {
        let usual = WgpuSettings::default();
        let settings = WgpuSettings {
            // Spares a laptop's battery. Bevy prefers the fastest adapter
            // (bevy_render 0.19.1, src/settings.rs:87).
            power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
            // Starts sooner. This flag compiles shaders to check indirect draws, and the game has
            // none (wgpu-core 29.0.4, src/device/resource.rs:510).
            instance_flags: usual.instance_flags - InstanceFlags::VALIDATION_INDIRECT_CALL,
            ..usual
        };
        let render_creation = self.0.renderer(app.world(), settings);
        app.add_plugins(RenderPlugin {
            render_creation,
            // Nothing is left undrawn when the game sleeps. A pipeline compiled in the background
            // wakes no frame (bevy_render 0.19.1, src/render_resource/pipeline_cache.rs:815).
            synchronous_pipeline_compilation: true,
            ..default()
        });
    }
}

pub(crate) fn windowed_plugin(app: &mut App) {
    app.add_systems(First, read_the_clock.before(TimeSystems));
}

pub(crate) fn plugin(app: &mut App) {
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
    // A frame uses less CPU on one thread. Bevy's default executor wakes others even for tiny
    // systems (bevy_ecs 0.19.1, src/schedule/executor/mod.rs:56).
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

/// Makes a touchpad scroll at the right speed at any scale. Bevy's scroll areas take its physical
/// pixels for interface pixels (bevy_ui_widgets 0.19.1, src/scrollarea.rs:36).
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

/// Makes a tap click even if it begins and ends in one frame. Bevy releases and clicks only what
/// was hovered a frame earlier (bevy_picking 0.19.1, src/events.rs:963).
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

/// Keeps the game's clock and animations right after a sleep. Bevy takes the time from the last
/// render, so it would count the sleep a frame late (bevy_time 0.19.1, src/lib.rs:174).
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// Stops a resize of the window from leaking hundreds of megabytes. Bevy makes a 1 MB atlas for
/// each size of text and never frees it (bevy_text 0.19.1, src/pipeline.rs:353).
fn forget_unused_text_sizes(texts: Query<&TextLayoutInfo>, mut atlases: ResMut<FontAtlasSet>) {
    let glyphs = texts.iter().flat_map(|text| &text.glyphs);
    let in_use: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, pages| pages.iter().any(|page| in_use.contains(&page.texture.id())));
}
