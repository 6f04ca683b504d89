//! How far a position looks from won: each card costs something for what it lies on.

use super::{
    mix::mix,
    position::{DECK, FLOOR, Id, Position, Step, each, parents, rank},
};
use crate::rules::COLUMNS;

/// The cost of a card, by what it lies on. A card on the next of its suit costs nothing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
    /// On a parent of another suit, and the change for each rank above Ace, in quarters.
    pub false_parent: [i32; 2],
    /// First in a column, and the change for each rank above Ace, in quarters.
    pub floor: [i32; 2],
    /// On a card that it does not fit on, and the change for each rank, in quarters.
    pub misfit: [i32; 2],
    /// Added for a misfit on a lower card.
    pub on_lower: i32,
    /// Added for a misfit, in quarters, for each card under it.
    pub depth: i32,
    /// Added for a misfit that buries the card that it must end on.
    pub buries_own_parent: i32,
    /// Taken off for a first and a second empty column.
    pub room: [i32; 2],
}

/// Tuned for the fewest positions before a win.
pub(super) const FOR_ANY_WIN: Weights = Weights {
    false_parent: [45, -4],
    floor: [25, 1],
    misfit: [20, 8],
    on_lower: 1,
    depth: 3,
    buries_own_parent: 0,
    room: [22, -14],
};

/// Tuned for the fewest moves in a beam's win.
pub(super) const FOR_A_SHORT_WIN: Weights = Weights {
    false_parent: [72, 2],
    floor: [53, -5],
    misfit: [44, 9],
    on_lower: 4,
    depth: 14,
    buries_own_parent: 14,
    room: [20, -17],
};

/// One of the tuned sets, with each weight from half to one and a half times as much.
pub(super) fn varied_weights(seed: u64) -> Weights {
    let mut random = mix(seed);
    let tuned = [FOR_ANY_WIN, FOR_A_SHORT_WIN][(random % 2) as usize];
    let mut vary = |weight: i32| {
        random = mix(random);
        weight * (50 + (random % 101) as i32) / 100
    };
    Weights {
        false_parent: tuned.false_parent.map(&mut vary),
        floor: tuned.floor.map(&mut vary),
        misfit: tuned.misfit.map(&mut vary),
        on_lower: vary(tuned.on_lower),
        depth: vary(tuned.depth),
        buries_own_parent: vary(tuned.buries_own_parent),
        room: tuned.room.map(&mut vary),
    }
}

/// Weights worked out for every card of one starting position.
pub(super) struct Scorer {
    links: [[i16; 64]; DECK],
    room: [i32; COLUMNS + 1],
}

impl Scorer {
    pub(super) fn new(start: &Position, weights: &Weights) -> Self {
        let mut links = [[0; 64]; DECK];
        for (card, costs) in (0..).zip(&mut links) {
            let by_rank = |[base, slope]: [i32; 2]| base + slope * i32::from(rank(card)) / 4;
            for parent in each(parents(card)).filter(|&parent| parent != card + 1) {
                costs[parent as usize] = by_rank(weights.false_parent) as i16;
            }
            costs[FLOOR as usize] = by_rank(weights.floor) as i16;
            // A misfit never changes what is under it, so its cost is known from the start.
            if start.misfits() >> card & 1 == 1 {
                let cost = by_rank(weights.misfit) + burial(start, card, weights);
                costs[start.under(card) as usize] = cost as i16;
            }
        }
        let room = std::array::from_fn(|empty| -weights.room.iter().take(empty).sum::<i32>());
        Self { links, room }
    }

    pub(super) fn score(&self, position: &Position) -> i32 {
        let links = (0..DECK as Id).map(|card| self.link(card, position.under(card)));
        links.sum::<i32>() + self.room[position.empty_columns() as usize]
    }

    /// What `step` adds to the score, apart from any suit that it finishes.
    #[inline]
    pub(super) fn change(&self, position: &Position, step: Step) -> i32 {
        let under = position.under(step.card);
        let empty = position.empty_columns() as usize;
        let empty_after = empty + usize::from(under == FLOOR) - usize::from(step.onto == FLOOR);
        self.link(step.card, step.onto) - self.link(step.card, under) + self.room[empty_after]
            - self.room[empty]
    }

    /// The position after `step`, and its score.
    #[inline]
    pub(super) fn after(&self, position: &Position, score: i32, step: Step) -> (Position, i32) {
        let mut next = *position;
        let finished_a_suit = next.play(step);
        if finished_a_suit {
            (next, self.score(&next))
        } else {
            (next, score + self.change(position, step))
        }
    }

    fn link(&self, card: Id, under: Id) -> i32 {
        self.links[card as usize][under as usize % 64].into()
    }
}

fn burial(start: &Position, misfit: Id, weights: &Weights) -> i32 {
    let below = |&card: &Id| Some(start.under(card)).filter(|&under| under < FLOOR);
    let buried = std::iter::successors(below(&misfit), below);
    let own_parent = |card| card == misfit + 1 && rank(card) > 0;
    weights.on_lower * i32::from(rank(start.under(misfit)) < rank(misfit))
        + weights.depth * buried.clone().count() as i32 / 4
        + weights.buries_own_parent * i32::from(buried.clone().any(own_parent))
}
