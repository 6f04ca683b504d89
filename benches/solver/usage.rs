//! CPU time and memory, as Linux reports them.

use std::time::{Duration, Instant};

use super::Result;

fn read(path: &str) -> Result<String> {
    Ok(std::fs::read_to_string(path).map_err(|error| format!("cannot read {path}: {error}"))?)
}

fn first_number(text: &str) -> Result<u64> {
    Ok(text.split_whitespace().next().unwrap_or_default().parse()?)
}

/// This thread's CPU time so far.
fn own_time() -> Result<Duration> {
    // Otherwise the figure is as old as the scheduler's last tick.
    std::thread::yield_now();
    first_number(&read("/proc/thread-self/schedstat")?).map(Duration::from_nanos)
}

/// The result and the CPU time of some work, which is told to stop at the `limit`.
pub fn timed<T>(
    limit: Duration,
    work: impl FnOnce(&dyn Fn() -> bool) -> T,
) -> Result<(T, Duration)> {
    let (wall, cpu) = (Instant::now(), own_time()?);
    // The wall clock is cheaper to read, and never behind.
    let result = work(&|| wall.elapsed() >= limit && own_time().is_ok_and(|t| t - cpu >= limit));
    Ok((result, own_time()? - cpu))
}

/// The CPU time, in seconds, of the child processes that have ended.
pub fn children_time() -> Result<f64> {
    const TICKS_PER_SECOND: f64 = 100.0;
    let stat = read("/proc/self/stat")?;
    let (_, after_name) = stat.rsplit_once(')').ok_or("no name in /proc/self/stat")?;
    let user_and_system = after_name.split_whitespace().skip(13).take(2);
    let ticks: u64 = user_and_system.map(first_number).sum::<Result<_>>()?;
    Ok(ticks as f64 / TICKS_PER_SECOND)
}

/// The most memory that this process has held.
pub fn peak_megabytes() -> Result<f64> {
    let status = read("/proc/self/status")?;
    let (_, peak) = status
        .split_once("VmHWM:")
        .ok_or("no peak in /proc/self/status")?;
    Ok(first_number(peak)? as f64 * 1024.0 / 1e6)
}
