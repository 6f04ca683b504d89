//! Best-first search: finds some winning line fast, or runs out of positions.

use super::{
    budget::Meter,
    key_set::KeySet,
    mix::mix,
    position::{Position, Step},
    score::{Scorer, Weights},
};

pub(super) enum Outcome {
    Won(Vec<Step>),
    /// Every position that can be reached was looked at.
    Lost,
    Unfinished,
}

struct Node {
    position: Position,
    score: i32,
    came_by: Edge,
}

/// A move from a node. The position after it is made only when its turn comes.
#[derive(Clone, Copy, Default)]
struct Edge {
    node: u32,
    step: Step,
}

const PRIORITIES: usize = 4096;
const STAGE_COUNTERS: usize = 4096;

/// Edges by priority, lowest first, and among equals the newest.
struct Queue {
    /// Each edge, and the one after it of the same priority. Entry 0 is the end of every list.
    entries: Vec<(Edge, u32)>,
    newest: Vec<u32>,
    lowest: usize,
}

impl Queue {
    fn push(&mut self, priority: i32, edge: Edge) {
        let priority = priority.clamp(0, PRIORITIES as i32 - 1) as usize;
        let next = std::mem::replace(&mut self.newest[priority], self.entries.len() as u32);
        self.entries.push((edge, next));
        self.lowest = self.lowest.min(priority);
    }

    fn pop(&mut self) -> Option<Edge> {
        self.lowest += self.newest[self.lowest..].iter().position(|&e| e != 0)?;
        let (edge, next) = self.entries[self.newest[self.lowest] as usize];
        self.newest[self.lowest] = next;
        Some(edge)
    }
}

/// Looks at up to `limit` positions.
pub(super) fn search(
    start: &Position,
    weights: &Weights,
    limit: u32,
    meter: &mut Meter,
) -> Outcome {
    let scorer = Scorer::new(start, weights);
    let mut seen = KeySet::new();
    let mut nodes: Vec<Node> = Vec::new();
    let mut visits = vec![0u32; STAGE_COUNTERS];
    let mut queue = Queue {
        entries: vec![Default::default()],
        newest: vec![0; PRIORITIES],
        lowest: 0,
    };
    seen.insert(start.key());
    let mut next = Node {
        position: *start,
        score: scorer.score(start),
        came_by: Edge::default(),
    };
    loop {
        let node = nodes.len() as u32;
        nodes.push(next);
        let Node {
            position, score, ..
        } = &nodes[node as usize];
        if position.is_won() {
            return Outcome::Won(steps_to(&nodes, node));
        }
        if node >= limit || queue.entries.len() > limit as usize * 8 || meter.tick().is_none() {
            return Outcome::Unfinished;
        }
        let visits = &mut visits[mix(position.misfits()) as usize % STAGE_COUNTERS];
        *visits += 1;
        let staleness = visits.isqrt() as i32 * 8;
        position.steps_of(position.movable(), |step| {
            if !seen.contains(position.key_after(step)) {
                let priority = 256 + score + scorer.change(position, step) + staleness;
                queue.push(priority, Edge { node, step });
            }
        });
        next = loop {
            let Some(edge) = queue.pop() else {
                return Outcome::Lost;
            };
            let parent = &nodes[edge.node as usize];
            if seen.insert(parent.position.key_after(edge.step)) {
                let mut position = parent.position;
                let score = match position.play(edge.step) {
                    true => scorer.score(&position),
                    false => parent.score + scorer.change(&parent.position, edge.step),
                };
                break Node {
                    position,
                    score,
                    came_by: edge,
                };
            }
        };
    }
}

fn steps_to(nodes: &[Node], mut node: u32) -> Vec<Step> {
    let mut steps = Vec::new();
    while node != 0 {
        let edge = nodes[node as usize].came_by;
        steps.push(edge.step);
        node = edge.node;
    }
    steps.reverse();
    steps
}
