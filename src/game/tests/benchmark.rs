//! The game's own work and memory, with no drawing. `scripts/bench` runs these in a release build.

use std::{
    fs,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use tempfile::TempDir;

use super::rig::{FRAME, Rig, win_of_deal_1};
use crate::{
    game::{
        Start, Wishes,
        actions::Action,
        preferences::Setting,
        table::{Deck, Layout},
    },
    platform::desktop::{host::DesktopHost, storage::FolderStorage},
    rules::Deal,
};

const GAMES_TIMED: usize = 10;

fn rig_on_disk(data: &TempDir, real_host: bool) -> Rig {
    let wishes = Wishes {
        start: Start::Deal(Deal::FIRST),
        ..default()
    };
    let storage = Box::new(FolderStorage::new(data.path().into()));
    let host = real_host.then(|| Arc::new(DesktopHost::new(data.path())) as _);
    let mut rig = Rig::launch(wishes, storage, host);
    rig.resize(1920.0, 1080.0, 1.0);
    while !rig.app.world().contains_resource::<Layout>() {
        rig.frame();
    }
    rig.settle();
    rig
}

fn act(rig: &mut Rig, action: Action) {
    rig.app.world_mut().write_message(action);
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
        act(&mut rig, Action::PlayDeal(Deal::new(2).unwrap(), None));
        run_out(&mut rig, &mut deal);
        act(&mut rig, Action::PlayDeal(Deal::FIRST, None));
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
    println!("\n| | frames | median | 99th percentile | longest |\n|---|---|---|---|---|");
    for (name, mut times) in [
        ("deal", deal),
        ("drag and drop", drag),
        ("flight", flight),
        ("win", win),
    ] {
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
    println!("\n| games | deck switches | resident | entities | pictures |\n|---|---|---|---|---|");
    for game in 1..=1000 {
        if game % 10 == 0 {
            let theme = ["dark", "four-colour", "classic"][game / 10 % 3];
            act(&mut rig, Action::Set(Setting::Theme(theme.into())));
            while rig.get::<Deck>().theme != theme {
                rig.frame();
            }
        }
        // One game in ten is won; the rest are given up.
        rig.rush(if game % 10 == 5 { &line } else { &line[..5] });
        rig.settle();
        for action in [Action::NewGame(None), Action::PlayDeal(Deal::FIRST, None)] {
            act(&mut rig, action);
            rig.frame();
        }
        rig.settle();
        if game == 30 || game % 250 == 0 {
            let (entities, pictures) = (rig.entities(), rig.get::<Assets<Image>>().len());
            println!(
                "| {game} | {} | {:.1} MB | {entities} | {pictures} |",
                game / 10,
                resident_megabytes()
            );
        }
    }
    assert_eq!((rig.tally().played, rig.tally().won), (1000, 100));
}

#[test]
#[ignore = "a benchmark"]
fn time_to_switch_decks() {
    let data = TempDir::new().unwrap();
    let mut rig = rig_on_disk(&data, true);
    let mut times = [
        ("dark", vec![]),
        ("four-colour", vec![]),
        ("classic", vec![]),
    ];
    for _ in 0..9 {
        for (theme, times) in &mut times {
            let start = Instant::now();
            act(&mut rig, Action::Set(Setting::Theme(theme.to_owned())));
            while rig.get::<Deck>().theme != *theme {
                rig.frame();
                std::thread::sleep(Duration::from_millis(4));
            }
            times.push(start.elapsed());
        }
    }
    println!("\n| deck | median time until it is on the table at 1920×1080 |\n|---|---|");
    for (theme, mut times) in times {
        times.sort();
        println!("| {theme} | {} ms |", times[times.len() / 2].as_millis());
    }
}
