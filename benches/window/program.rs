//! A running program's CPU time and wake-ups, as Linux reports them.

use std::{
    collections::BTreeMap,
    fs,
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use super::Result;

const LOOK_EVERY: Duration = Duration::from_millis(20);
/// Work that goes on for longer than this counts as another wake-up.
const LONGEST_WAKE: Duration = Duration::from_millis(250);
const ASLEEP_AFTER: Duration = Duration::from_millis(600);
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Ends the program when dropped.
pub struct Program {
    process: Child,
    /// What each thread had done when last seen, so that one which ends still counts.
    threads: BTreeMap<PathBuf, Work>,
}

/// CPU time in seconds.
#[derive(Clone, Copy, PartialEq)]
pub struct Work {
    /// In the threads where Mesa fills pixels, which a graphics card would do.
    pub drawing: f64,
    pub other: f64,
}

pub struct Idling {
    pub work: Work,
    pub wake_ups: u32,
}

impl Program {
    pub fn start(command: &mut Command) -> Result<Self> {
        let started = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        Ok(Self {
            process: started.map_err(|error| format!("{command:?}: {error}"))?,
            threads: BTreeMap::new(),
        })
    }

    pub fn work(&mut self) -> Result<Work> {
        if let Some(status) = self.process.try_wait()? {
            return Err(format!("the program ended by itself, with {status}").into());
        }
        for thread in fs::read_dir(format!("/proc/{}/task", self.process.id()))? {
            let thread = thread?.path();
            let read = |file| fs::read_to_string(thread.join(file));
            // A thread may end while we look.
            let (Ok(name), Ok(times)) = (read("comm"), read("schedstat")) else {
                continue;
            };
            let seconds = first_number(&times)? / 1e9;
            let drawing = if name.starts_with("llvmpipe") {
                seconds
            } else {
                0.0
            };
            let other = seconds - drawing;
            self.threads.insert(thread, Work { drawing, other });
        }
        Ok(Work {
            drawing: self.threads.values().map(|work| work.drawing).sum(),
            other: self.threads.values().map(|work| work.other).sum(),
        })
    }

    /// Gives up in the end: a program that stays awake is to be measured too.
    pub fn wait_until_asleep(&mut self) -> Result<()> {
        let start = Instant::now();
        let (mut last, mut last_change) = (self.work()?, start);
        while last_change.elapsed() < ASLEEP_AFTER && start.elapsed() < PATIENCE {
            sleep(LOOK_EVERY);
            let now = self.work()?;
            if now != last {
                (last, last_change) = (now, Instant::now());
            }
        }
        Ok(())
    }

    /// Any CPU time in any thread is a wake-up, or a part of one that has just begun.
    pub fn watch(&mut self, duration: Duration) -> Result<Idling> {
        let (start, first) = (Instant::now(), self.work()?);
        let (mut last, mut wake_ups) = (first, 0);
        let mut woke: Option<Instant> = None;
        while start.elapsed() < duration {
            sleep(LOOK_EVERY);
            let now = self.work()?;
            if now != last && woke.is_none_or(|woke| woke.elapsed() > LONGEST_WAKE) {
                wake_ups += 1;
                woke = Some(Instant::now());
            }
            last = now;
        }
        let work = Work {
            drawing: last.drawing - first.drawing,
            other: last.other - first.other,
        };
        Ok(Idling { work, wake_ups })
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn first_number(text: &str) -> Result<f64> {
    Ok(text.split_whitespace().next().unwrap_or_default().parse()?)
}
