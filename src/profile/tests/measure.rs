//! Prints the figures in `docs/maintainers/performance.md`.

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
    (3_000_000..3_000_050).for_each(|id| shelved.save(&mut won(id), now()));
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
    report("open", opens);
    report("move", moves);
    report("win", wins);
    report("statistics", reads);
}

#[test]
#[ignore = "a measurement, not a check"]
fn figures_at_the_limits() {
    let folder = tempfile::tempdir().unwrap();
    let (mut profile, mut game) = (open_folder(folder.path()), largest(0));
    let [mut plays, mut saves, mut switches, mut opens, mut exports] = [(); 5].map(|()| Vec::new());
    for _ in 0..100 {
        game.history.undo();
        time(&mut saves, || profile.save(&mut game, now()));
        let mut longer = game.history.clone();
        longer.go_to_bookmark(0);
        let step = longer.board().legal_moves().next().unwrap();
        time(&mut plays, || _ = longer.play(&[step]));
        time(&mut switches, || _ = longer.go_to_branch(0));
    }
    for id in 1..=50 {
        profile.abandon(&mut largest(id), now());
    }
    for _ in 0..20 {
        time(&mut opens, || _ = open_folder(folder.path()));
        time(&mut exports, || _ = profile.export());
    }
    println!("export: {} bytes", profile.export().len());
    report("new move", plays);
    report("save", saves);
    report("going to a branch", switches);
    report("open", opens);
    report("export", exports);
}

fn report(job: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, slow] = [50, 95].map(|percent| times[times.len() * percent / 100]);
    println!("{job}: median {median:.2?}, 95th percentile {slow:.2?}");
}
