//! The player's best on each deal, the medals that follow from it, puzzles tried and lessons done.
//!
//! Every value only ever improves, so any two windows' copies can be merged.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::GameResult;
use crate::{puzzles::PuzzleResult, rules::DealName};

/// A browser has room for about 5 MB, and the statistics are written twice.
pub(super) const MAX_DEALS: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// An import begins a new era, whose progress replaces that of earlier ones.
    pub(super) era: u64,
    /// The deals that were won, by name.
    deals: BTreeMap<String, DealScore>,
    /// The deal of each day that was won without help.
    dailies: BTreeMap<NaiveDate, DealName>,
    /// The latest tried comes last.
    puzzles: Vec<PuzzleScore>,
    /// By number. Counts up at a puzzle's first hint and again when it is solved, so odd means helped.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    puzzle_help: BTreeMap<String, u32>,
    /// The lessons that are done, by name.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    lessons: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct DealScore {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best: Option<Best>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    par: Option<KnownPar>,
}

/// Of the wins without help. The two may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Best {
    pub(crate) moves: u32,
    pub(crate) seconds: u32,
}

/// The shortest win that is known.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KnownPar {
    pub(crate) moves: u32,
    pub(crate) proven: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct PuzzleScore {
    number: u32,
    feat: PuzzleResult,
    /// Orders the tries.
    turn: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Medal {
    Perfect,
    Gold,
    Silver,
    Bronze,
}

impl Medal {
    pub(crate) const ALL: [Self; 4] = [Self::Perfect, Self::Gold, Self::Silver, Self::Bronze];
    /// The most moves over par.
    pub(crate) const GOLD_WITHIN: u32 = 10;
    pub(crate) const SILVER_WITHIN: u32 = 25;

    /// For a win without help.
    pub(crate) fn earned(moves: u32, par: KnownPar) -> Self {
        match (moves.saturating_sub(par.moves), par.proven) {
            (0, true) => Self::Perfect,
            (..=Self::GOLD_WITHIN, _) => Self::Gold,
            (..=Self::SILVER_WITHIN, _) => Self::Silver,
            _ => Self::Bronze,
        }
    }
}

impl DealScore {
    fn merge(&mut self, other: Self) {
        self.best = (self.best.into_iter().chain(other.best)).reduce(|ours, theirs| Best {
            moves: ours.moves.min(theirs.moves),
            seconds: ours.seconds.min(theirs.seconds),
        });
        self.par =
            (self.par.into_iter().chain(other.par)).min_by_key(|par| (par.moves, !par.proven));
    }

    /// A medal waits for its par.
    fn medal(&self) -> Option<Medal> {
        Some(Medal::earned(self.best?.moves, self.par?))
    }
}

impl Progress {
    pub(crate) fn best(&self, deal: DealName) -> Option<Best> {
        self.deals.get(&deal.to_string())?.best
    }

    pub(crate) fn par(&self, deal: DealName) -> Option<KnownPar> {
        self.deals.get(&deal.to_string())?.par
    }

    pub(crate) fn medal_of(&self, record: &GameResult) -> Option<Medal> {
        let deal = record.deal.filter(|_| record.is_unaided_win())?;
        Some(Medal::earned(record.moves, self.par(deal)?))
    }

    pub(crate) fn daily_medal(&self, day: NaiveDate) -> Option<Medal> {
        self.deals
            .get(&self.dailies.get(&day)?.to_string())?
            .medal()
    }

    /// How many deals have each medal as their best.
    pub(crate) fn medals(&self) -> BTreeMap<Medal, usize> {
        let mut counts = BTreeMap::from(Medal::ALL.map(|medal| (medal, 0)));
        for medal in self.deals.values().filter_map(DealScore::medal) {
            *counts.entry(medal).or_default() += 1;
        }
        counts
    }

    /// Each puzzle's best try, the latest tried last.
    pub(crate) fn puzzles(&self) -> Vec<(u32, PuzzleResult)> {
        self.puzzles.iter().map(|it| (it.number, it.feat)).collect()
    }

    pub(crate) fn puzzles_solved(&self) -> impl Iterator<Item = u32> {
        let solved = self
            .puzzles
            .iter()
            .filter(|it| it.feat >= PuzzleResult::Solved);
        solved.map(|it| it.number)
    }

    /// Whether the player has had help with a puzzle, and has not solved it since.
    pub(crate) fn is_puzzle_helped(&self, number: u32) -> bool {
        self.puzzle_help
            .get(&number.to_string())
            .is_some_and(|it| it % 2 == 1)
    }

    pub(crate) fn is_lesson_done(&self, name: &str) -> bool {
        self.lessons.contains(name)
    }

    pub(super) fn awaiting_par(&self) -> impl Iterator<Item = (DealName, u32)> {
        let waiting = self.deals.iter().filter(|(_, score)| score.par.is_none());
        waiting.filter_map(|(name, score)| Some((name.parse().ok()?, score.best?.moves)))
    }

    pub(super) fn only_exercises(&self) -> Self {
        Self {
            puzzles: self.puzzles.clone(),
            puzzle_help: self.puzzle_help.clone(),
            lessons: self.lessons.clone(),
            ..Self::default()
        }
    }

    /// Whether that changed anything.
    pub(super) fn set_puzzle_helped(&mut self, number: u32, helped: bool) -> bool {
        let changes = self.is_puzzle_helped(number) != helped;
        if changes {
            let count = self.puzzle_help.entry(number.to_string()).or_default();
            *count = count.saturating_add(1);
        }
        changes
    }

    /// Adding a result twice is the same as adding it once.
    pub(super) fn add(&mut self, record: &GameResult) {
        if let Some(deal) = record.deal.filter(|_| record.is_unaided_win()) {
            let GameResult { moves, seconds, .. } = *record;
            let best = Some(Best { moves, seconds });
            self.improve(deal.to_string(), DealScore { best, par: None });
            self.dailies.extend(record.daily.zip(Some(deal)));
        }
    }

    /// Whether that changed anything.
    pub(super) fn add_par(&mut self, deal: DealName, par: KnownPar) -> bool {
        let before = self.par(deal);
        let (best, par) = (None, Some(par));
        self.improve(deal.to_string(), DealScore { best, par });
        self.par(deal) != before
    }

    /// Whether that changed anything.
    pub(super) fn add_puzzle(&mut self, number: u32, feat: PuzzleResult) -> bool {
        let latest = self.puzzles.last().copied();
        let earlier = self.puzzles.extract_if(.., |it| it.number == number).next();
        let feat = earlier.map_or(feat, |earlier| {
            earlier.feat.max(feat.min(PuzzleResult::Solved))
        });
        let turn = latest.map_or(0, |it| it.turn.saturating_add((it.number != number).into()));
        let score = PuzzleScore { number, feat, turn };
        self.puzzles.push(score);
        latest != Some(score)
    }

    /// Whether that changed anything.
    pub(super) fn add_lesson(&mut self, name: &str) -> bool {
        self.lessons.insert(name.to_owned())
    }

    pub(super) fn merge(&mut self, other: Self) {
        if other.era > self.era {
            *self = Self {
                era: other.era,
                ..Self::default()
            };
        } else if other.era < self.era {
            return;
        }
        for (name, score) in other.deals {
            self.improve(name, score);
        }
        self.dailies.extend(other.dailies);
        self.lessons.extend(other.lessons);
        for (number, count) in other.puzzle_help {
            let kept = self.puzzle_help.entry(number).or_default();
            *kept = count.max(*kept);
        }
        let mut puzzles = BTreeMap::new();
        for score in self.puzzles.drain(..).chain(other.puzzles) {
            let kept = puzzles.entry(score.number).or_insert(score);
            (kept.feat, kept.turn) = (kept.feat.max(score.feat), kept.turn.max(score.turn));
        }
        self.puzzles = puzzles.into_values().collect();
        self.puzzles.sort_by_key(|score| score.turn);
    }

    fn improve(&mut self, name: String, score: DealScore) {
        if self.deals.len() < MAX_DEALS || self.deals.contains_key(&name) {
            self.deals.entry(name).or_default().merge(score);
        }
    }
}
