//! The command line.

mod board_file;
mod data_dir;
mod error;
mod input;
mod play;
mod puzzle;
mod review;
mod solve;
mod stats;
mod theme;
mod transfer;
mod wording;

use std::{io::Write, process::ExitCode};

use clap::{Parser, Subcommand};

use crate::rules::DealName;
use error::CliError;

/// Simple Simon solitaire. With no subcommand, opens the game.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(flatten)]
    play: play::Arguments,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print a deal's board, in Freecell Solver's format
    Deal {
        /// The deal, 1 to 2147483647, or a PySolFC game such as pysol2400240
        #[arg(value_name = "N", allow_negative_numbers = true)]
        deal: DealName,
    },
    /// Find out whether a deal or a board can be won, and how
    Solve(solve::Arguments),
    /// Judge each move of a game against a shortest win
    Review(review::Arguments),
    /// Print a puzzle: a board, a goal and the fewest moves that reach it
    Puzzle(puzzle::Arguments),
    /// List, check or start a deck of card art
    Theme(theme::Arguments),
    /// Print your statistics and unfinished games
    Stats(stats::Arguments),
    /// Write your games, statistics and settings to one file
    Export(transfer::Arguments),
    /// Replace your games, statistics and settings with an export, keeping a backup
    Import(transfer::Arguments),
}

/// Does what the process's arguments ask, and gives its exit status.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    crate::platform::desktop::console::join();
    let arguments = CommandLine::try_parse().unwrap_or_else(|error| {
        #[cfg(windows)]
        crate::platform::desktop::console::show_if_unseen(&error.to_string());
        error.exit()
    });
    let done = match arguments.command {
        None => play::run(arguments.play),
        Some(Command::Deal { deal }) => print_deal(deal),
        Some(Command::Solve(arguments)) => solve::run(arguments),
        Some(Command::Review(arguments)) => review::run(arguments),
        Some(Command::Puzzle(arguments)) => puzzle::run(arguments),
        Some(Command::Theme(arguments)) => theme::run(arguments),
        Some(Command::Stats(arguments)) => stats::run(arguments),
        Some(Command::Export(arguments)) => transfer::export(arguments),
        Some(Command::Import(arguments)) => transfer::import(arguments),
    };
    done.map_or_else(CliError::report, |()| ExitCode::SUCCESS)
}

fn print_deal(deal: DealName) -> Result<(), CliError> {
    Ok(write!(std::io::stdout(), "{}", deal.board())?)
}
