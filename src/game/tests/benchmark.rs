//! The game's own work and memory, with no drawing. `scripts/bench` runs these in a release build.

use std::{
    fs,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::{
    game::tests::prelude::*,
    platform::desktop::{
        background::BackgroundStorage, host::DesktopHost, storage::FolderStorage,
        theme_folders::places,
    },
    rules::Deal,
    theme::Library,
};

const GAMES_TIMED: usize = 10;
const BUILT_IN: [&str; 3] = ["dark", "four-colour", "classic"];

fn rig_on_disk(data: &TempDir, real_host: bool) -> Rig {
    let options = Options {
        start: Start::Deal(Deal::FIRST.into()),
        ..default()
    };
    let storage = Box::new(BackgroundStorage::new(
        FolderStorage::new(data.path().into()),
        data.path(),
    ));
    let host = real_host.then(|| {
        let (host, game) = (DesktopHost::new(data.path()), thread::current());
        host.wake_with(move || game.unpark());
        Arc::new(host) as _
    });
    let mut rig = Rig::launch(options, storage, host);
    rig.resize(1920.0, 1080.0, 1.0);
    while !rig.app.world().contains_resource::<Layout>() {
        rig.frame();
    }
    rig.settle();
    rig
}

/// Times frames until the game sleeps.
fn run_out(rig: &mut Rig, times: &mut Vec<Duration>) {
    while timed_frame(rig, times) {}
}

fn timed_frame(rig: &mut Rig, times: &mut Vec<Duration>) -> bool {
    // A real host does this on other threads.
    rig.host.notes().work();
    let start = Instant::now();
    let awake = rig.frame_after(FRAME);
    times.push(start.elapsed());
    awake
}

#[test]
#[ignore = "a benchmark"]
fn work_per_frame() {
    let data = TempDir::new().unwrap();
    let mut rig = rig_on_disk(&data, false);
    let [mut deal, mut drag, mut flight, mut win] = default::<[Vec<Duration>; 4]>();
    for _ in 0..GAMES_TIMED {
        rig.ask(DealRequest::Number(Deal::new(2).unwrap().into()));
        run_out(&mut rig, &mut deal);
        rig.ask(DealRequest::Number(Deal::FIRST.into()));
        run_out(&mut rig, &mut deal);
        for step in win_of_deal_1() {
            let (from, to) = rig.way_of(step);
            rig.point_at(from);
            rig.mouse(MouseButton::Left, bevy::input::ButtonState::Pressed);
            for along in 0..=20 {
                rig.point_at(from.lerp(to, along as f32 / 20.0));
                timed_frame(&mut rig, &mut drag);
            }
            rig.mouse(MouseButton::Left, bevy::input::ButtonState::Released);
            let mut after = rig.board();
            let cards = |board: &crate::rules::Board| board.columns().concat().len();
            after.play(step).unwrap();
            let times = match cards(&after) {
                0 => &mut win,
                left if left < cards(&rig.board()) => &mut flight,
                _ => &mut drag,
            };
            run_out(&mut rig, times);
        }
    }
    assert_eq!(rig.tally().won as usize, GAMES_TIMED);
    print_times([
        ("deal", deal),
        ("drag and drop", drag),
        ("flight", flight),
        ("win", win),
    ]);
}

#[test]
#[ignore = "a benchmark"]
fn long_game() {
    let data = TempDir::new().unwrap();
    let mut rig = rig_on_disk(&data, false);
    rig.prefer(|settings| settings.help_explained = true);
    rig.deal_long_game();
    rig.keys("t");
    let [mut scrub, mut branch, mut review] = default::<[Vec<Duration>; 3]>();
    let sweep = |rig: &mut Rig, times: &mut Vec<Duration>| {
        for turn in (0..=5000).step_by(17) {
            rig.ask(PlayCommand::Scrub(turn));
            timed_frame(rig, times);
        }
        run_out(rig, times);
    };
    sweep(&mut rig, &mut scrub);
    for turn in (4900..5000).step_by(2).rev() {
        rig.act(PlayCommand::Seek(turn));
        "46".chars().for_each(|key| rig.stroke(key));
        run_out(&mut rig, &mut branch);
    }
    rig.host.notes().studies = true;
    rig.stroke('v');
    run_out(&mut rig, &mut review);
    sweep(&mut rig, &mut review);
    print_times([
        ("scrubbing", scrub),
        ("50 new branches", branch),
        ("review", review),
    ]);
}

fn print_times<const N: usize>(rows: [(&str, Vec<Duration>); N]) {
    println!("\n| | frames | median | 99th percentile | longest |\n|---|---|---|---|---|");
    for (name, mut times) in rows {
        times.sort();
        let at = |share: usize| times[(times.len() - 1) * share / 100].as_secs_f64() * 1e3;
        println!(
            "| {name} | {} | {:.2} ms | {:.2} ms | {:.1} ms |",
            times.len(),
            at(50),
            at(99),
            at(100)
        );
    }
}

fn resident_megabytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").expect("this benchmark needs Linux");
    let line = status
        .lines()
        .find(|line| line.starts_with("VmRSS"))
        .unwrap();
    line.split_whitespace()
        .nth(1)
        .unwrap()
        .parse::<f64>()
        .unwrap()
        / 1000.0
}

#[test]
#[ignore = "a benchmark"]
fn memory_over_games_and_decks() {
    let data = TempDir::new().unwrap();
    let mut rig = rig_on_disk(&data, true);
    let line = win_of_deal_1();
    let mut resident = Vec::new();
    println!(
        "\n| games | least MB | median | most | entities | pictures |\n|---|---|---|---|---|---|"
    );
    for game in 1..=2000 {
        if game % 10 == 0 {
            switch_deck(&mut rig, BUILT_IN[game / 10 % 3]);
        }
        // One game in ten is won; the rest are given up.
        for &step in if game % 10 == 5 { &line } else { &line[..5] } {
            rig.rush(&[step]);
        }
        rig.settle();
        for action in [
            DealRequest::New(None),
            DealRequest::Number(Deal::FIRST.into()),
        ] {
            rig.ask(action);
            rig.frame();
        }
        rig.settle();
        resident.push(resident_megabytes());
        if game % 250 == 0 {
            resident.sort_by(f64::total_cmp);
            let [least, median, most] = [0, 125, 249].map(|at| resident[at]);
            resident.clear();
            let (entities, pictures) = (rig.entities(), rig.get::<Assets<Image>>().len());
            println!(
                "| {} to {game} | {least:.0} | {median:.0} | {most:.0} | {entities} | {pictures} |",
                game - 249
            );
        }
    }
    assert_eq!((rig.tally().played, rig.tally().won), (2000, 200));
}

/// From the choice until the cards are on the table.
fn switch_deck(rig: &mut Rig, theme: &str) -> Duration {
    let start = Instant::now();
    rig.ask(ChooseDeck(theme.into()));
    loop {
        rig.frame();
        if rig.get::<CardArt>().theme == theme {
            return start.elapsed();
        }
        assert!(rig.get::<Notices>().first().is_none());
        // As in a window: a frame for each refresh of the screen, and at once for news.
        thread::park_timeout(FRAME);
    }
}

#[test]
#[ignore = "a benchmark"]
fn time_to_switch_decks() {
    let data = TempDir::new().unwrap();
    let mut rig = rig_on_disk(&data, true);
    let rounds = [(); 9].map(|()| BUILT_IN.map(|theme| switch_deck(&mut rig, theme)));
    println!("\n| deck | time until it is on the table at 1920×1080 |\n|---|---|");
    for (at, theme) in BUILT_IN.into_iter().enumerate() {
        let mut times = rounds.map(|round| round[at]);
        times.sort();
        println!("| {theme}, median | {:.0?} |", times[times.len() / 2]);
    }

    let others = Library::new(places(data.path())).list().into_iter();
    let others = others.filter(|deck| !BUILT_IN.contains(&&*deck.id));
    let mut times: Vec<_> = others
        .map(|deck| (switch_deck(&mut rig, &deck.id), deck.name))
        .collect();
    times.sort();
    if let Some((median, _)) = times.get(times.len() / 2) {
        println!(
            "| median of {} installed decks | {median:.0?} |",
            times.len()
        );
    }
    for (time, name) in times.iter().rev().take(3) {
        println!("| {name} | {time:.2?} |");
    }
}
