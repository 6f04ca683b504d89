//! Best-first search over single moves: finds some winning line fast, or runs out of positions.
//!
//! It is complete. Every move of every position goes into the [`Frontier`] and comes out again,
//! except a move to a position that was seen before, in any order of the columns. Positions are
//! recognised by a 64-bit key, which two could share, so a loss is then [checked](closure).

mod closure;
mod frontier;

use super::{
    budget::Meter,
    edge::Edge,
    key_set::KeySet,
    position::{Position, Step},
    score::{Scorer, Weights},
};
pub(super) use closure::is_closed;
use frontier::Frontier;

/// With the frontier's own limit, this keeps a search under 150 MB.
const MOST_NODES: usize = 500_000;
/// Breaking a run is seldom the way, and there are many ways to do it.
const SPLITTING: i32 = 38;

pub(super) enum Outcome {
    Won(Vec<Step>),
    Lost,
    Unfinished,
}

struct Node {
    position: Position,
    score: i32,
    parent: u32,
    step: Step,
}

/// A search that can be paused.
pub(super) struct Search {
    scorer: Scorer,
    seen: KeySet,
    /// The start comes first. The last is yet to have its moves listed.
    nodes: Vec<Node>,
    frontier: Frontier,
    out_of_moves: bool,
}

impl Search {
    pub(super) fn new(start: &Position, weights: &Weights) -> Self {
        let scorer = Scorer::new(start, weights);
        let mut seen = KeySet::new();
        seen.insert(start.key());
        let root = Node {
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
            out_of_moves: false,
        }
    }

    /// Whether it has nothing left to try, or has used all the memory that it may.
    pub(super) fn is_over(&self) -> bool {
        self.out_of_moves || self.nodes.len() >= MOST_NODES || self.frontier.is_full()
    }

    /// Goes on for up to this many positions.
    pub(super) fn run(&mut self, positions: u64, meter: &mut Meter) -> Outcome {
        for _ in 0..positions {
            let newest = self.nodes.len() - 1;
            if self.nodes[newest].position.is_won() {
                return Outcome::Won(self.steps_to(newest));
            }
            if self.is_over() || meter.spend(1).is_none() {
                break;
            }
            self.list_moves(newest);
            match self.next_node() {
                Some(node) => self.nodes.push(node),
                None => return self.conclude(meter),
            }
        }
        Outcome::Unfinished
    }

    fn conclude(&mut self, meter: &mut Meter) -> Outcome {
        self.out_of_moves = true;
        match is_closed(self.nodes.iter().map(|node| &node.position), meter) {
            Some(true) => Outcome::Lost,
            Some(false) | None => Outcome::Unfinished,
        }
    }

    fn list_moves(&mut self, node: usize) {
        let Node {
            position, score, ..
        } = &self.nodes[node];
        position.steps_of(position.movable(), |step| {
            if !self.seen.contains(position.key_after(step)) {
                let splitting = SPLITTING * (position.joined() >> step.card & 1) as i32;
                let score = score + self.scorer.change(position, step) + splitting;
                let misfits = position.misfits() & !(1 << step.card);
                self.frontier.push(misfits, Edge::new(score, node, step));
            }
        });
    }

    fn next_node(&mut self) -> Option<Node> {
        let key_after = |edge: Edge| self.nodes[edge.node()].position.key_after(edge.step());
        let edge = self
            .frontier
            .pop(|edge| self.seen.insert(key_after(edge)))?;
        let parent = &self.nodes[edge.node()];
        let (position, score) = self
            .scorer
            .after(&parent.position, parent.score, edge.step());
        Some(Node {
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
