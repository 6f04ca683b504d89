//! Sharing work between cores, where there are threads to be had.

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

/// More would gain little, and each may hold a large picture in memory.
const MOST_THREADS: usize = 4;

/// Maps `items`, in order. In a browser there is only the calling thread.
pub(super) fn on_all_cores<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let done = turns.map_while(|at| Some((at, work(items.get(at)?))));
        done.collect::<Vec<_>>()
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let mut done = thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads.min(MOST_THREADS))
            .flat_map(|_| thread::Builder::new().spawn_scoped(scope, take_turns))
            .collect();
        let mut done = take_turns();
        for helper in helpers {
            let theirs = helper.join();
            done.extend(theirs.unwrap_or_else(|fault| std::panic::resume_unwind(fault)));
        }
        done
    });
    done.sort_by_key(|&(at, _)| at);
    done.into_iter().map(|(_, result)| result).collect()
}
