//! The `stats` subcommand.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use chrono::NaiveDate;
use serde::Serialize;

use super::{CliError, data_dir::DataDir};
use crate::{
    profile::{Game, GameResult, Help, Medal, Progress, Statistics, Tally},
    rules::{DealName, Difficulty},
};

const RECENT_SHOWN: usize = 10;

#[derive(clap::Args)]
#[group(id = "stats")]
pub(super) struct Arguments {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    data_dir: DataDir,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    all: Tally,
    by_difficulty: ByDifficulty,
    dailies_won: Vec<NaiveDate>,
    daily_streak: usize,
    best_daily_streak: usize,
    medals: BTreeMap<Medal, usize>,
    puzzles_solved: usize,
    recent: &'a [GameResult],
    unfinished: Vec<Unfinished>,
}

#[derive(Serialize)]
struct ByDifficulty {
    easy: Tally,
    medium: Tally,
    hard: Tally,
    ungraded: Tally,
}

#[derive(Serialize)]
struct Unfinished {
    deal: Option<DealName>,
    #[serde(skip)]
    daily: Option<NaiveDate>,
    moves: usize,
    seconds: u64,
}

pub(super) fn run(arguments: Arguments) -> Result<(), CliError> {
    let (games, statistics, progress) = arguments.data_dir.with_profile(|profile| {
        (
            profile.unfinished(),
            profile.statistics().clone(),
            profile.progress().clone(),
        )
    })?;
    let report = Report::new(&statistics, &progress, &games);
    let mut out = io::stdout().lock();
    if arguments.json {
        serde_json::to_writer(&mut out, &report).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        report.print(&mut out)?;
    }
    Ok(())
}

impl<'a> Report<'a> {
    fn new(statistics: &'a Statistics, progress: &Progress, games: &[Game]) -> Self {
        let unfinished = |game: &Game| Unfinished {
            deal: game.deal,
            daily: game.daily,
            moves: game.history.move_count(),
            seconds: game.elapsed.as_secs(),
        };
        Self {
            all: statistics.all(),
            by_difficulty: ByDifficulty {
                easy: statistics.by_difficulty(Some(Difficulty::Easy)),
                medium: statistics.by_difficulty(Some(Difficulty::Medium)),
                hard: statistics.by_difficulty(Some(Difficulty::Hard)),
                ungraded: statistics.by_difficulty(None),
            },
            dailies_won: statistics.dailies_won().collect(),
            daily_streak: statistics.daily_streak(chrono::Local::now().date_naive()),
            best_daily_streak: statistics.best_daily_streak(),
            medals: progress.medals(),
            puzzles_solved: progress.puzzles_solved().count(),
            recent: statistics.recent(),
            unfinished: games.iter().map(unfinished).collect(),
        }
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        if self.all.played == 0 {
            writeln!(out, "No games played yet.")?;
        } else {
            self.print_table(out)?;
            writeln!(out, "\nDaily deals won: {}", self.dailies_won.len())?;
            let [perfect, gold, silver, bronze] = Medal::ALL.map(|medal| self.medals[&medal]);
            writeln!(
                out,
                "Medals: {perfect} perfect, {gold} gold, {silver} silver, {bronze} bronze"
            )?;
        }
        if !self.recent.is_empty() {
            writeln!(out, "\nRecent games")?;
        }
        for record in self.recent.iter().take(RECENT_SHOWN) {
            let outcome = match (record.won, record.help) {
                (_, Help::Demonstration) => "demonstration",
                (true, Help::None) => "won",
                (true, Help::Hints) => "won with help",
                (false, _) => "lost",
            };
            let day = record.ended.with_timezone(&chrono::Local).date_naive();
            let game = describe(
                record.deal,
                record.daily,
                record.moves as usize,
                record.seconds.into(),
            );
            writeln!(out, "  {day}  {outcome:<13}  {game}")?;
        }
        if self.puzzles_solved > 0 {
            writeln!(out, "\nPuzzles solved: {}", self.puzzles_solved)?;
        }
        if !self.unfinished.is_empty() {
            writeln!(out, "\nUnfinished games")?;
        }
        for game in &self.unfinished {
            writeln!(
                out,
                "  {}",
                describe(game.deal, game.daily, game.moves, game.seconds)
            )?;
        }
        Ok(())
    }

    fn print_table(&self, out: &mut impl Write) -> io::Result<()> {
        let titles = [
            "Played",
            "   Won",
            "Win rate",
            "With help",
            "Streak",
            "Longest",
            "Best time",
            "Fewest",
        ];
        writeln!(out, "{:8}  {}", "", titles.join("  "))?;
        let by = &self.by_difficulty;
        for (name, tally) in [
            ("Easy", by.easy),
            ("Medium", by.medium),
            ("Hard", by.hard),
            ("Ungraded", by.ungraded),
            ("All", self.all),
        ] {
            let rate = (u64::from(tally.won) * 100).checked_div(tally.played.into());
            let cells = [
                Some(tally.played.to_string()),
                Some(tally.won.to_string()),
                rate.map(|rate| format!("{rate}%")),
                Some(tally.won_with_help.to_string()),
                Some(tally.streak.to_string()),
                Some(tally.best_streak.to_string()),
                tally.best_seconds.map(|seconds| clock(seconds.into())),
                tally.fewest_moves.map(|moves| moves.to_string()),
            ];
            write!(out, "{name:8}")?;
            for (cell, title) in cells.iter().zip(titles) {
                write!(out, "  {:>1$}", cell.as_deref().unwrap_or("-"), title.len())?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

fn describe(
    deal: Option<DealName>,
    daily: Option<NaiveDate>,
    moves: usize,
    seconds: u64,
) -> String {
    let name = deal.map_or("own board".into(), |deal| format!("deal {deal}"));
    let day = daily.map_or(String::new(), |day| format!(" (daily deal of {day})"));
    let plural = if moves == 1 { "" } else { "s" };
    format!("{name}, {moves} move{plural}, {}{day}", clock(seconds))
}

fn clock(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
