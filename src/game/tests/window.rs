//! The real binary in a real window, under Xvfb. `scripts/test` installs what these need.

use std::{
    env,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    game::tests::prelude::*,
    platform::desktop::storage::FolderStorage,
    profile::Profile,
    rules::{Board, Deal},
};

/// A child that does not outlive its test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    data: TempDir,
    _server: Process,
}

/// `cargo test` builds it beside the folder of test binaries.
fn binary() -> PathBuf {
    let tests = env::current_exe().unwrap();
    tests.ancestors().nth(2).unwrap().join("simple-simon")
}

/// Drawing in software on a busy machine is slow, so the limit is only for a hang.
#[track_caller]
fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(
            start.elapsed() < Duration::from_secs(120),
            "waited in vain for {what}"
        );
        thread::sleep(Duration::from_millis(30));
    }
}

impl Desktop {
    fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]);
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(server.expect("Xvfb must be installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        let data = TempDir::new().unwrap();
        let whole_screen = r#"{"version": 1, "size": [1280, 720]}"#;
        std::fs::write(data.path().join("window.json"), whole_screen).unwrap();
        Self {
            display: format!(":{}", number.trim()),
            data,
            _server: server,
        }
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        command
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .current_dir(self.data.path());
        command
    }

    fn run(&self, line: &str) -> String {
        let mut words = line.split_whitespace();
        let output = self
            .command(words.next().unwrap())
            .args(words)
            .output()
            .unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// How much of the screen is as white as a card.
    fn card_share(&self) -> f32 {
        self.card_share_in("100%x100%")
    }

    fn card_share_in(&self, crop: &str) -> f32 {
        let share = self.run(&format!(
            "convert x:root -crop {crop}+0+0 -colorspace Gray -threshold 85% -format %[fx:mean] info:"
        ));
        share.trim().parse().unwrap()
    }

    fn start_game(&self, arguments: &[&str]) -> Process {
        wait_until("an empty screen", || self.card_share() < 0.01);
        let mut game = self.command(binary());
        let mut game = Process(
            game.args(["--lang", "en", "--data-dir", "."])
                .args(arguments)
                .spawn()
                .unwrap(),
        );
        wait_until("cards on the screen", || {
            assert_eq!(game.0.try_wait().unwrap(), None, "the game ended");
            self.card_share() > 0.03
        });
        self.run("xdotool search --name Simple.Simon windowfocus --sync");
        game
    }

    fn statistics(&self) -> Value {
        let mut stats = self.command(binary());
        let output = stats
            .args(["stats", "--json", "--data-dir", "."])
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// How far the one game has come, by its files.
    fn moves_saved(&self) -> usize {
        let statistics = self.statistics();
        let moves = statistics["recent"][0]["moves"].as_u64();
        moves
            .or(statistics["unfinished"][0]["moves"].as_u64())
            .unwrap() as usize
    }
}

#[test]
#[ignore = "opens a window"]
fn deal_1_is_won_by_real_mouse_drags() {
    let desktop = Desktop::new();
    let _game = desktop.start_game(&["--deal", "1"]);
    // The same game with no window says where the cards are.
    let mut twin = Rig::deal(1);
    for (made, step) in win_of_deal_1().into_iter().enumerate() {
        let (from, to) = twin.way_of(step);
        let [from, halfway, to] = [from, from.midpoint(to), to].map(|point| {
            let point = (point + Vec2::Y * 6.0).as_ivec2();
            format!("mousemove {} {}", point.x, point.y)
        });
        desktop.run(&format!(
            "xdotool {from} mousedown 1 {halfway} {to} mouseup 1"
        ));
        wait_until(&format!("move {}", made + 1), || {
            desktop.moves_saved() == made + 1
        });
        twin.drag(step);
        twin.settle();
    }
    assert_eq!(desktop.statistics()["won"], 1);
}

#[test]
#[ignore = "opens a window"]
fn kills_at_random_moments_lose_no_saved_move_and_count_the_win_once() {
    let desktop = Desktop::new();
    let mut random = SmallRng::seed_from_u64(1);
    let mut board = Board::deal(Deal::FIRST);
    let keys = win_of_deal_1().into_iter().map(|step| {
        let keys = keys_for(&board, step)
            .chars()
            .map(|key| format!(" {key}"))
            .collect::<String>();
        board.play(step).unwrap();
        keys.replace('↓', "Down")
    });
    let keys: Vec<String> = keys.collect();

    // A branch and a bookmark, which every kill must leave in place.
    let first = Board::deal(Deal::FIRST);
    let other = first.legal_moves().find(|&step| step != win_of_deal_1()[0]);
    let detour: String = (keys_for(&first, other.unwrap()).chars())
        .map(|key| format!(" {key}"))
        .collect();
    let mut keys = keys;
    keys[0] = format!("{} b z{}", detour.replace('↓', "Down"), keys[0]);

    let (mut made, mut arguments) = (0, &["--deal", "1"][..]);
    while made < keys.len() {
        let game = desktop.start_game(arguments);
        assert_eq!(desktop.moves_saved(), made);
        let sent = keys.len().min(made + 16);
        desktop.run(&format!(
            "xdotool key --delay 2{}",
            keys[made..sent].concat()
        ));
        let seen = sent.min(made + random.random_range(4..12));
        wait_until("moves to be made", || desktop.moves_saved() >= seen);
        thread::sleep(Duration::from_micros(random.random_range(0..150_000)));
        drop(game);
        (made, arguments) = (desktop.moves_saved(), &[]);
        assert!(
            (seen..=sent).contains(&made),
            "{made} moves were kept of {seen} to {sent}"
        );
    }
    let _game = desktop.start_game(&[]);
    let statistics = desktop.statistics();
    assert_eq!(
        (&statistics["played"], &statistics["won"]),
        (&1.into(), &1.into())
    );
    let mut profile = Profile::open(Box::new(FolderStorage::new(desktop.data.path().into())));
    let id = profile.statistics().recent()[0].id;
    let timeline = profile.finished(id).unwrap().history;
    assert_eq!(
        (timeline.branches().len(), timeline.bookmarks().len()),
        (1, 1)
    );
}

#[test]
#[ignore = "opens a window"]
fn ctrl_c_ends_a_sleeping_game_with_its_moves_saved() {
    let desktop = Desktop::new();
    let mut game = desktop.start_game(&["--deal", "1"]);
    // The menu stops the clock, so that nothing else wakes the game.
    desktop.run("xdotool key 8 6 m");
    wait_until("the menu", || desktop.card_share_in("20%x100%") < 0.01);
    thread::sleep(Duration::from_secs(2));
    let interrupt = format!("kill -INT {}", game.0.id());
    desktop
        .command("sh")
        .args(["-c", &interrupt])
        .status()
        .unwrap();
    wait_until("the exit", || game.0.try_wait().unwrap().is_some());
    assert_eq!(
        (game.0.wait().unwrap().code(), desktop.moves_saved()),
        (Some(130), 1)
    );
}

#[test]
#[ignore = "opens a window"]
fn a_missing_display_or_driver_gets_advice_and_no_backtrace() {
    let desktop = Desktop::new();
    let cases = [
        ("DISPLAY", "", "no display"),
        ("VK_ICD_FILENAMES", "none.json", "no graphics driver"),
    ];
    for (variable, value, advice) in cases {
        let mut game = desktop.command(binary());
        let output = game
            .args(["--data-dir", "."])
            .env(variable, value)
            .env("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json")
            .env("DBUS_SESSION_BUS_ADDRESS", "unix:path=none")
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            said.contains(advice) && !said.contains("panicked"),
            "{said}"
        );
        assert_eq!(output.status.code(), Some(1));
    }
}
