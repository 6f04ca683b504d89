//! Which puzzle to offer next.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Puzzle;

/// How a puzzle went, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PuzzleResult {
    Missed,
    Helped,
    Solved,
    FirstTry,
}

/// How many other puzzles come before one is offered again, so that its answer has faded.
const REPEAT_GAP: usize = 8;
/// How far the target number moves past a puzzle that was solved at the first try.
const FIRST_TRY_STEP: u32 = 30;

/// The puzzle that suits a player, from how each one that they tried went. `tried` has an entry
/// for each, in the order in which they were last tried. `passed_by` is not offered.
pub(crate) fn next_puzzle(tried: &[(u32, PuzzleResult)], passed_by: Option<u32>) -> u32 {
    let count = Puzzle::count();
    let exists = |(number, _): &(u32, PuzzleResult)| (1..=count).contains(number);
    let tried: Vec<(u32, PuzzleResult)> = tried.iter().copied().filter(exists).collect();
    let Some((&(last, last_result), earlier)) = tried.split_last() else {
        return if passed_by == Some(1) { 2 } else { 1 };
    };
    let aim = tried.iter().fold(1, |aim, &(number, result)| {
        aim_after(aim, number, result).clamp(1, count)
    });

    // Repeat an unsolved puzzle only after a success, so that failures do not pile up.
    let rested = &tried[..tried.len().saturating_sub(REPEAT_GAP)];
    let comeback =
        unsolved(rested).find(|&number| last_result >= PuzzleResult::Solved && number <= aim);
    let known: BTreeSet<u32> = tried.iter().map(|&(number, _)| number).collect();
    let fresh = (1..=count).filter(|number| !known.contains(number) && Some(*number) != passed_by);
    comeback
        .into_iter()
        .chain(fresh.min_by_key(|number| number.abs_diff(aim)))
        .chain(unsolved(earlier))
        .chain(earlier.iter().map(|&(number, _)| number))
        .find(|&number| number != last && Some(number) != passed_by)
        .unwrap_or(1)
}

/// Numbers rise with difficulty, so a number can stand for the player's strength.
fn aim_after(aim: u32, number: u32, result: PuzzleResult) -> u32 {
    match result {
        PuzzleResult::FirstTry => aim.max(number + FIRST_TRY_STEP),
        PuzzleResult::Solved => aim.max(number + 5),
        PuzzleResult::Helped => aim.saturating_sub(20),
        PuzzleResult::Missed => aim.saturating_sub(40),
    }
}

fn unsolved(tried: &[(u32, PuzzleResult)]) -> impl Iterator<Item = u32> {
    let unsolved = tried
        .iter()
        .filter(|&&(_, result)| result < PuzzleResult::Solved);
    unsolved.map(|&(number, _)| number)
}
