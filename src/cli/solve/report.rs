//! One board's result, for people and as JSON.

use std::time::Duration;

use serde::Serialize;

use crate::{
    rules::{Board, Card, Deal, Difficulty, Move, Suit},
    solver::{Solution, Verdict},
};

pub(super) struct Report {
    pub deal: Option<Deal>,
    pub board: Board,
    pub solution: Solution,
    pub difficulty: Option<Difficulty>,
    pub time: Duration,
}

#[derive(Serialize)]
struct Json {
    deal: Option<Deal>,
    verdict: &'static str,
    /// Columns count from 1.
    moves: Vec<Move>,
    positions: u64,
    millis: f64,
    difficulty: Option<Difficulty>,
}

impl Report {
    pub(super) fn json(&self) -> String {
        let from_one = |step: &Move| Move::new(step.from + 1, step.to + 1, step.cards);
        let json = Json {
            deal: self.deal,
            verdict: match self.solution.verdict {
                Verdict::Winnable(_) => "winnable",
                Verdict::Unwinnable => "unwinnable",
                Verdict::Undecided => "undecided",
            },
            moves: self.line().iter().map(from_one).collect(),
            positions: self.solution.positions,
            millis: self.time.as_micros() as f64 / 1000.0,
            difficulty: self.difficulty,
        };
        serde_json::to_string(&json).expect("numbers and names are always JSON") + "\n"
    }

    pub(super) fn readable(&self) -> String {
        let subject = self
            .deal
            .map_or("The board".into(), |deal| format!("Deal {deal}"));
        let verdict = match &self.solution.verdict {
            Verdict::Winnable(line) if line.is_empty() => "already won".into(),
            Verdict::Winnable(line) => {
                let grade = self.difficulty.map_or("", |difficulty| match difficulty {
                    Difficulty::Easy => " (easy)",
                    Difficulty::Medium => " (medium)",
                    Difficulty::Hard => " (hard)",
                });
                format!("winnable in {}{grade}", count(line.len() as u64, "move"))
            }
            Verdict::Unwinnable => "unwinnable: no series of moves wins".into(),
            Verdict::Undecided => {
                "undecided: the search reached its limit of time or memory".into()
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
        match &self.solution.verdict {
            Verdict::Winnable(line) => line,
            Verdict::Unwinnable | Verdict::Undecided => &[],
        }
    }
}

/// `3 moves`, and `1 move`.
pub(super) fn count(number: u64, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

fn play_and_describe(board: &mut Board, step: Move) -> String {
    let source = board.column(step.from);
    let cards = match &source[source.len() - step.cards..] {
        [highest, .., lowest] => format!("{highest}-{lowest}"),
        single => single.iter().map(Card::to_string).collect(),
    };
    let (from, to) = (step.from + 1, step.to + 1);
    let mut text = match board.column(step.to).last() {
        Some(parent) => format!("{cards:<5} from column {from:>2} onto {parent} in column {to}"),
        None => format!("{cards:<5} from column {from:>2} to empty column {to}"),
    };
    let was_finished = Suit::ALL.map(|suit| board.is_finished(suit));
    board.play(step).expect("the solver's lines are legal");
    for (suit, was_finished) in Suit::ALL.into_iter().zip(was_finished) {
        if board.is_finished(suit) && !was_finished {
            let name = ["clubs", "diamonds", "hearts", "spades"][suit as usize];
            text += &format!(", finishing {name}");
        }
    }
    text
}
