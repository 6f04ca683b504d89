//! Which candidates make the set, and in what order. No two share a deal or a solution.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::study::Study;
use crate::puzzles::{Goal, Level, stored::StoredPuzzle};

/// The upper limit of the first band's odds. Each further band doubles it.
const FIRST_BAND_ODDS: u32 = 32;
const BANDS: usize = 16;
/// How many puzzles of each goal a band holds.
const PUZZLES_PER_BAND: usize = 32;

pub(in crate::puzzles) struct Candidate {
    pub record: StoredPuzzle,
    pub study: Study,
}

fn band(odds: f64) -> Option<usize> {
    (0..BANDS).find(|band| odds < f64::from(FIRST_BAND_ODDS << band))
}

/// The level for these odds, or `None` if the puzzle would take over two minutes.
pub(in crate::puzzles) fn level(odds: f64) -> Option<Level> {
    band(odds).map(|band| Level::ALL[band * Level::ALL.len() / BANDS])
}

/// Fills every band, so that difficulty rises evenly and both goals are everywhere. Gentlest first.
pub(super) fn choose(candidates: &[Candidate]) -> Vec<&Candidate> {
    let mut chosen = Vec::new();
    let (mut deals, mut solutions) = (BTreeSet::new(), BTreeSet::new());
    for goal in Goal::ALL {
        for wanted in 0..BANDS {
            let fits =
                |it: &&Candidate| it.record.goal == goal && band(it.study.odds) == Some(wanted);
            let pool: Vec<&Candidate> = candidates.iter().filter(fits).collect();
            let mut of_length = BTreeMap::new();
            for _ in 0..PUZZLES_PER_BAND {
                let is_new = |it: &&Candidate| {
                    !deals.contains(&it.record.deal) && it.study.solutions.is_disjoint(&solutions)
                };
                // A point of merit weighs as much as two puzzles of the same length.
                let worth = |it: &&Candidate| {
                    let alike = of_length.get(&it.record.answer.len()).unwrap_or(&0);
                    2 * it.study.merit as i32 - alike
                };
                let best = (pool.iter().copied().filter(is_new))
                    .min_by_key(|it| (Reverse(worth(it)), it.record.game.len()))
                    .unwrap_or_else(|| panic!("too few {goal:?} puzzles in band {wanted}"));
                *of_length.entry(best.record.answer.len()).or_insert(0) += 1;
                deals.insert(best.record.deal);
                solutions.extend(best.study.solutions.iter().cloned());
                chosen.push(best);
            }
        }
    }
    chosen.sort_by(|a, b| a.study.odds.total_cmp(&b.study.odds));
    chosen
}
