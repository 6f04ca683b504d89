//! Prints the figures in `docs/saves.md`.

use std::time::{Duration, Instant};

use super::{folder::open_folder, statistics::storage_after, support::*};

fn time(times: &mut Vec<Duration>, job: impl FnOnce()) {
    let start = Instant::now();
    job();
    times.push(start.elapsed());
    // A player leaves the disk time between moves.
    std::thread::sleep(Duration::from_millis(5));
}

#[test]
#[ignore = "a measurement, not a check"]
fn figures() {
    let folder = tempfile::tempdir().unwrap();
    for (name, file) in contents(&storage_after(100_000)) {
        println!("statistics file: {} bytes", file.len());
        std::fs::write(folder.path().join(name), file).unwrap();
    }
    let mut shelved = open_folder(folder.path());
    for id in 2_000_000..2_000_019 {
        (30..32).for_each(|moves| shelved.save(&mut game(id, moves), now()));
    }
    drop(shelved);
    let [mut opens, mut moves, mut wins, mut reads] = [(); 4].map(|()| Vec::new());
    for id in 1_000_000..1_000_020 {
        let mut opened = None;
        time(&mut opens, || opened = Some(open_folder(folder.path())));
        let (mut profile, mut game) = (opened.unwrap(), game(id, 1));
        for _ in 1..WINNING_MOVES {
            time(&mut moves, || profile.save(&mut game, now()));
            advance(&mut game);
        }
        time(&mut wins, || profile.save(&mut game, now()));
        time(&mut reads, || _ = profile.statistics());
    }
    for (job, mut times) in [
        ("open", opens),
        ("move", moves),
        ("win", wins),
        ("statistics", reads),
    ] {
        times.sort();
        let [median, slow] = [50, 95].map(|percent| times[times.len() * percent / 100]);
        println!("{job}: median {median:.2?}, 95th percentile {slow:.2?}");
    }
}
