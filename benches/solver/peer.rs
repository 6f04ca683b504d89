//! Freecell Solver on the same boards.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use simple_simon::rules::{Board, Deal};

use super::{Result, mean, usage};

const ONE_SECOND_OF_FC_SOLVE: &str = "ulimit -t 1; exec fc-solve -g simple_simon -l tlm -m";
/// It has no move, so solving it costs only the start of the process.
const STUCK_DEAL: &str = "46";

pub struct Pass {
    /// For each board, the single moves of its win.
    pub win_lengths: Vec<Option<usize>>,
    /// CPU seconds, less `start_up`.
    pub time: f64,
    start_up: f64,
}

impl Pass {
    /// Nothing if `fc-solve` is not installed.
    pub fn new(boards: &[Board]) -> Result<Option<Self>> {
        if Command::new("fc-solve").arg("--version").output().is_err() {
            return Ok(None);
        }
        let stuck = Board::deal(STUCK_DEAL.parse::<Deal>()?);
        let before = usage::children_time()?;
        boards.iter().try_for_each(|_| run(&stuck).map(drop))?;
        let between = usage::children_time()?;
        let win_length = |board| {
            let output = run(board)?;
            let won = output.contains("This game is solveable.");
            won.then(|| single_moves(board, &output)).transpose()
        };
        let win_lengths = boards.iter().map(win_length).collect::<Result<_>>()?;
        let start_up = between - before;
        Ok(Some(Self {
            win_lengths,
            time: usage::children_time()? - between - start_up,
            start_up,
        }))
    }

    pub fn describe(&self) {
        let lengths: Vec<usize> = self.win_lengths.iter().flatten().copied().collect();
        println!(
            "fc-solve, 1 s: {} won in {:.1} moves; {:.2} s in all, and {:.2} s to start",
            lengths.len(),
            mean(&lengths),
            self.time,
            self.start_up,
        );
    }
}

fn run(board: &Board) -> Result<String> {
    let mut child = Command::new("sh")
        .args(["-c", ONE_SECOND_OF_FC_SOLVE])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    write!(child.stdin.take().ok_or("no pipe")?, "{board}")?;
    Ok(String::from_utf8(child.wait_with_output()?.stdout)?)
}

/// Replays a win, in which one printed move may take a sequence through empty columns.
fn single_moves(board: &Board, output: &str) -> Result<usize> {
    let mut columns = board.columns().clone();
    let mut moves = 0;
    for line in output.lines().filter(|line| line.starts_with("Move ")) {
        let numbers: Vec<usize> = line.split(' ').filter_map(|w| w.parse().ok()).collect();
        match numbers[..] {
            [cards, from, to] => {
                let spare = (columns.iter().enumerate())
                    .filter(|(column, cards)| *column != to && cards.is_empty())
                    .count();
                let sequence = columns[from].split_off(columns[from].len() - cards);
                let runs = sequence.chunk_by(|&under, card| card.continues(under));
                moves += moves_for_runs(runs.count(), spare)
                    .ok_or_else(|| format!("fc-solve has no room for {line:?} in\n{board}"))?;
                columns[to].extend(sequence);
            }
            // A finished suit leaves by itself in our rules, so that is no move.
            [from] => columns[from].truncate(columns[from].len() - 13),
            _ => return Err(format!("fc-solve printed {line:?}").into()),
        }
    }
    Ok(moves)
}

/// The fewest moves that take a sequence elsewhere: some of its runs wait in a spare column.
fn moves_for_runs(runs: usize, spare: usize) -> Option<usize> {
    if runs == 1 {
        return Some(1);
    }
    let others = spare.checked_sub(1)?;
    let with_waiting = |waiting| {
        Some(2 * moves_for_runs(waiting, others)? + moves_for_runs(runs - waiting, others)?)
    };
    (1..runs).filter_map(with_waiting).min()
}
