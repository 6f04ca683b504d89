//! The game's host on a desktop. Each slow thing has a thread, which sleeps when it has no work.

mod art_thread;
mod chooser;
mod file_dialogs;
mod placement;
mod solver_threads;
mod speaker;
mod theme_watch;
mod window;

use std::{
    borrow::Cow,
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, OnceLock, mpsc::Sender},
    time::{Duration, Instant},
};

use bevy::{
    app::{TerminalCtrlCHandlerPlugin, ctrlc},
    prelude::*,
    render::settings::{RenderCreation, WgpuSettings},
    winit::{DisplayHandleWrapper, EventLoopProxyWrapper, WinitUserEvent},
};
use wgpu::rwh::{HasDisplayHandle, RawDisplayHandle};

pub(crate) use crate::platform::workarounds::start_up::with_advice;

use crate::{
    jobs::{ArtRequest, LibraryCommand, Question, Sound},
    platform::{
        Abilities, FileAccess, Host, HostEvent, Windowing, Workers,
        host::SITE,
        workarounds::{alarm, graphics, monitors, start_up},
    },
    theme::{Library, Spot},
    words::Translation,
};
use art_thread::ArtJob;

pub(crate) struct DesktopHost {
    outbox: Outbox,
    solver: solver_threads::SolverThreads,
    art: Sender<ArtJob>,
    speaker: Sender<speaker::Clip>,
    recordings: speaker::Recordings,
    data_dir: PathBuf,
    alarm: alarm::Alarm,
    chooser: chooser::Chooser,
    window_memory: placement::WindowMemory,
    is_on_wayland: OnceLock<bool>,
    /// Files that were dropped on the program. They wait for the deck that they may add to.
    to_open: Mutex<Vec<PathBuf>>,
}

/// Where the threads leave their results.
#[derive(Clone, Default)]
struct Outbox {
    events: Arc<Mutex<VecDeque<HostEvent>>>,
    wake: Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>,
}

impl Outbox {
    fn post(&self, event: HostEvent) {
        if let Ok(mut events) = self.events.lock() {
            events.push_back(event);
        }
        self.wake();
    }

    fn wake(&self) {
        if let Some(wake) = self.wake.get() {
            wake();
        }
    }
}

impl DesktopHost {
    pub(crate) fn new(data_dir: &Path) -> Self {
        let outbox = Outbox::default();
        let places = super::theme_folders::places(data_dir);
        // Only a folder that exists can be watched. A full disk is reported when the game saves.
        _ = places.player_folder.as_ref().map(std::fs::create_dir_all);
        let library = Library::new(places);
        let recordings = speaker::Recordings::default();
        Self {
            solver: solver_threads::SolverThreads::start(&outbox),
            art: art_thread::start(library, recordings.clone(), outbox.clone()),
            speaker: speaker::start(),
            recordings,
            data_dir: data_dir.into(),
            alarm: alarm::Alarm::start({
                let outbox = outbox.clone();
                move || outbox.wake()
            }),
            chooser: chooser::Chooser::new(outbox.clone()),
            window_memory: placement::WindowMemory::read(data_dir),
            is_on_wayland: OnceLock::new(),
            to_open: Mutex::default(),
            outbox,
        }
    }

    pub(crate) fn opening(self, files: Vec<PathBuf>) -> Self {
        Self {
            to_open: files.into(),
            ..self
        }
    }

    /// Says how to wake the game when there is news for it.
    pub(crate) fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        _ = self.outbox.wake.set(Box::new(wake));
    }

    /// As the window does with files that are dropped on it.
    #[cfg(test)]
    pub(crate) fn take_dropped(&self, paths: Vec<PathBuf>) {
        file_dialogs::take_dropped(paths, &self.art, &self.outbox);
    }

    /// What the speaker is given for a sound.
    #[cfg(test)]
    pub(crate) fn samples(&self, sound: Sound, volume: f32) -> Vec<f32> {
        self.recordings.clip(sound, volume).source().collect()
    }
}

impl Windowing for DesktopHost {
    fn window(&self) -> Window {
        let mut window = window::window();
        self.window_memory.restore(&mut window);
        window
    }

    fn renderer(&self, world: &World, settings: WgpuSettings) -> RenderCreation {
        graphics::renderer(world, settings)
    }

    fn attach(&self, app: &mut App) {
        let Some(proxy) = app.world().get_resource::<EventLoopProxyWrapper>() else {
            return;
        };
        let proxy = (**proxy).clone();
        self.wake_with(move || _ = proxy.send_event(WinitUserEvent::WakeUp));
        let display = app.world().resource::<DisplayHandleWrapper>();
        let display = display.display_handle().map(|it| it.as_raw());
        _ = (self.is_on_wayland).set(matches!(display, Ok(RawDisplayHandle::Wayland(_))));
        self.window_memory.clone().keep_up(app, self.outbox.clone());
        // Ctrl+C ends a sleeping game. Bevy's own handler only sets a flag for the next frame
        // (bevy_app 0.19.1, src/terminal_ctrl_c_handler.rs:79).
        let outbox = self.outbox.clone();
        _ = ctrlc::set_handler(move || {
            TerminalCtrlCHandlerPlugin::gracefully_exit();
            outbox.wake();
        });
        app.add_systems(First, TerminalCtrlCHandlerPlugin::exit_on_flag);
        app.insert_resource(window::Links {
            chooser: self.chooser.clone(),
            outbox: self.outbox.clone(),
            art: self.art.clone(),
        })
        .add_plugins((window::plugin, monitors::plugin, start_up::plugin));
    }

    fn next_event(&self) -> Option<HostEvent> {
        self.outbox.events.lock().ok()?.pop_front()
    }

    fn wake_after(&self, delay: Option<Duration>) {
        self.alarm.set(delay.map(|delay| Instant::now() + delay));
    }
}

impl Workers for DesktopHost {
    fn ask(&self, question: Question) {
        self.solver.ask(question);
    }

    fn request_art(&self, request: ArtRequest) {
        _ = self.art.send(ArtJob::Request(request));
    }

    fn order_deck(&self, order: LibraryCommand) {
        _ = self.art.send(ArtJob::Order(order));
        if let Ok(mut files) = self.to_open.lock() {
            file_dialogs::take_dropped(std::mem::take(&mut files), &self.art, &self.outbox);
        }
    }

    fn play_sound(&self, sound: Sound, volume: f32) {
        _ = self.speaker.send(self.recordings.clip(sound, volume));
    }
}

impl FileAccess for DesktopHost {
    fn choose_deck(&self) {
        file_dialogs::choose_deck(&self.chooser, self.art.clone());
    }

    fn choose_photos(&self, spot: Option<Spot>) {
        file_dialogs::choose_photos(&self.chooser, self.art.clone(), spot);
    }

    fn save_deck(&self, theme: &str, name: &str) {
        file_dialogs::save_deck(&self.chooser, self.art.clone(), theme.into(), name);
    }

    fn translations(&self) -> Vec<Translation> {
        super::locale_folders::translations(&self.data_dir)
    }

    fn choose_import(&self) {
        file_dialogs::choose_import(&self.chooser);
    }

    fn offer_export(&self, name: &str, bytes: Vec<u8>) {
        file_dialogs::offer_export(&self.chooser, name.to_owned(), bytes);
    }
}

impl Host for DesktopHost {
    fn puzzles(&self) -> Option<Cow<'static, str>> {
        Some(crate::puzzles::SET.into())
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            site: SITE.map(str::to_owned),
            full_screen: true,
            drops: self.is_on_wayland.get() != Some(&true),
            share_sheet: false,
            page: false,
            has_command_key: cfg!(target_os = "macos"),
        }
    }
}
