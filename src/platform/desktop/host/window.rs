//! The desktop window: its icon, files dropped on it, and being minimised.

use std::{
    sync::mpsc::Sender,
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{WindowCreated, WindowResizeConstraints},
};
use resvg::{tiny_skia, usvg};
use winit::window::Icon;

use super::{ArtJob, Outbox};
use crate::platform::{HostEvent, workarounds::winit_window};

const ASK_EVERY: Duration = Duration::from_millis(500);

pub(super) fn window() -> Window {
    Window {
        title: "Simple Simon".into(),
        // Desktops find the launcher's entry, and so the icon, by this name.
        name: Some("simple-simon".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        First,
        (
            set_icon.run_if(on_message::<WindowCreated>),
            take_dropped_files,
            notice_minimising,
        ),
    );
}

#[derive(Resource)]
pub(super) struct Links {
    pub(super) outbox: Outbox,
    pub(super) art: Sender<ArtJob>,
}

fn icon() -> Option<Icon> {
    const SIDE: u32 = 64;
    let svg = include_bytes!("../../../../assets/icon.svg");
    let tree = usvg::Tree::from_data(svg, &default(), &default()).ok()?;
    let scale = SIDE as f32 / tree.size().width();
    let mut pixmap = tiny_skia::Pixmap::new(SIDE, SIDE)?;
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    Icon::from_rgba(pixmap.take_demultiplied(), SIDE, SIDE).ok()
}

fn set_icon(main_thread: NonSendMarker) {
    winit_window::set_icon(icon(), main_thread);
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
    mut was_minimised: Local<bool>,
    mut last_asked: Local<Option<Instant>>,
    main_thread: NonSendMarker,
) {
    if !*was_minimised && last_asked.is_some_and(|asked| asked.elapsed() < ASK_EVERY) {
        return;
    }
    *last_asked = Some(Instant::now());
    let minimised = winit_window::is_minimised(main_thread);
    if std::mem::replace(&mut *was_minimised, minimised) != minimised {
        links.outbox.post(HostEvent::Hidden(minimised));
    }
}
