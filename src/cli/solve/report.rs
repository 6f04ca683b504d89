//! One board's result, for people and as JSON.

use std::time::Duration;

use serde::Serialize;

use crate::{
    cli::wording::{count, from_one, play_and_describe, verdict_name},
    rules::{Board, DealName, Difficulty, Move},
    solver::Verdict,
};

pub(super) struct SolveReport {
    pub deal: Option<DealName>,
    pub board: Board,
    pub verdict: Verdict,
    /// With `--shortest`, a number of moves that no win is shorter than.
    pub at_least: Option<usize>,
    pub positions: u64,
    pub difficulty: Option<Difficulty>,
    pub time: Duration,
}

#[derive(Serialize)]
struct SolveJson {
    deal: Option<DealName>,
    verdict: &'static str,
    /// Columns count from 1.
    moves: Vec<Move>,
    positions: u64,
    millis: f64,
    difficulty: Option<Difficulty>,
    #[serde(flatten)]
    proof: Option<Proof>,
}

#[derive(Serialize)]
struct Proof {
    at_least: Option<usize>,
    shortest: Option<bool>,
}

impl SolveReport {
    pub(super) fn json(&self) -> String {
        let line = self.verdict.line();
        let json = SolveJson {
            deal: self.deal,
            verdict: verdict_name(&self.verdict),
            moves: self.line().iter().copied().map(from_one).collect(),
            positions: self.positions,
            millis: self.time.as_micros() as f64 / 1000.0,
            difficulty: self.difficulty,
            proof: self.at_least.map(|at_least| Proof {
                at_least: line.map(|_| at_least),
                shortest: line.map(|line| line.len() == at_least),
            }),
        };
        serde_json::to_string(&json).expect("numbers and names are always JSON") + "\n"
    }

    pub(super) fn readable(&self) -> String {
        let subject = self
            .deal
            .map_or("The board".into(), |deal| format!("Deal {deal}"));
        let verdict = match &self.verdict {
            Verdict::Winnable(line) if line.is_empty() => "already won".into(),
            Verdict::Winnable(line) => {
                let grade = self.difficulty.map_or("", |difficulty| match difficulty {
                    Difficulty::Easy => " (easy)",
                    Difficulty::Medium => " (medium)",
                    Difficulty::Hard => " (hard)",
                });
                let proof = match self.at_least {
                    Some(least) if least == line.len() => ", and no win is shorter".into(),
                    Some(least) => format!("; a shortest win takes {least} to {}", line.len()),
                    None => String::new(),
                };
                format!(
                    "winnable in {}{grade}{proof}",
                    count(line.len() as u64, "move")
                )
            }
            Verdict::Unwinnable => "unwinnable: no series of moves wins".into(),
            Verdict::Undecided => {
                "undecided: the search reached its limit; a long --time-limit buys more".into()
            }
        };
        let mut text = format!("{subject} is {verdict}.\n");
        let mut board = self.board.clone();
        for (number, &step) in (1..).zip(self.line()) {
            text += &format!("{number:>4}. {}\n", play_and_describe(&mut board, step));
        }
        text
    }

    fn line(&self) -> &[Move] {
        self.verdict.line().unwrap_or_default()
    }
}
