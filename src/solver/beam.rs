//! Beam search: keeps the best few positions after each number of moves, so its wins are short.

use super::{
    budget::Meter,
    key_set::KeySet,
    position::{Position, Step},
    score::Scorer,
};

/// A move from a position of the layer before. Packed, so that sorting goes by score first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate(u64);

impl Candidate {
    fn new(score: i32, parent: usize, step: Step) -> Self {
        let order = u64::from((score + i32::from(i16::MAX)) as u16);
        Self(order << 48 | (parent as u64) << 16 | u64::from(step.card) << 8 | u64::from(step.onto))
    }

    fn parent(self) -> usize {
        (self.0 >> 16) as u32 as usize
    }

    fn step(self) -> Step {
        Step {
            card: (self.0 >> 8) as u8,
            onto: self.0 as u8,
        }
    }
}

/// A win in fewer than `to_beat` moves, if a beam of this width holds one.
pub(super) fn search(
    start: &Position,
    scorer: &Scorer,
    width: usize,
    to_beat: usize,
    meter: &mut Meter,
) -> Option<Vec<Step>> {
    let mut seen = KeySet::new();
    seen.insert(start.key());
    let mut layer = vec![(*start, scorer.score(start))];
    let mut trail: Vec<Vec<Candidate>> = Vec::new();
    let mut candidates = Vec::new();
    while !layer.is_empty() && trail.len() + 1 < to_beat {
        candidates.clear();
        for (parent, (position, score)) in layer.iter().enumerate() {
            meter.tick()?;
            position.steps_of(position.movable() & !position.joined(), |step| {
                let score = score + scorer.change(position, step);
                candidates.push(Candidate::new(score, parent, step));
            });
        }
        candidates.sort_unstable();
        let mut next_layer = Vec::new();
        let mut kept = Vec::new();
        for &candidate in &candidates {
            let (parent, score) = &layer[candidate.parent()];
            if !seen.insert(parent.key_after(candidate.step())) {
                continue;
            }
            let mut position = *parent;
            let score = match position.play(candidate.step()) {
                true => scorer.score(&position),
                false => score + scorer.change(parent, candidate.step()),
            };
            if position.is_won() {
                return Some(steps_to(candidate, &trail));
            }
            next_layer.push((position, score));
            kept.push(candidate);
            if kept.len() == width {
                break;
            }
        }
        layer = next_layer;
        trail.push(kept);
    }
    None
}

fn steps_to(mut candidate: Candidate, trail: &[Vec<Candidate>]) -> Vec<Step> {
    let mut steps = vec![candidate.step()];
    for layer in trail.iter().rev() {
        candidate = layer[candidate.parent()];
        steps.push(candidate.step());
    }
    steps.reverse();
    steps
}
