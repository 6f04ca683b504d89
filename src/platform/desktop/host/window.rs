//! The desktop window: its icon, files dropped on it, being minimised, and screen readers.

use std::{
    sync::mpsc::Sender,
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{WindowCreated, WindowFocused, WindowResizeConstraints},
};
use winit::window::Icon;

use super::{ArtJob, Outbox, chooser::Chooser, placement::LEAST_SIZE};
use crate::{
    platform::{
        HostEvent,
        workarounds::{screen_reader, winit_window},
    },
    theme::Bitmap,
};

const ASK_EVERY: Duration = Duration::from_millis(500);

pub(super) fn window() -> Window {
    Window {
        title: "Simple Simon".into(),
        // Desktops find the launcher's entry, and so the icon, by this name.
        name: Some("simple-simon".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_SIZE.x as f32,
            min_height: LEAST_SIZE.y as f32,
            ..default()
        },
        ..default()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        First,
        (
            (furnish, watch_for_readers).run_if(on_message::<WindowCreated>),
            take_dropped_files,
            notice_minimising,
        ),
    );
    #[cfg(target_os = "linux")]
    app.add_plugins(crate::platform::workarounds::at_spi::plugin);
}

#[derive(Resource)]
pub(super) struct Links {
    pub(super) outbox: Outbox,
    pub(super) art: Sender<ArtJob>,
    pub(super) chooser: Chooser,
}

fn icon() -> Option<Icon> {
    const SIDE: u32 = 64;
    let icon = Bitmap::of_svg(include_str!("../../../../assets/icon.svg"), SIDE, SIDE)?;
    Icon::from_rgba(icon.rgba, SIDE, SIDE).ok()
}

fn furnish(links: Res<Links>, main_thread: NonSendMarker) {
    winit_window::with(&main_thread, |window| {
        window.set_window_icon(icon());
        links.chooser.belong_to(window);
    });
}

fn watch_for_readers(world: &mut World) {
    let outbox = world.resource::<Links>().outbox.clone();
    let sign = screen_reader::start(world, move || outbox.wake());
    #[cfg(target_os = "linux")]
    {
        let requested = world
            .resource::<bevy::a11y::AccessibilityRequested>()
            .clone();
        crate::platform::desktop::session_bus::follow_screen_reader(move |is_on| match is_on {
            true => _ = sign.send(()),
            false => requested.set(false),
        });
    }
    // Nothing says when a reader starts, but it is started by keys or from another window.
    #[cfg(not(target_os = "linux"))]
    world.resource_mut::<Schedules>().add_systems(
        Last,
        move |mut events: MessageReader<bevy::window::WindowEvent>| {
            use bevy::window::WindowEvent::{KeyboardInput, WindowFocused};
            if events
                .read()
                .any(|it| matches!(it, KeyboardInput(_) | WindowFocused(_)))
            {
                _ = sign.send(());
            }
        },
    );
}

fn take_dropped_files(mut drops: MessageReader<FileDragAndDrop>, links: Res<Links>) {
    // Files that are dropped together come one by one, in one frame.
    let paths = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    super::file_dialogs::take_dropped(paths.collect(), &links.art, &links.outbox);
}

/// Asking is slow, so not every frame does.
fn notice_minimising(
    links: Res<Links>,
    mut focus: MessageReader<WindowFocused>,
    mut was_minimised: Local<bool>,
    mut last_asked: Local<Option<Instant>>,
    main_thread: NonSendMarker,
) {
    let focused = focus.read().last().map(|it| it.focused);
    let asked_lately = last_asked.is_some_and(|asked| asked.elapsed() < ASK_EVERY);
    if !*was_minimised && asked_lately && focused.is_none() {
        return;
    }
    *last_asked = Some(Instant::now());
    match (
        winit_window::with(&main_thread, |it| it.is_minimized()).flatten(),
        focused,
    ) {
        (Some(minimised), _) if minimised != *was_minimised => {
            *was_minimised = minimised;
            links.outbox.post(HostEvent::Hidden(minimised));
        }
        // Wayland does not tell, but a window that is minimised has lost the focus.
        (None, Some(focused)) => links.outbox.post(HostEvent::Away(!focused)),
        _ => {}
    }
}
