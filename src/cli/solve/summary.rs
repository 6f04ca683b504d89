//! The totals of a range.

use std::{fmt, time::Duration};

use super::report::SolveReport;
use crate::{cli::wording::count, solver::Verdict};

#[derive(Default)]
pub(super) struct RangeSummary {
    winnable: u64,
    unwinnable: u64,
    undecided: u64,
    moves: u64,
    /// Wins that `--shortest` left unproven, if it was asked for.
    unproven: Option<u64>,
}

impl RangeSummary {
    pub(super) fn add(&mut self, report: &SolveReport) {
        match &report.verdict {
            Verdict::Winnable(line) => {
                self.winnable += 1;
                self.moves += line.len() as u64;
                if let Some(at_least) = report.at_least {
                    *self.unproven.get_or_insert(0) += u64::from(at_least < line.len());
                }
            }
            Verdict::Unwinnable => self.unwinnable += 1,
            Verdict::Undecided => self.undecided += 1,
        }
    }

    pub(super) fn deals(&self) -> u64 {
        self.winnable + self.unwinnable + self.undecided
    }

    pub(super) fn conclusion(&self, time: Duration) -> String {
        let deals = count(self.deals(), "deal");
        let mut text = format!("{deals} in {:.2} s: {self}.", time.as_secs_f64());
        if self.winnable > 0 {
            let mean = self.moves as f64 / self.winnable as f64;
            text += &format!(" A win takes {mean:.1} moves on average.");
        }
        if let Some(unproven) = self.unproven {
            let proven = self.winnable - unproven;
            text += &format!(" Proven shortest: {proven} of {}.", self.winnable);
        }
        text
    }
}

impl fmt::Display for RangeSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} winnable, {} unwinnable, {} undecided",
            self.winnable, self.unwinnable, self.undecided
        )
    }
}
