//! `simple-simon review`.

mod annotation;
mod json;
mod move_file;

use std::{
    io::{self, Write},
    path::PathBuf,
};

use indicatif::ProgressBar;

use super::{Failure, board_file, input};
use crate::{
    rules::{Board, Deal, Move},
    solver::{self, Budget, Outlook},
};

/// About a minute and a half, which few games need a tenth of.
const BUDGET: Budget = Budget::positions(300_000_000);

#[derive(clap::Args)]
#[group(id = "reviewing")]
pub(super) struct Arguments {
    #[command(flatten)]
    start: Start,
    /// A file with a move a line as `from to cards`, such as `8 6 1`, or - for standard input
    moves: PathBuf,
    /// Print one JSON object for each move
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Start {
    /// The game is of this deal, 1 to 2147483647
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    deal: Option<Deal>,
    /// The game starts from the board in this file
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
}

/// A game that has been reviewed.
struct Game {
    deal: Option<Deal>,
    start: Board,
    moves: Vec<Move>,
    /// Of the start, and of the position after each move.
    outlooks: Vec<Outlook>,
}

impl Game {
    /// Each move, with the outlooks before and after it.
    fn turns(&self) -> impl Iterator<Item = (Move, &Outlook, &Outlook)> {
        let turns = self.moves.iter().zip(self.outlooks.windows(2));
        turns.map(|(&step, pair)| (step, &pair[0], &pair[1]))
    }
}

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    let Start { deal, board } = arguments.start;
    let start = match (deal, board) {
        (Some(deal), _) => Board::deal(deal),
        (_, Some(file)) if file == *"-" && arguments.moves == *"-" => {
            let cause = "the board and the moves cannot both come from standard input";
            return Err(Failure::Input(cause.into()));
        }
        (_, Some(file)) => board_file::read(&file)?,
        _ => return Err(Failure::Input("name a deal or a board".into())),
    };
    let parse = |bytes: &[u8]| move_file::parse(bytes, &start);
    let moves = input::read(&arguments.moves, move_file::MOST_BYTES, parse)?;
    let review = solver::review(&start, &moves, BUDGET, &|| false)
        .map_err(|error| Failure::Input(error.to_string()))?;
    // It shows only if standard error is a terminal, and clears itself.
    let bar = ProgressBar::new(moves.len() as u64 + 1);
    let mut outlooks: Vec<Outlook> = bar.wrap_iter(review).map(|judged| judged.outlook).collect();
    outlooks.reverse();
    let game = Game {
        deal,
        start,
        moves,
        outlooks,
    };
    let text = if arguments.json {
        json::lines(&game)
    } else {
        annotation::annotated(&game)
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
