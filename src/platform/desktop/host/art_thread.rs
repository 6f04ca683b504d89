//! The thread that reads, installs and paints decks.

use std::{
    collections::VecDeque,
    path::PathBuf,
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use rayon::{ThreadPoolBuilder, prelude::*};

use super::{Outbox, file_dialogs, speaker::Recordings, theme_watch::ThemeWatch};
use crate::{
    file_error::FileErrorKind,
    jobs::{ArtRenderer, ArtRequest, LibraryCommand, LibraryEvent},
    platform::{HostEvent, desktop::recordings::decode},
    theme::{Added, DEFAULT_THEME, Library, SOUNDS, Spot, Theme, ThemeError, ThemeErrorKind},
};

/// More would gain little, and each may hold a large picture in memory.
const MOST_THREADS: usize = 4;
/// A check that takes longer is worth a word.
const PATIENCE: Duration = Duration::from_secs(1);

pub(super) enum ArtJob {
    Request(ArtRequest),
    /// One deck or card.
    Install(Vec<PathBuf>),
    Photos(Vec<PathBuf>, Option<Spot>),
    /// A theme, and the zip to write it to, whose name it takes.
    Save(String, PathBuf),
    Order(LibraryCommand),
}

struct Worker {
    art_renderer: ArtRenderer,
    watch: ThemeWatch,
    /// The theme on the table, or on its way there.
    in_use: String,
    recordings: Recordings,
    outbox: Outbox,
}

pub(super) fn start(library: Library, recordings: Recordings, outbox: Outbox) -> Sender<ArtJob> {
    let (sender, jobs) = mpsc::channel();
    thread::spawn(move || {
        let mut worker = Worker {
            art_renderer: ArtRenderer::new(library),
            watch: ThemeWatch::start(outbox.clone()),
            in_use: DEFAULT_THEME.into(),
            recordings,
            outbox,
        };
        worker.art_renderer.draw_all = |cards, draw| on_all_cores(cards, draw);
        let mut waiting = VecDeque::new();
        loop {
            waiting.extend(jobs.try_iter());
            match most_urgent(&mut waiting).or_else(|| jobs.recv().ok()) {
                Some(ArtJob::Request(request)) => worker.answer(request),
                Some(ArtJob::Install(paths)) => {
                    worker.add(|library, in_use| library.install(&paths, in_use))
                }
                Some(ArtJob::Photos(paths, spot)) => {
                    worker.add(|library, _| library.install_photos(&paths, spot))
                }
                Some(ArtJob::Save(theme, path)) => worker.save(&theme, path),
                Some(ArtJob::Order(order)) => worker.obey(order),
                None => return,
            }
        }
    });
    sender
}

impl Worker {
    fn answer(&mut self, request: ArtRequest) {
        let opens = matches!(request, ArtRequest::Open(_));
        let reply = self.art_renderer.work(request);
        if let Some(theme) = self.art_renderer.open_theme().filter(|_| opens) {
            self.watch
                .follow(theme.watched(), self.art_renderer.library.folders());
        }
        self.outbox.post(HostEvent::Art(reply));
    }

    fn add(&mut self, work: impl FnOnce(&mut Library, &str) -> Result<Added, ThemeError>) {
        let (working, done) = mpsc::channel::<()>();
        let outbox = self.outbox.clone();
        thread::spawn(move || {
            if done.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                outbox.post(HostEvent::Deck(LibraryEvent::Arriving));
            }
        });
        let added = work(&mut self.art_renderer.library, &self.in_use);
        drop(working);
        if let Some(theme) = added.as_ref().ok().and_then(Added::theme) {
            self.in_use = theme.into();
        }
        self.tell(added.into());
    }

    fn save(&mut self, theme: &str, mut path: PathBuf) {
        // Not every dialog adds the extension, which is how a deck is known.
        if !path
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("zip"))
        {
            path.add_extension("zip");
        }
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let library = &mut self.art_renderer.library;
        let saved = library.export(theme, &name).and_then(|zip| {
            let written = file_dialogs::write(&path, &zip);
            written.map_err(|it| {
                ThemeError::of_kind(it.file, ThemeErrorKind::CannotWrite(it.error_kind))
            })?;
            library.edit(theme, Vec::new(), Some(&name))
        });
        self.tell(saved.map_or_else(LibraryEvent::Refused, |_| LibraryEvent::Saved));
    }

    fn obey(&mut self, order: LibraryCommand) {
        let library = &mut self.art_renderer.library;
        let news = match order {
            LibraryCommand::Use { theme, has_sounds } => {
                let sounding = has_sounds.then(|| library.open(&theme).ok()).flatten();
                self.in_use = theme;
                return self.use_sounds(sounding);
            }
            LibraryCommand::Sort { theme, cards } => library
                .sort(&theme, &cards)
                .map(|theme| Added::Deck { theme })
                .into(),
            LibraryCommand::Edit { theme, changes } => {
                return self.add(|library, _| library.edit(&theme, changes, None));
            }
            LibraryCommand::Remove(theme) => match library.remove(&theme).map_err(|it| it.kind) {
                Ok(()) => LibraryEvent::ThemesChanged,
                Err(ThemeErrorKind::CannotWrite(error_kind)) => {
                    LibraryEvent::NotRemoved(error_kind)
                }
                Err(_) => LibraryEvent::NotRemoved(FileErrorKind::Other),
            },
        };
        self.tell(news);
    }

    fn use_sounds(&self, theme: Option<Theme>) {
        let read = |sound| {
            let recording = theme.as_ref()?.sound(sound).transpose()?;
            let decoded = recording.and_then(|recording| {
                decode(&recording)
                    .map_err(|fault| ThemeError::of_kind(recording.file, fault.into()))
            });
            decoded
                .map_err(|problem| self.tell(LibraryEvent::BadSound(problem)))
                .ok()
        };
        self.recordings
            .replace((0..SOUNDS.len()).map(read).collect());
    }

    fn tell(&self, news: LibraryEvent) {
        self.outbox.post(HostEvent::Deck(news));
    }
}

/// The pool lasts for one job, so that an idle game has neither its threads nor their memory.
fn on_all_cores<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let pool = ThreadPoolBuilder::new().num_threads(threads.min(MOST_THREADS));
    let pool = pool.build().expect("threads can be started");
    // One card at a time, as a court card takes far longer than the others.
    pool.install(|| items.par_iter().with_max_len(1).map(&work).collect())
}

/// The table before previews; and of the sizes that a window was dragged through, only the last.
fn most_urgent(waiting: &mut VecDeque<ArtJob>) -> Option<ArtJob> {
    let is_paint = |job: &ArtJob| matches!(job, ArtJob::Request(ArtRequest::Paint(_)));
    let mut paints = waiting.iter().filter(|job| is_paint(job)).count();
    waiting.retain(|job| {
        paints -= usize::from(is_paint(job));
        !is_paint(job) || paints == 0
    });
    let is_preview = |job: &ArtJob| matches!(job, ArtJob::Request(ArtRequest::Preview { .. }));
    waiting.remove(waiting.iter().position(|job| !is_preview(job)).unwrap_or(0))
}
