//! The thread that reads, installs and paints decks.

use std::{
    collections::VecDeque,
    path::PathBuf,
    sync::mpsc::{self, Sender},
    thread,
};

use rayon::{ThreadPoolBuilder, prelude::*};

use super::{Outbox, theme_watch::ThemeWatch};
use crate::{
    jobs::{ArtRequest, Studio},
    platform::HostEvent,
    theme::Library,
};

/// More would gain little, and each may hold a large picture in memory.
const MOST_THREADS: usize = 4;

pub(super) enum ArtJob {
    Request(ArtRequest),
    Install(PathBuf),
}

pub(super) fn start(library: Library, outbox: Outbox) -> Sender<ArtJob> {
    let (sender, jobs) = mpsc::channel();
    thread::spawn(move || {
        let mut studio = Studio::new(library);
        studio.draw_all = |cards, draw| on_all_cores(cards, draw);
        let mut watch = ThemeWatch::start(outbox.clone());
        let mut waiting = VecDeque::new();
        loop {
            waiting.extend(jobs.try_iter());
            let Some(job) = most_urgent(&mut waiting).or_else(|| jobs.recv().ok()) else {
                return;
            };
            match job {
                ArtJob::Install(path) => {
                    let installed = studio.library.install(&path);
                    outbox.post(HostEvent::DeckInstalled(
                        installed.map_err(|error| error.problem),
                    ));
                }
                ArtJob::Request(request) => {
                    let opens = matches!(request, ArtRequest::Open(_));
                    let reply = studio.work(request);
                    if let Some(theme) = studio.open_theme().filter(|_| opens) {
                        watch.follow(theme.watched(), studio.library.folders());
                    }
                    outbox.post(HostEvent::Art(reply));
                }
            }
        }
    });
    sender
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
