//! The order in which moves are tried.
//!
//! Taking the best score first drowns in positions that look good, are lost, and can be shuffled
//! without end. So moves are grouped by the misfits that they leave, their *stage*, and stages by
//! how many those are, their *level*. Levels take turns, from the most misfits to the fewest, and
//! within a level a stage looks worse the more it has been tried.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
};

use crate::solver::{budget::Memory, edge::Edge, position::Cards};

const POSITIONS_PER_TURN: u32 = 5;
/// A stage's score rises by this times the square root of the positions tried in it.
const STALENESS: u32 = 28;

/// Memory caps. An edge takes about 16 bytes with spare capacity, and a stage about 200.
const MAX_EDGES: usize = 4_000_000;
const MAX_STAGES: usize = 110_000;

const UNLISTED: i32 = i32::MAX;

struct StageQueue {
    edges: BinaryHeap<Reverse<Edge>>,
    tried: u32,
    staleness: i32,
    /// The priority of the stage's entry in its level. An entry with another priority is stale.
    listed_at: i32,
}

/// Stages by priority, lowest first, and then the newest.
type LevelQueue = BinaryHeap<(Reverse<i32>, u32)>;

pub(super) struct Frontier {
    stages: Vec<StageQueue>,
    stage_numbers: HashMap<Cards, u32>,
    /// The stage last pushed to, which is usually the next too.
    recent: Option<(Cards, u32)>,
    levels: Vec<LevelQueue>,
    level: usize,
    turn_left: u32,
    edges: usize,
}

impl Frontier {
    pub(super) fn new(misfits: Cards) -> Self {
        let level = misfits.count_ones() as usize;
        Self {
            stages: Vec::new(),
            stage_numbers: HashMap::new(),
            recent: None,
            levels: vec![LevelQueue::new(); level + 1],
            level,
            turn_left: POSITIONS_PER_TURN,
            edges: 0,
        }
    }

    pub(super) fn is_full(&self, memory: Memory) -> bool {
        self.edges >= memory.room(MAX_EDGES) || self.stages.len() >= memory.room(MAX_STAGES)
    }

    /// Adds a move that leaves these misfits.
    pub(super) fn push(&mut self, misfits: Cards, edge: Edge) {
        let number = self.stage_number(misfits);
        self.stages[number as usize].edges.push(Reverse(edge));
        self.edges += 1;
        self.list(number, misfits.count_ones() as usize);
    }

    /// Takes moves out until `is_new` accepts one.
    pub(super) fn pop(&mut self, mut is_new: impl FnMut(Edge) -> bool) -> Option<Edge> {
        loop {
            if self.turn_left == 0 || self.levels[self.level].is_empty() {
                self.next_turn()?;
            }
            let (Reverse(priority), number) = self.levels[self.level].pop()?;
            let stage = &mut self.stages[number as usize];
            if priority != stage.listed_at {
                continue;
            }
            stage.listed_at = UNLISTED;
            let Reverse(edge) = stage.edges.pop()?;
            let accepted = is_new(edge);
            if accepted {
                stage.tried += 1;
                stage.staleness =
                    (u64::from(stage.tried) * u64::from(STALENESS).pow(2)).isqrt() as i32;
                self.turn_left -= 1;
            }
            self.list(number, self.level);
            if accepted {
                return Some(edge);
            }
        }
    }

    fn next_turn(&mut self) -> Option<()> {
        let mut downwards = (0..self.level)
            .rev()
            .chain((self.level..self.levels.len()).rev());
        self.level = downwards.find(|&level| !self.levels[level].is_empty())?;
        self.turn_left = POSITIONS_PER_TURN;
        Some(())
    }

    /// Lists a stage in its level at the priority of its best move, if it has any moves.
    fn list(&mut self, number: u32, level: usize) {
        let stage = &mut self.stages[number as usize];
        if let Some(Reverse(best)) = stage.edges.peek()
            && best.score() + stage.staleness < stage.listed_at
        {
            stage.listed_at = best.score() + stage.staleness;
            self.levels[level].push((Reverse(stage.listed_at), number));
        }
    }

    fn stage_number(&mut self, misfits: Cards) -> u32 {
        if let Some((recent, number)) = self.recent
            && recent == misfits
        {
            return number;
        }
        let number = *self.stage_numbers.entry(misfits).or_insert_with(|| {
            self.stages.push(StageQueue {
                edges: BinaryHeap::new(),
                tried: 0,
                staleness: 0,
                listed_at: UNLISTED,
            });
            self.stages.len() as u32 - 1
        });
        self.recent = Some((misfits, number));
        number
    }
}
