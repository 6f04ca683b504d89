//! `simple-simon review`.

mod annotation;
mod fc_solve;
mod json;
mod moments;
mod move_file;
mod subject;

use std::{
    io::{self, Write},
    path::PathBuf,
};

use indicatif::ProgressBar;

use super::CliError;
use crate::{
    coach::{Moment, Report},
    rules::{Board, DealName, Move},
    sharing::Shared,
    solver::{self, Budget, Outlook},
    words::Words,
};

/// The budget for a review: about a minute and a half. Few games need a tenth of it.
const BUDGET: Budget = Budget::positions(300_000_000);

#[derive(clap::Args)]
#[group(id = "reviewing")]
pub(super) struct Arguments {
    #[command(flatten)]
    start: subject::StartArguments,
    /// A file with a move a line as `from to cards`, such as `8 6 1`, with a game as Share
    /// copies it, or with the output of `fc-solve -g simple_simon`; - for standard input
    moves: PathBuf,
    /// Print one JSON object for each move
    #[arg(long)]
    json: bool,
}

/// A game that has been reviewed.
struct ReviewedGame {
    deal: Option<DealName>,
    start: Board,
    moves: Vec<Move>,
    /// The outlook of the start, and of the position after each move.
    outlooks: Vec<Outlook>,
    report: Report,
    words: Words,
}

impl ReviewedGame {
    /// Each move, with the outlooks before and after it.
    fn turns(&self) -> impl Iterator<Item = (Move, &Outlook, &Outlook)> {
        let turns = self.moves.iter().zip(self.outlooks.windows(2));
        turns.map(|(&step, pair)| (step, &pair[0], &pair[1]))
    }

    /// The key moment after this many moves, if there is one, and the board before its move.
    fn moment(&self, at: usize) -> Option<(&Moment, Board)> {
        let moment = self.report.moments.iter().find(|moment| moment.at == at)?;
        let mut board = self.start.clone();
        let mut earlier = self.moves[..at].iter();
        earlier.try_for_each(|&step| board.play(step)).ok()?;
        Some((moment, board))
    }
}

pub(super) fn run(arguments: Arguments) -> Result<(), CliError> {
    let Shared { deal, start, moves } = subject::read(arguments.start, &arguments.moves)?;
    let review = solver::review(&start, &moves, BUDGET, &|| false)
        .map_err(|error| CliError::Input(error.to_string()))?;
    // The bar shows only if standard error is a terminal, and clears itself.
    let bar = ProgressBar::new(moves.len() as u64 + 1);
    let mut outlooks: Vec<Outlook> = bar.wrap_iter(review).map(|judged| judged.outlook).collect();
    outlooks.reverse();
    let game = ReviewedGame {
        report: Report::new(&start, &moves, &outlooks, &|| false).expect("the moves were checked"),
        words: Words::english(),
        deal,
        start,
        moves,
        outlooks,
    };
    let text = if arguments.json {
        json::lines(&game)
    } else {
        moments::text(&game) + &annotation::annotated(&game)
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
