//! Reference values, and small helpers for every test.

use std::process::{Command, Output};

use serde_json::Value;
use simple_simon::rules::{Board, Deal, Move};

pub fn deal(number: u32) -> Board {
    Board::deal(Deal::new(number).unwrap())
}

/// A board from columns separated by `/`; the columns not given are empty.
pub fn board(columns: &str) -> Board {
    let mut lines: Vec<&str> = columns.split('/').collect();
    lines.resize(10, "");
    let text: String = lines.iter().map(|line| format!(": {line}\n")).collect();
    text.parse().unwrap()
}

/// The 68 moves that win deal 1.
pub fn win_of_deal_1() -> Vec<Move> {
    let step = |line: &str| {
        let numbers: Vec<usize> = line.split(' ').map(|n| n.parse().unwrap()).collect();
        Move::new(numbers[0] - 1, numbers[1] - 1, numbers[2])
    };
    include_str!("../fixtures/win-deal-1.txt")
        .lines()
        .map(step)
        .collect()
}

/// For each of those moves, the moves left after it and its cost.
pub fn review_of_deal_1() -> Vec<(usize, usize)> {
    let rows = include_str!("../fixtures/review-deal-1.tsv")
        .lines()
        .skip(1);
    rows.map(|row| {
        let fields: Vec<usize> = row.split('\t').map(|n| n.parse().unwrap()).collect();
        (fields[3], fields[4])
    })
    .collect()
}

/// A game of deal 2, and which of its moves lost it, counted from 1.
pub fn loss_of_deal_2() -> (Vec<Move>, usize) {
    let moves = [
        (5, 3, 1),
        (5, 2, 1),
        (2, 5, 1),
        (8, 9, 1),
        (8, 7, 1),
        (2, 8, 1),
        (5, 8, 1),
        (7, 5, 1),
        (1, 8, 1),
    ];
    let step = |(from, to, cards)| Move::new(from, to, cards);
    (moves.map(step).to_vec(), 6)
}

/// The board after some legal moves.
pub fn after(start: &Board, moves: &[Move]) -> Board {
    let mut board = start.clone();
    moves.iter().for_each(|&step| board.play(step).unwrap());
    board
}

/// The deals up to 200 for which the reference has the length of a shortest win, and that length.
pub fn shortest_wins() -> impl Iterator<Item = (u32, usize)> {
    let rows = include_str!("../fixtures/shortest.tsv").lines();
    rows.filter_map(|row| {
        let (number, moves) = row.strip_suffix("\texact")?.split_once('\t')?;
        Some((number.parse().unwrap(), moves.parse().unwrap()))
    })
}

/// Deals 1 to 1000: number, verdict and, if unwinnable, how many positions can be reached.
pub fn verdicts() -> impl Iterator<Item = (u32, &'static str, Option<usize>)> {
    let rows = include_str!("../fixtures/verdicts.tsv").lines().skip(1);
    rows.map(|row| {
        let fields: Vec<&str> = row.split('\t').collect();
        (
            fields[0].parse().unwrap(),
            fields[1],
            fields[2].parse().ok(),
        )
    })
}

/// The real binary, with no display.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_simple-simon"));
    for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(display);
    }
    command
}

pub fn run(arguments: &[&str]) -> Output {
    command().args(arguments).output().unwrap()
}

pub fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

/// Each line of some output, as JSON.
pub fn objects(stdout: &[u8]) -> Vec<Value> {
    let object = |line| serde_json::from_str(line).unwrap();
    text(stdout).lines().map(object).collect()
}

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
