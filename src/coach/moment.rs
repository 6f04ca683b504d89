//! The moves of a game that mattered most.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Play, Reason, Turn,
    reason::{Lesson, payoff},
};
use crate::{
    rules::{Board, Card, Move},
    solver::Verdict,
    words::{Words, say},
};

/// Besides the losing move.
const MAX_MOMENTS: usize = 3;
/// How many of the costliest moves are searched for a reason.
const MAX_CANDIDATES: usize = 24;
/// A move this soon after another is most likely part of the same mistake.
const MIN_MOVES_APART: usize = 4;
/// How many moves an answer may play.
pub(super) const MAX_SHOWN: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moment {
    /// How many moves were made before it.
    pub at: usize,
    pub cost: Cost,
    pub reason: Option<Reason>,
    /// The cards that the reason speaks of: the one that moved, and at most one other.
    pub cards: Vec<Card>,
    /// The first few moves of `line`, which make the point.
    pub better: Vec<Move>,
    /// A win from the position before the move.
    pub line: Vec<Move>,
    /// The index in `line` of the move that the reason was checked against.
    pub point: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Cost {
    Lost,
    /// The move made the shortest win this much longer, or unless `exactly`, at least this much.
    Moves {
        moves: usize,
        exactly: bool,
    },
}

pub(super) fn key_moments(turns: &[Turn]) -> Vec<Moment> {
    let losing = turns
        .last()
        .filter(|turn| turn.after.verdict == Verdict::Unwinnable);
    let mut chosen = Vec::from_iter(losing.and_then(|turn| Moment::new(turn, Cost::Lost)));
    let mut costly: Vec<_> = (turns.iter())
        .filter_map(|turn| Some((turn, turn.before.cost(turn.after)?.into_inner())))
        .filter(|&(_, (least, _))| least >= 2)
        .collect();
    // Of equal costs, a move that cannot be taken back was a decision, and the others shuffles.
    costly.sort_by_key(|(turn, (least, _))| Reverse((*least, turn.played.is_for_good())));
    let mut candidates: Vec<(usize, Moment)> = (costly.into_iter().take(MAX_CANDIDATES))
        .filter_map(|(turn, (moves, most))| {
            let exactly = moves == most;
            Some((moves, Moment::new(turn, Cost::Moves { moves, exactly })?))
        })
        .collect();
    for _ in 0..MAX_MOMENTS {
        // The costliest comes first. Then a new lesson that is quickly shown beats a repeated one.
        let best = candidates.iter().min_by_key(|(cost, moment)| {
            let is_repeat = chosen.iter().any(|other| other.reason == moment.reason);
            let is_long = moment.point >= MAX_SHOWN;
            (Reverse(*cost), moment.reason.is_none(), is_long, is_repeat)
        });
        let Some((_, best)) = best.cloned() else {
            break;
        };
        candidates.retain(|(_, other)| {
            let is_same_mistake = (other.reason, &other.cards) == (best.reason, &best.cards);
            other.at.abs_diff(best.at) >= MIN_MOVES_APART && !is_same_mistake
        });
        chosen.push(best);
    }
    chosen.sort_by_key(|moment| moment.at);
    chosen
}

impl Moment {
    pub(super) fn new(turn: &Turn, cost: Cost) -> Option<Self> {
        let (played, line) = (&turn.played, turn.before.verdict.line()?);
        let (reason, other, line, point) = match Lesson::find(played, line, cost) {
            Some(found) => (Some(found.reason), found.other, found.line, found.point),
            None => (None, None, line.to_vec(), 0),
        };
        let payoff = payoff(&Vec::from_iter(Play::along(&played.board, &line)), point);
        // Where the point is too far off to show, the first move stands for the line.
        let last = payoff
            .into_iter()
            .chain([point])
            .find(|&last| last < MAX_SHOWN);
        Some(Self {
            at: turn.at,
            cost,
            reason,
            cards: [played.card].into_iter().chain(other).collect(),
            better: line[..=last.unwrap_or(0)].to_vec(),
            line,
            point,
        })
    }

    /// What was wrong with the move, without naming the better one.
    pub(crate) fn reason_text(
        &self,
        before: &Board,
        played: Move,
        words: &Words,
    ) -> Option<String> {
        let card = before.head(played.from, played.cards)?;
        Some(self.reason?.text(card, *self.cards.last()?, words))
    }

    /// What the better line does differently, and what that gains.
    pub(crate) fn answer_text(&self, before: &Board, words: &Words) -> String {
        let line = Vec::from_iter(Play::along(before, &self.line));
        let (point, first) = (&line[self.point], self.point);
        let step = words.step(&point.board, point.step);
        let mut gain = match point.under {
            None => words.say("coach-gain-column"),
            Some(_) if point.joins() => words.say("coach-gain-suit"),
            Some(under) => {
                let card = words.card(under);
                match payoff(&line, first).map(|at| &line[at]) {
                    Some(next) if next.onto == point.under => {
                        say!(
                            words,
                            "coach-gain-place",
                            card,
                            other = words.card(next.card)
                        )
                    }
                    _ => say!(words, "coach-gain-card", card),
                }
            }
        };
        if let [_, other] = self.cards[..]
            && other != point.card
            && point.lifts(other)
        {
            gain = say!(words, "coach-gain-along", card = words.card(other), gain);
        }
        if self.reason == Some(Reason::SplitRun) {
            say!(words, "coach-answer-whole", step, gain)
        } else if first < self.better.len() {
            say!(words, "coach-answer", first, step, gain)
        } else {
            let start = words.step(before, self.line[0]);
            say!(words, "coach-answer-later", start, first, step, gain)
        }
    }
}
