//! The real window's start time and idle cost. `scripts/bench-window` sets up its desktop.

mod program;
mod screen;

use std::{
    env, fs,
    path::PathBuf,
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use program::{Idling, PATIENCE, Program, Work};
use screen::Screen;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const GAME: &str = env!("CARGO_BIN_EXE_simple-simon");
const STARTS: usize = 9;
const IDLE: Duration = Duration::from_secs(30);

fn main() -> Result<()> {
    let parts: Vec<String> = env::args().skip(1).filter(|it| it != "--bench").collect();
    let folder = env::var_os("BENCH_FOLDER").ok_or("run this through scripts/bench-window")?;
    let folder = PathBuf::from(folder);
    let screen = Screen::open(&folder.join("Xvfb_screen0"))?;
    let desktop = Desktop { folder, screen };
    for part in parts {
        println!("\n{part}, at load {}", load()?);
        match part.as_str() {
            "start" => start(&desktop)?,
            "idle" => idle(&desktop)?,
            _ => return Err(format!("{part} is not start or idle").into()),
        }
    }
    Ok(())
}

struct Desktop {
    folder: PathBuf,
    screen: Screen,
}

impl Desktop {
    /// A new player's game.
    fn game(&self) -> Result<Command> {
        let data = self.folder.join("player");
        if data.exists() {
            fs::remove_dir_all(&data)?;
        }
        // Or it would leave a margin, and have less to draw than the others.
        fs::create_dir(&data)?;
        fs::write(
            data.join("window.json"),
            r#"{"version": 1, "size": [1280, 720]}"#,
        )?;
        let mut command = Command::new(GAME);
        command.arg("--data-dir").arg(data);
        Ok(command)
    }

    /// Gives the program once it shows cards, and how many seconds that took.
    fn open(&self, command: &mut Command) -> Result<(Program, f64)> {
        self.wait_for_cards(false)?;
        let start = Instant::now();
        let program = Program::start(command)?;
        self.wait_for_cards(true)?;
        Ok((program, start.elapsed().as_secs_f64()))
    }

    fn open_deal_1(&self) -> Result<Program> {
        let (mut game, _) = self.open(self.game()?.args(["--deal", "1"]))?;
        game.wait_until_asleep()?;
        Ok(game)
    }

    fn wait_for_cards(&self, wanted: bool) -> Result<()> {
        let start = Instant::now();
        while self.screen.shows_cards()? != wanted {
            if start.elapsed() > PATIENCE {
                return Err(
                    format!("the cards never {}", if wanted { "come" } else { "go" }).into(),
                );
            }
            sleep(Duration::from_millis(5));
        }
        Ok(())
    }

    /// Makes the first move of deal 1, which starts the clock.
    fn begin(&self) -> Result<()> {
        output(Command::new("xdotool").args(["key", "8", "6"]))?;
        // By then the cards have landed, and the sound device is closed again.
        sleep(Duration::from_secs(15));
        self.expect_moves(1)
    }

    fn expect_moves(&self, moves: u64) -> Result<()> {
        let mut stats = Command::new(GAME);
        stats.args(["stats", "--json", "--data-dir"]);
        let stats = output(stats.arg(self.folder.join("player")))?;
        if serde_json::from_slice::<serde_json::Value>(&stats)?["unfinished"][0]["moves"] != moves {
            return Err("the game did not take every move".into());
        }
        Ok(())
    }
}

fn kpatience() -> Command {
    let mut command = Command::new("kpat");
    command.args(["--gametype", "simplesimon", "--qwindowgeometry", "1280x720"]);
    command
}

fn start(desktop: &Desktop) -> Result<()> {
    let mut runs: [Vec<(f64, Work)>; 2] = Default::default();
    // By turns, so that both meet the same load.
    for round in 0..=STARTS {
        for (runs, mut command) in runs.iter_mut().zip([desktop.game()?, kpatience()]) {
            let (mut program, seconds) = desktop.open(&mut command)?;
            runs.push((seconds, program.work()?));
            if round == 0 {
                // It fills its caches meanwhile.
                program.wait_until_asleep()?;
            }
        }
    }
    println!("  ms to first cards   first  median  fastest  slowest  CPU: drawing  other");
    let mut medians = Vec::new();
    for (name, runs) in ["Simple Simon", "KPatience"].into_iter().zip(&mut runs) {
        let (first, _) = runs.remove(0);
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (median, work) = runs[STARTS / 2];
        let [fastest, slowest] = [runs[0].0, runs[STARTS - 1].0];
        let [a, b, c, d, e, f] =
            [first, median, fastest, slowest, work.drawing, work.other].map(|it| it * 1e3);
        println!("  {name:<18}{a:>7.0}{b:>8.0}{c:>9.0}{d:>9.0}{e:>14.0}{f:>7.0}");
        medians.push(median);
    }
    judge("no slower than KPatience", medians[0] <= medians[1]);
    Ok(())
}

fn idle(desktop: &Desktop) -> Result<()> {
    let percent = |seconds: f64| 100.0 * seconds / IDLE.as_secs_f64();
    let watch = |name: &str, program: &mut Program| -> Result<Idling> {
        let idling = program.watch(IDLE)?;
        let (drawing, other) = (percent(idling.work.drawing), percent(idling.work.other));
        println!(
            "  {name:<32}{:>9}{drawing:>22.2}{other:>7.2}",
            idling.wake_ups
        );
        Ok(idling)
    };
    println!("  over {IDLE:<27?} wake-ups  % of a core: drawing  other");
    let mut game = desktop.open_deal_1()?;
    let untouched = watch("before the first move", &mut game)?;
    desktop.begin()?;
    let playing = watch("game in progress", &mut game)?;
    output(Command::new("xdotool").args(["getactivewindow", "windowminimize"]))?;
    desktop.wait_for_cards(false)?;
    game.wait_until_asleep()?;
    let hidden = watch("game in progress, minimised", &mut game)?;
    drop(game);

    let (mut peer, _) = desktop.open(&mut kpatience())?;
    peer.wait_until_asleep()?;
    watch("KPatience, before the first move", &mut peer)?;

    let untouched = percent(untouched.work.drawing + untouched.work.other);
    judge("under 1% before the first move", untouched < 1.0);
    judge(
        "at most one wake-up a second",
        u64::from(playing.wake_ups) <= IDLE.as_secs(),
    );
    judge("no wake-up when hidden", hidden.wake_ups == 0);
    Ok(())
}

fn judge(target: &str, met: bool) {
    println!("  {}: {target}", if met { "met" } else { "MISSED" });
}

fn load() -> Result<String> {
    let averages = fs::read_to_string("/proc/loadavg")?;
    Ok(averages.split(' ').next().unwrap_or_default().to_owned())
}

fn output(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output()?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(output.stdout)
}
