//! The window's size and place: fitted to the monitor, and kept in `window.json`.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use atomic_write_file::AtomicWriteFile;
use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{Monitor, PrimaryMonitor, WindowMode},
};
use serde::{Deserialize, Serialize};

use super::Outbox;
use crate::platform::workarounds::{alarm::Alarm, winit_window};

const FILE: &str = "window.json";
const VERSION: u32 = 1;
const FIRST_SIZE: UVec2 = uvec2(1280, 720);
pub(super) const LEAST_SIZE: UVec2 = UVec2::splat(320);
/// A window that is fitted leaves this much of the monitor for its frame and the desktop's bars.
const SHARE_OF_MONITOR: f32 = 0.88;
/// Until then, a drag may go on, or the system may not yet say that it has maximised the window.
const SETTLES_IN: Duration = Duration::from_millis(400);

/// Size and position are those of the window when it is neither maximised nor full screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Placement {
    version: u32,
    /// In logical pixels.
    size: [u32; 2],
    /// In the desktop's pixels. Wayland does not tell.
    #[serde(default)]
    position: Option<[i32; 2]>,
    #[serde(default)]
    maximised: bool,
    #[serde(default)]
    full_screen: bool,
}

/// A file that cannot be read costs only the window's place, so it is replaced without a word.
#[derive(Clone)]
pub(super) struct WindowMemory {
    file: PathBuf,
    kept: Option<Placement>,
}

#[derive(Resource)]
struct PlacementSaver {
    memory: WindowMemory,
    alarm: Alarm,
}

impl WindowMemory {
    pub(super) fn read(data_dir: &Path) -> Self {
        let file = data_dir.join(FILE);
        let bytes = fs::read(&file).unwrap_or_default();
        let kept = serde_json::from_slice(&bytes).ok();
        Self { file, kept }
    }

    pub(super) fn restore(&self, window: &mut Window) {
        let size = self.kept.map_or(FIRST_SIZE, |kept| kept.size.into());
        // No monitor is known yet, and too large a surface would stop the game.
        window.resolution = size.clamp(LEAST_SIZE, UVec2::splat(4096)).into();
        window.position = match self.kept.and_then(|kept| kept.position) {
            Some(position) => WindowPosition::At(position.into()),
            None => WindowPosition::Automatic,
        };
    }

    pub(super) fn keep_up(self, app: &mut App, outbox: Outbox) {
        let alarm = Alarm::start(move || outbox.wake());
        let has_monitors = any_with_component::<Monitor>.and_then(run_once);
        app.insert_resource(PlacementSaver {
            memory: self,
            alarm,
        })
        .add_systems(First, (fit.run_if(has_monitors), remember).chain());
    }
}

/// The size and position to give a window, where they must change for it to be on a monitor.
/// Monitors are in the desktop's pixels, with their scale factors, and the first is the primary.
fn fitted(kept: Option<Placement>, monitors: &[(IRect, f32)]) -> Option<(UVec2, IVec2)> {
    let position = kept.and_then(|kept| kept.position).map(IVec2::from);
    // By a point of its title bar, where it can be taken hold of.
    let grip = position.map(|corner| corner.saturating_add(ivec2(100, 16)));
    let own = (monitors.iter()).find(|(area, _)| grip.is_some_and(|grip| area.contains(grip)));
    let &(area, scale) = own.or(monitors.first())?;
    let (size, room) = (
        kept.map_or(FIRST_SIZE, |kept| kept.size.into()),
        area.size().as_vec2() / scale,
    );
    let most = (room * SHARE_OF_MONITOR).as_uvec2();
    let fits = size.cmple(if kept.is_some() {
        room.as_uvec2()
    } else {
        most
    });
    if fits.all() && (position.is_none() || own.is_some()) {
        return None;
    }
    let size = size.min(most).max(LEAST_SIZE);
    Some((
        size,
        area.center() - (size.as_vec2() * scale / 2.0).as_ivec2(),
    ))
}

fn fit(
    keeper: Res<PlacementSaver>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window>,
) {
    let mut monitors: Vec<_> = monitors.iter().collect();
    monitors.sort_by_key(|&(_, primary)| !primary);
    let area = |(it, _): (&Monitor, bool)| {
        let far = it.physical_position + it.physical_size().as_ivec2();
        (
            IRect::from_corners(it.physical_position, far),
            it.scale_factor as f32,
        )
    };
    let monitors: Vec<_> = monitors.into_iter().map(area).collect();
    let kept = keeper.memory.kept;
    if let Some((size, position)) = fitted(kept, &monitors) {
        window.resolution.set(size.x as f32, size.y as f32);
        window.position = WindowPosition::At(position);
    }
    if kept.is_some_and(|kept| kept.maximised) {
        window.set_maximized(true);
    }
    if kept.is_some_and(|kept| kept.full_screen) {
        window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    }
}

fn remember(
    mut keeper: ResMut<PlacementSaver>,
    window: Single<&Window>,
    mut seen: Local<(Vec2, WindowPosition, WindowMode)>,
    mut due: Local<Option<Instant>>,
    main_thread: NonSendMarker,
) {
    let now = (window.size(), window.position, window.mode);
    if std::mem::replace(&mut *seen, now) != now {
        *due = Some(Instant::now() + SETTLES_IN);
        keeper.alarm.set(*due);
    }
    let WindowMemory { file, kept } = &mut keeper.memory;
    let is_newer = kept.is_some_and(|kept| kept.version > VERSION);
    if due.take_if(|due| *due <= Instant::now()).is_none() || is_newer {
        return;
    }
    let state = winit_window::with(&main_thread, |it| {
        let position = it.outer_position().ok().map(<[i32; 2]>::from);
        (it.is_minimized() != Some(true)).then(|| (position, it.is_maximized()))
    });
    let Some((position, maximised)) = state.flatten() else {
        return;
    };
    let full_screen = window.mode != WindowMode::Windowed;
    let (size, position) = match *kept {
        _ if !maximised && !full_screen => (window.size().round().as_uvec2().into(), position),
        Some(kept) => (kept.size, kept.position),
        None => (FIRST_SIZE.into(), None),
    };
    let placement = Placement {
        version: VERSION,
        size,
        position,
        maximised,
        full_screen,
    };
    if kept.replace(placement) != Some(placement) {
        let file = file.clone();
        thread::spawn(move || {
            let mut file = AtomicWriteFile::open(file)?;
            file.write_all(&serde_json::to_vec_pretty(&placement)?)?;
            file.commit()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAPTOP: (IRect, f32) = (
        IRect {
            min: IVec2::ZERO,
            max: ivec2(1920, 1080),
        },
        1.5,
    );
    const BESIDE: (IRect, f32) = (
        IRect {
            min: ivec2(1920, 0),
            max: ivec2(4480, 1440),
        },
        1.0,
    );

    fn released() -> Option<Placement> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/window-v1");
        WindowMemory::read(&folder).kept
    }

    #[test]
    fn the_first_window_shrinks_only_for_a_small_monitor() {
        let (size, position) = fitted(None, &[LAPTOP, BESIDE]).unwrap();
        assert_eq!((size, position), (uvec2(1126, 633), ivec2(116, 66)));
        assert_eq!(fitted(None, &[BESIDE]), None);
    }

    #[test]
    fn a_kept_window_stays_put_unless_its_monitor_is_gone() {
        let kept = released().unwrap();
        assert_eq!(
            (kept.size, kept.position),
            ([1600, 1000], Some([2200, 120]))
        );
        assert!(kept.maximised && !kept.full_screen);
        assert_eq!(fitted(released(), &[LAPTOP, BESIDE]), None);
        assert_eq!(fitted(released(), &[LAPTOP]), fitted(None, &[LAPTOP]));
    }
}
