//! Whether a position makes a good puzzle, and how hard the puzzle is.
//!
//! A *greedy player*, who makes the move with the most appeal, must fail however it breaks its
//! ties. A *casual player* picks moves at random, in proportion to their appeal. The tries that it
//! needs on average are the puzzle's odds, by which the set is ordered.

use std::{
    collections::{BTreeSet, HashMap},
    ops::RangeInclusive,
};

use crate::{
    puzzles::{
        Goal,
        position::{Id, PositionKey, PuzzlePosition},
        search::GoalSearch,
    },
    rules::{Board, Move},
};

pub(in crate::puzzles) const MOVES: RangeInclusive<usize> = 3..=12;
/// How many solutions a puzzle may have.
const MAX_SOLUTIONS: usize = 2;
/// How many first moves there must be to choose from.
const MIN_FIRST_MOVES: usize = 5;
/// The search stops deepening after this many positions, which keeps hints quick.
const MAX_POSITIONS: usize = 3_000;

/// A solution as each card that moves and what it is put on, sorted. The order of the moves and the
/// choice of an empty column make no difference.
type MoveSet = Vec<(Id, Id)>;

/// A position that makes a good puzzle.
pub(in crate::puzzles) struct Study {
    pub answer: Vec<Move>,
    pub solutions: BTreeSet<MoveSet>,
    /// The casual player solves the puzzle once in this many tries.
    pub odds: f64,
    /// How clever the solution is, from 1 to 6.
    pub merit: usize,
}

/// The shortest solutions from a position.
#[derive(Clone)]
struct Ways {
    solutions: BTreeSet<MoveSet>,
    /// The chance that the casual player finds one of these solutions.
    chance: f64,
    /// The fewest times that a solution passes over a move that looks better.
    surprises: usize,
}

struct Analyser {
    search: GoalSearch,
    known: HashMap<PositionKey, Ways>,
}

pub(in crate::puzzles) fn study(board: &Board, goal: Goal) -> Option<Study> {
    let start = PuzzlePosition::new(board);
    if start.steps().len() < MIN_FIRST_MOVES {
        return None;
    }
    let mut search = GoalSearch::new(goal, board);
    let mut answer = None;
    for moves in search.at_least(&start)..=*MOVES.end() {
        answer = search.way(&start, moves);
        if answer.is_some() || search.is_exhausted() || search.positions_tried() > MAX_POSITIONS {
            break;
        }
    }
    let answer = answer.filter(|answer| MOVES.contains(&answer.len()))?;
    // Taking one column apart is too obvious for a puzzle.
    if answer.iter().all(|step| step.from == answer[0].from) {
        return None;
    }
    let known = HashMap::new();
    let ways = Analyser { search, known }.ways(&start, answer.len())?;
    let twists = ways.solutions.iter().map(|it| twists(&start, it)).min()?;
    let is_unique = ways.solutions.len() == 1;
    // With no surprise, a greedy player that broke its ties luckily would solve it.
    (ways.surprises > 0).then(|| Study {
        answer,
        solutions: ways.solutions,
        odds: 1.0 / ways.chance,
        merit: ways.surprises.min(2) + [0, 2, 3][twists.min(2)] + usize::from(is_unique),
    })
}

/// The moves that break a run, or move a card a second time.
fn twists(start: &PuzzlePosition, solution: &MoveSet) -> usize {
    let moved = solution.iter().map(|&(card, _)| card);
    let heads: BTreeSet<Id> = moved.filter(|&card| start.is_head(card)).collect();
    solution.len() - heads.len()
}

impl Analyser {
    /// The solutions of a position that is exactly `moves` from the goal, or `None` if there are
    /// too many.
    fn ways(&mut self, position: &PuzzlePosition, moves: usize) -> Option<Ways> {
        if moves == 0 {
            return Some(Ways {
                solutions: BTreeSet::from([Vec::new()]),
                chance: 1.0,
                surprises: 0,
            });
        } else if let Some(ways) = self.known.get(position.links()) {
            return Some(ways.clone());
        }
        let options: Vec<_> = (position.steps().into_iter())
            .map(|step| (step.card, position.after(step)))
            .map(|(card, next)| (card, next, appeal(&self.search, position, &next)))
            .collect();
        let appeals = options.iter().map(|&(_, _, appeal)| appeal);
        let (best, total) = (appeals.clone().max()?, appeals.sum::<u32>());
        let mut ways = Ways {
            solutions: BTreeSet::new(),
            chance: 0.0,
            surprises: usize::MAX,
        };
        for (card, next, appeal) in options {
            if self.search.way(&next, moves - 1).is_none() {
                continue;
            }
            let rest = self.ways(&next, moves - 1)?;
            ways.chance += rest.chance * f64::from(appeal) / f64::from(total);
            ways.surprises = ways
                .surprises
                .min(rest.surprises + usize::from(appeal < best));
            for mut solution in rest.solutions {
                solution.push((card, next.links()[usize::from(card)]));
                solution.sort_unstable();
                ways.solutions.insert(solution);
            }
            if ways.solutions.len() > MAX_SOLUTIONS {
                return None;
            }
        }
        self.known.insert(*position.links(), ways.clone());
        Some(ways)
    }
}

/// How good a move looks: four times as good if the goal looks nearer, and twice if it joins two
/// runs. It looks as much worse for the opposite.
pub(in crate::puzzles) fn appeal(
    search: &GoalSearch,
    before: &PuzzlePosition,
    after: &PuzzlePosition,
) -> u32 {
    let nearer = search.at_least(before).cmp(&search.at_least(after));
    let joined = before.runs().cmp(&after.runs());
    1 << (3 + 2 * nearer as i32 + joined as i32)
}
