//! Quieting a thread pool that is not ours.
//!
//! AccessKit connects to D-Bus on the pool of the `blocking` crate. In version 1.7.0 that pool
//! keeps its idle threads, and each wakes twice a second for good.

use std::{thread, time::Duration};

use bevy::{prelude::*, window::WindowCreated};

/// AccessKit starts to connect when the window opens.
const CONNECTED_AFTER: Duration = Duration::from_secs(2);
/// It has one job at a time, but the next can come just before the last one's thread is free.
const THREADS_USED: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, park_threads.run_if(on_message::<WindowCreated>));
}

/// A thread whose job is to sleep does not wake. The pool makes another if more work comes.
fn park_threads() {
    thread::spawn(|| {
        thread::sleep(CONNECTED_AFTER);
        for _ in 0..THREADS_USED {
            blocking::unblock(sleep_for_good).detach();
        }
    });
}

fn sleep_for_good() {
    loop {
        thread::park();
    }
}
