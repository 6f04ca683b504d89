//! `simple-simon puzzle`.

use std::io::{self, Write};

use serde::Serialize;

use super::{
    CliError,
    wording::{from_one, play_and_describe},
};
use crate::{
    puzzles::{Goal, Level, Puzzle},
    rules::{Board, Move},
};

#[derive(clap::Args)]
#[group(id = "puzzling")]
pub(super) struct Arguments {
    /// The puzzle, from 1
    #[arg(value_name = "N", allow_negative_numbers = true, value_parser = numbered)]
    puzzle: Box<Puzzle>,
    /// Also print a shortest way to the goal
    #[arg(long)]
    answer: bool,
    /// Print one JSON object, with the answer
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct PuzzleJson<'a> {
    puzzle: u32,
    board: &'a Board,
    goal: Goal,
    moves: Vec<Move>,
    level: Level,
}

fn numbered(text: &str) -> Result<Box<Puzzle>, String> {
    let puzzle = text.trim().parse().ok().and_then(Puzzle::numbered);
    let count = Puzzle::count();
    puzzle
        .map(Box::new)
        .ok_or_else(|| format!("there is no such puzzle: puzzles run from 1 to {count}"))
}

pub(super) fn run(arguments: Arguments) -> Result<(), CliError> {
    let puzzle = &arguments.puzzle;
    let text = if arguments.json {
        json(puzzle)
    } else if arguments.answer {
        question(puzzle) + &answer(puzzle)
    } else {
        question(puzzle)
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// Board text with a comment, so that whatever reads boards reads this too.
fn question(puzzle: &Puzzle) -> String {
    let has_room = puzzle.board.columns().iter().any(Vec::is_empty);
    let task = match puzzle.goal {
        Goal::Suit => "send a suit home",
        Goal::Column if has_room => "have one more empty column",
        Goal::Column => "clear a column",
    };
    let (number, level, moves) = (puzzle.number, puzzle.level.name(), puzzle.moves.len());
    let board = &puzzle.board;
    format!("# Puzzle {number}, {level}: {task} in {moves} moves\n{board}")
}

fn answer(puzzle: &Puzzle) -> String {
    let mut board = puzzle.board.clone();
    let line =
        |(number, &step)| format!("# {number:>2}. {}\n", play_and_describe(&mut board, step));
    (1..).zip(&puzzle.moves).map(line).collect()
}

fn json(puzzle: &Puzzle) -> String {
    let json = PuzzleJson {
        puzzle: puzzle.number,
        board: &puzzle.board,
        goal: puzzle.goal,
        moves: puzzle.moves.iter().copied().map(from_one).collect(),
        level: puzzle.level,
    };
    serde_json::to_string(&json).expect("numbers and names are always JSON") + "\n"
}
