//! Moving a sequence of mixed suits, one run at a time.

use std::collections::VecDeque;

use super::{Board, COLUMNS, Card, Move, Rank};

/// One same-suit part of the sequence.
struct Part {
    cards: usize,
    /// A column outside the relay whose last card can hold this part for a while.
    free_parent: Option<usize>,
}

/// A bit for each part, highest first: set while it is away from the card that it lay on.
type Away = usize;

/// The highest part is at the target, and the others are back on it.
const ARRIVED: Away = 1;

impl Board {
    /// The legal single moves that together make `step`, which may take a sequence of mixed
    /// suits. Parts wait in empty columns and on free parents; other cards stay where they are.
    pub(crate) fn relay(&self, step: Move) -> Option<Vec<Move>> {
        if self.check(step).is_ok() {
            return Some(vec![step]);
        }
        if step.from == step.to || !(1..=self.sequence_len(step.from)).contains(&step.cards) {
            return None;
        }
        let source = self.column(step.from);
        let sequence = &source[source.len() - step.cards..];
        self.check_landing(sequence[0], step.to).ok()?;
        let parts: Vec<Part> = sequence
            .chunk_by(|&under, card| card.continues(under))
            .map(|run| Part {
                cards: run.len(),
                free_parent: (0..COLUMNS)
                    .filter(|&column| column != step.from && column != step.to)
                    .find(|&column| self.can_hold(column, run)),
            })
            .collect();
        let route = shortest_route(&parts, self.spare_columns(step))?;
        self.play_route(step, &parts, &route)
    }

    /// Whether a run can wait on a column. One that would finish its suit there could not come
    /// back.
    fn can_hold(&self, column: usize, run: &[Card]) -> bool {
        self.column(column).last().is_some_and(|&parent| {
            let joined = self.run_len(column) + run.len();
            let finishes = run[0].continues(parent) && joined == Rank::all().count();
            run[0].fits_on(parent) && !finishes
        })
    }

    /// How many columns are empty before the highest part moves, and after.
    fn spare_columns(&self, step: Move) -> [usize; 2] {
        let before = self.columns().iter().filter(|c| c.is_empty()).count();
        let emptied = usize::from(self.column(step.from).len() == step.cards);
        let filled = usize::from(self.column(step.to).is_empty());
        [before, before + emptied - filled]
    }

    fn play_route(&self, step: Move, parts: &[Part], route: &[Away]) -> Option<Vec<Move>> {
        let mut board = self.clone();
        let mut line = Vec::new();
        // The column where each part was last put. A part that is not away moves with the one under
        // it.
        let mut put = vec![step.from; parts.len()];
        for (turn, pair) in route.windows(2).enumerate() {
            let (away, next) = (pair[0], pair[1]);
            let moved = (away ^ next).ilog2() as usize;
            let column_of = |part| put[(0..=part).rfind(|p| away >> p & 1 == 1).unwrap_or(0)];
            let to = if moved == 0 {
                step.to
            } else if next < away {
                column_of(moved - 1)
            } else if let Some(parent) = parts[moved].free_parent {
                parent
            } else {
                // An empty target may serve only a part that leaves it again in time.
                let mut waiting = route[turn + 1..].iter().take_while(|&a| a & ARRIVED == 0);
                let leaves_in_time = waiting.any(|away| away >> moved & 1 == 0);
                let usable = |&column: &usize| column != step.to || leaves_in_time;
                std::iter::once(step.to)
                    .chain(0..COLUMNS)
                    .filter(usable)
                    .find(|&column| board.column(column).is_empty())?
            };
            let single = Move::new(column_of(moved), to, parts[moved].cards);
            board.play(single).ok()?;
            put[moved] = to;
            line.push(single);
        }
        Some(line)
    }
}

/// Breadth-first search over which parts are away, of which there are at most 2¹³ sets.
fn shortest_route(parts: &[Part], spare_columns: [usize; 2]) -> Option<Vec<Away>> {
    let needing_columns: Away = (1..parts.len())
        .filter(|&part| parts[part].free_parent.is_none())
        .map(|part| 1 << part)
        .sum();
    let mut came_from = vec![None; 1 << parts.len()];
    let mut queue = VecDeque::from([0]);
    while let Some(away) = queue.pop_front() {
        if away == ARRIVED {
            let back = std::iter::successors(Some(away), |&away| came_from[away]);
            let mut route: Vec<Away> = back.collect();
            route.reverse();
            return Some(route);
        }
        for part in away & ARRIVED..parts.len() {
            let uncovered = part + 1 == parts.len() || away >> (part + 1) & 1 == 1;
            let next: Away = away ^ 1 << part;
            let columns = (next & needing_columns).count_ones() as usize;
            let fits = columns <= spare_columns[next & ARRIVED];
            if uncovered && fits && next != 0 && came_from[next].is_none() {
                came_from[next] = Some(away);
                queue.push_back(next);
            }
        }
    }
    None
}
