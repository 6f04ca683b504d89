//! Chooses the graphics adapter, so that the game starts with only OpenGL, or with a broken driver.
//!
//! Bevy gives wgpu no display, which OpenGL needs to show a window, and takes one adapter before
//! there is a window to try it on (bevy_render 0.19.1, src/renderer/mod.rs:192 and 280). Here the
//! adapters are ranked, and `start_up` restarts the game with the next when one fails.

use std::{
    env,
    path::Path,
    sync::{Arc, OnceLock},
};

use bevy::{
    prelude::*,
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, PowerPreference,
};

/// Tells a game that is started again how many adapters have failed.
pub(super) const FAILED_ADAPTERS: &str = "SIMPLE_SIMON_FAILED_ADAPTERS";

/// The place in the order of the adapter in use.
pub(super) static CHOSEN: OnceLock<usize> = OnceLock::new();

pub(in crate::platform) fn renderer(world: &World, settings: WgpuSettings) -> RenderCreation {
    let failed = env::var(FAILED_ADAPTERS).map_or(0, |count| count.parse().unwrap_or(0));
    let mut adapters = find(Backends::PRIMARY, world, &settings);
    // Looking for OpenGL is slow, so it waits until it may be better than what there is.
    let has_graphics_card = !cfg!(target_os = "linux") || Path::new("/dev/dri").exists();
    let is_software = |(_, it): &(_, Adapter)| it.get_info().device_type == DeviceType::Cpu;
    if (adapters.get(failed)).is_none_or(|next| has_graphics_card && is_software(next)) {
        adapters.extend(find(Backends::GL, world, &settings));
        adapters.sort_by_key(|it| has_graphics_card && is_software(it));
    }
    let mut untried = adapters.into_iter().enumerate().skip(failed);
    let opened = untried.find_map(|(place, (instance, adapter))| {
        let wanted = DeviceDescriptor {
            required_features: settings.features & adapter.features(),
            required_limits: adapter.limits(),
            ..default()
        };
        let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
        _ = CHOSEN.set(place);
        Some(RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        ))
    });
    // With nothing to choose from, Bevy fails in its usual words.
    let backends = Some(Backends::empty());
    opened.unwrap_or_else(|| {
        WgpuSettings {
            backends,
            ..settings
        }
        .into()
    })
}

/// The best first. wgpu's own environment variables narrow the choice, as they do in Bevy.
fn find(backends: Backends, world: &World, settings: &WgpuSettings) -> Vec<(Instance, Adapter)> {
    let display = Box::new(world.resource::<DisplayHandleWrapper>().0.clone());
    let backends = backends & settings.backends.unwrap_or_default();
    let instance = Instance::new(InstanceDescriptor {
        backends,
        flags: settings.instance_flags,
        ..InstanceDescriptor::new_with_display_handle(display)
    });
    let mut adapters = block_on(instance.enumerate_adapters(backends));
    if let Ok(name) = env::var("WGPU_ADAPTER_NAME") {
        adapters.retain(|it| (it.get_info().name.to_lowercase()).contains(&name.to_lowercase()));
    }
    let preferred = match settings.power_preference {
        PowerPreference::HighPerformance => DeviceType::DiscreteGpu,
        PowerPreference::LowPower | PowerPreference::None => DeviceType::IntegratedGpu,
    };
    adapters.sort_by_key(|adapter| {
        let kind = adapter.get_info().device_type;
        (kind == DeviceType::Cpu, kind != preferred)
    });
    let with_instance = |adapter| (instance.clone(), adapter);
    adapters.into_iter().map(with_instance).collect()
}
