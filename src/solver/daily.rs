//! The deal of the day.
//!
//! Every release must pick the same deal for a date, so this file is frozen. It has a small search
//! of its own, which depends on the rules alone and not on how the solver is tuned. It must use
//! no clock, no floating point, and nothing that depends on a pointer's size or on hashing order.

use std::collections::{BTreeSet, HashSet};

use chrono::{Datelike, NaiveDate};

use super::mix::deals;
use crate::rules::{Board, COLUMNS, Card, Deal};

const POSITIONS_PER_DEAL: usize = 300;

/// The first of the date's candidates that the frozen search wins.
pub(crate) fn daily_deal(date: NaiveDate) -> Deal {
    let seed = i64::from(date.num_days_from_ce()) as u64;
    deals(seed)
        .find(|&deal| frozen_search_wins(Board::deal(deal)))
        .expect("the candidates never end")
}

/// Best-first. Ties go by the cards, so the order in which moves are listed does not matter.
fn frozen_search_wins(start: Board) -> bool {
    let mut waiting = BTreeSet::from([ranked(&start)]);
    let mut seen = HashSet::new();
    while seen.len() < POSITIONS_PER_DEAL
        && let Some((_, columns)) = waiting.pop_first()
    {
        let Ok(board) = Board::from_columns(columns) else {
            return false;
        };
        if board.is_won() {
            return true;
        }
        if seen.insert(board.clone()) {
            let whole_runs = board.legal_moves();
            for step in whole_runs.filter(|step| step.cards == board.run_len(step.from)) {
                let mut next = board.clone();
                if next.play(step).is_ok() {
                    waiting.insert(ranked(&next));
                }
            }
        }
    }
    false
}

fn ranked(board: &Board) -> (usize, [Vec<Card>; COLUMNS]) {
    let mut columns = board.columns().clone();
    columns.sort();
    let link = |pair: &[Card]| match (pair[1].continues(pair[0]), pair[1].fits_on(pair[0])) {
        (true, _) => 0,
        (false, true) => 2,
        (false, false) => 5,
    };
    let in_use = columns.iter().filter(|column| !column.is_empty());
    let disorder = in_use.map(|column| 3 + column.windows(2).map(link).sum::<usize>());
    (disorder.sum(), columns)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{Budget, Verdict, solve};

    #[test]
    fn daily_deals_never_change_and_can_be_won() {
        for (date, number) in [
            ("2026-12-25", 1_259_122_645),
            ("2027-01-01", 231_992_274),
            ("2028-02-29", 883_199_476),
            ("2100-06-15", 307_889_444),
            ("-0001-01-01", 1_200_437_321),
        ] {
            let deal = daily_deal(date.parse().unwrap());
            assert_eq!(deal.number(), number, "{date}");
            let solution = solve(&Board::deal(deal), Budget::QUICK, &|| false);
            assert!(matches!(solution.verdict, Verdict::Winnable(_)), "{date}");
        }
    }

    /// A small change to the search alters few dates' deals, so the test needs many dates.
    #[test]
    fn a_month_of_daily_deals_never_changes() {
        let days = NaiveDate::from_ymd_opt(2027, 3, 1).unwrap().iter_days();
        let numbers = days.take(31).map(|date| daily_deal(date).number());
        assert_eq!(numbers.map(u64::from).sum::<u64>(), 36_204_700_890);
    }
}
