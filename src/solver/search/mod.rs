//! Best-first search over single moves: finds some winning line fast, or runs out of positions.
//!
//! It is complete. Every move of every position goes into the [`Frontier`] and comes out again,
//! except a move to a position that was seen before, in any order of the columns, or is a proven
//! dead end. Positions are recognised by a 64-bit key, which two could share, so a loss is then
//! [checked](closure).

mod closure;
mod frontier;

use super::{
    Verdict,
    budget::{Memory, Meter},
    edge::Edge,
    key_set::KeySet,
    position::{Position, Step, winning_line},
    refute::DeadEnds,
    score::{Scorer, Weights},
};
use crate::rules::Board;
pub(super) use closure::is_closed;
use frontier::Frontier;

/// With the frontier's own limit, this keeps a search under 150 MB.
const MAX_NODES: usize = 500_000;
/// Added to the score of a move that splits a run. Such moves are many, and seldom needed.
const SPLIT_PENALTY: i32 = 38;

#[derive(Clone)]
pub(super) enum SearchResult {
    Won(Vec<Step>),
    Lost,
    Unfinished,
}

impl SearchResult {
    /// Whether the position can be won, if that is known.
    pub(super) fn is_won(&self) -> Option<bool> {
        match self {
            Self::Won(_) => Some(true),
            Self::Lost => Some(false),
            Self::Unfinished => None,
        }
    }

    /// The verdict on the board that was searched.
    pub(super) fn verdict(&self, board: &Board) -> Verdict {
        match self {
            Self::Won(steps) => {
                let line = winning_line(board, steps);
                debug_assert!(line.is_some(), "the rules refuse the solver's line");
                line.map_or(Verdict::Undecided, Verdict::Winnable)
            }
            Self::Lost => Verdict::Unwinnable,
            Self::Unfinished => Verdict::Undecided,
        }
    }
}

struct SearchNode {
    position: Position,
    score: i32,
    parent: u32,
    step: Step,
}

/// A search that can be paused.
pub(super) struct Search {
    scorer: Scorer,
    seen: KeySet,
    /// The positions found, the start first. The last has not had its moves listed yet.
    nodes: Vec<SearchNode>,
    frontier: Frontier,
    memory: Memory,
    out_of_moves: bool,
}

impl Search {
    pub(super) fn new(start: &Position, weights: &Weights, memory: Memory) -> Self {
        let scorer = Scorer::new(start, weights);
        let mut seen = KeySet::new();
        seen.insert(start.key());
        let root = SearchNode {
            position: *start,
            score: scorer.score(start),
            parent: 0,
            step: Step::default(),
        };
        Self {
            scorer,
            seen,
            nodes: vec![root],
            frontier: Frontier::new(start.misfits()),
            memory,
            out_of_moves: false,
        }
    }

    /// Whether the search has run out of moves or of memory.
    pub(super) fn is_over(&self) -> bool {
        self.out_of_moves
            || self.nodes.len() >= self.memory.room(MAX_NODES)
            || self.frontier.is_full(self.memory)
    }

    /// Continues the search for up to this many positions, and stays out of any `dead_ends`.
    pub(super) fn run(
        &mut self,
        positions: u64,
        mut dead_ends: Option<&mut DeadEnds>,
        meter: &mut Meter,
    ) -> SearchResult {
        for _ in 0..positions {
            let newest = self.nodes.len() - 1;
            if self.nodes[newest].position.is_won() {
                return SearchResult::Won(self.steps_to(newest));
            }
            if self.is_over() || meter.spend(1).is_none() {
                break;
            }
            self.list_moves(newest);
            loop {
                let Some(node) = self.next_node() else {
                    return self.conclude(dead_ends, meter);
                };
                // Within a stage every move can be taken back, so none leads into a dead end.
                let is_lost = dead_ends.as_mut().is_some_and(|dead_ends| {
                    node.position.stage() != self.nodes[node.parent as usize].position.stage()
                        && dead_ends.hold(&node.position, meter) == Some(true)
                });
                if !is_lost {
                    break self.nodes.push(node);
                }
            }
        }
        SearchResult::Unfinished
    }

    fn conclude(&mut self, dead_ends: Option<&mut DeadEnds>, meter: &mut Meter) -> SearchResult {
        self.out_of_moves = true;
        match is_closed(
            self.nodes.iter().map(|node| &node.position),
            dead_ends,
            meter,
        ) {
            Some(true) => SearchResult::Lost,
            Some(false) | None => SearchResult::Unfinished,
        }
    }

    fn list_moves(&mut self, node: usize) {
        let SearchNode {
            position, score, ..
        } = &self.nodes[node];
        position.steps_of(position.movable(), |step| {
            if !self.seen.contains(position.key_after(step)) {
                let splitting = SPLIT_PENALTY * (position.joined() >> step.card & 1) as i32;
                let score = score + self.scorer.change(position, step) + splitting;
                let misfits = position.misfits() & !(1 << step.card);
                self.frontier.push(misfits, Edge::new(score, node, step));
            }
        });
    }

    fn next_node(&mut self) -> Option<SearchNode> {
        let key_after = |edge: Edge| self.nodes[edge.node()].position.key_after(edge.step());
        let edge = self
            .frontier
            .pop(|edge| self.seen.insert(key_after(edge)))?;
        let parent = &self.nodes[edge.node()];
        let (position, score) = self
            .scorer
            .after(&parent.position, parent.score, edge.step());
        Some(SearchNode {
            position,
            score,
            parent: edge.node() as u32,
            step: edge.step(),
        })
    }

    fn steps_to(&self, mut node: usize) -> Vec<Step> {
        let mut steps = Vec::new();
        while node != 0 {
            steps.push(self.nodes[node].step);
            node = self.nodes[node].parent as usize;
        }
        steps.reverse();
        steps
    }
}
