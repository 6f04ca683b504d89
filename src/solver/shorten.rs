//! Making a winning line short, by beam search: keep the best few positions after each number of
//! moves. The best line so far is always among them, so a beam cannot lose its way.

use super::{
    budget::Meter,
    edge::Edge,
    key_set::KeySet,
    mix::mix,
    position::{Position, Step},
    score::{FOR_A_SHORT_WIN, Scorer},
};

/// Each beam starts from the line that the one before found.
pub(super) const WIDTHS: [usize; 3] = [30, 300, 3_000];
/// Positions with the same misfits tend to share their fate, so they get only this much of a beam.
const PERCENT_PER_STAGE: usize = 3;
/// Stages are counted by hash; two that collide only share an allowance.
const STAGE_COUNTERS: usize = 1024;

pub(super) fn shorten(
    start: &Position,
    mut line: Vec<Step>,
    widths: &[usize],
    meter: &mut Meter,
) -> Vec<Step> {
    let scorer = Scorer::new(start, &FOR_A_SHORT_WIN);
    for &width in widths {
        line = beam(start, &line, &scorer, width, meter).unwrap_or(line);
    }
    line
}

/// The positions that are kept after some number of moves.
struct BeamLayer {
    positions: Vec<(Position, i32)>,
    /// The position that is furthest along the known line, and how many moves along it is.
    leader: (usize, usize),
}

/// A win that is no longer than `known`, unless the meter runs out.
fn beam(
    start: &Position,
    known: &[Step],
    scorer: &Scorer,
    width: usize,
    meter: &mut Meter,
) -> Option<Vec<Step>> {
    let mut beam = Beam::new(start, known, scorer, width);
    let mut layer = BeamLayer {
        positions: vec![(*start, scorer.score(start))],
        leader: (0, 0),
    };
    while layer.leader.1 < known.len() {
        beam.list_candidates(&layer, meter)?;
        layer = beam.keep_the_best(&layer);
    }
    Some(beam.steps_to(layer.leader.0))
}

struct Beam<'a> {
    known: &'a [Step],
    /// The key after each move of the known line.
    known_keys: Vec<u64>,
    known_set: KeySet,
    scorer: &'a Scorer,
    width: usize,
    seen: KeySet,
    /// For each layer, the move that led to each of its positions.
    trail: Vec<Vec<Edge>>,
    candidates: Vec<Edge>,
}

impl<'a> Beam<'a> {
    fn new(start: &Position, known: &'a [Step], scorer: &'a Scorer, width: usize) -> Self {
        let mut position = *start;
        let key_after = |&step: &Step| {
            position.play(step);
            position.key()
        };
        let known_keys: Vec<u64> = known.iter().map(key_after).collect();
        Self {
            known,
            known_set: known_keys.iter().copied().collect(),
            known_keys,
            scorer,
            width,
            seen: [start.key()].into_iter().collect(),
            trail: Vec::new(),
            candidates: Vec::new(),
        }
    }

    fn keep_the_best(&mut self, layer: &BeamLayer) -> BeamLayer {
        let after = |edge: Edge| {
            let (position, score) = &layer.positions[edge.node()];
            self.scorer.after(position, *score, edge.step())
        };
        let (leader, progress) = layer.leader;
        let mut kept = vec![Edge::new(0, leader, self.known[progress])];
        let mut next = BeamLayer {
            positions: Vec::with_capacity(self.width),
            leader: (0, progress + 1),
        };
        next.positions.push(after(kept[0]));
        let share = self.width * PERCENT_PER_STAGE / 100 + 1;
        let mut crowds = [0; STAGE_COUNTERS];
        for &edge in &self.candidates {
            if kept.len() == self.width {
                break;
            }
            let (parent, _) = &layer.positions[edge.node()];
            let misfits = parent.misfits() & !(1 << edge.step().card);
            let crowd = &mut crowds[mix(misfits) as usize % STAGE_COUNTERS];
            if *crowd == share || !self.seen.insert(parent.key_after(edge.step())) {
                continue;
            }
            *crowd += 1;
            let (position, score) = after(edge);
            if self.known_set.contains(position.key()) {
                let moves = self
                    .known_keys
                    .iter()
                    .rposition(|&key| key == position.key());
                if let Some(progress) = moves.map(|index| index + 1)
                    && progress > next.leader.1
                {
                    next.leader = (kept.len(), progress);
                }
            }
            next.positions.push((position, score));
            kept.push(edge);
        }
        self.trail.push(kept);
        next
    }

    /// Lists the moves that break no run and may still beat the known line, best first.
    fn list_candidates(&mut self, layer: &BeamLayer, meter: &mut Meter) -> Option<()> {
        let moves_to_beat = (self.known.len() - layer.leader.1) as u32;
        self.candidates.clear();
        for (node, (position, score)) in layer.positions.iter().enumerate() {
            meter.spend(1)?;
            let joins_left = position.joins_left();
            position.steps_of(position.movable() & !position.joined(), |step| {
                if joins_left + u32::from(!step.joins()) < moves_to_beat {
                    let score = score + self.scorer.change(position, step);
                    self.candidates.push(Edge::new(score, node, step));
                }
            });
        }
        // Sorting them all would take most of the time; the margin is for repeats.
        let enough = self.width * 4;
        if self.candidates.len() > enough {
            self.candidates.select_nth_unstable(enough);
            self.candidates.truncate(enough);
        }
        self.candidates.sort_unstable();
        Some(())
    }

    fn steps_to(&self, mut node: usize) -> Vec<Step> {
        let mut steps = Vec::new();
        for layer in self.trail.iter().rev() {
            steps.push(layer[node].step());
            node = layer[node].node();
        }
        steps.reverse();
        steps
    }
}
