//! The thread that reads, installs and paints decks.

use std::{
    collections::VecDeque,
    path::PathBuf,
    sync::mpsc::{self, Sender},
    thread,
};

use super::{Outbox, theme_watch::ThemeWatch};
use crate::{
    jobs::{ArtRequest, Studio},
    platform::HostEvent,
    theme::Library,
};

pub(super) enum ArtJob {
    Request(ArtRequest),
    Install(PathBuf),
}

pub(super) fn start(library: Library, outbox: Outbox) -> Sender<ArtJob> {
    let (sender, jobs) = mpsc::channel();
    thread::spawn(move || {
        let mut studio = Studio::new(library);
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
