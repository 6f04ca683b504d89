//! Proving a loss that has too many positions for the [search](super::search) to hold.
//!
//! No move leads back to an earlier stage, so the stages are visited in order, and each is
//! forgotten once its exits are listed. Within a stage, one number tells a position exactly. No
//! moves are kept, so this cannot give a win.

use std::collections::{BTreeMap, HashSet, VecDeque};

use super::{
    budget::{Memory, Meter},
    position::{DECK, FLOOR, FOUNDATION, Id, KINGS, Position, RANKS, Stage, rank},
};

/// Together these keep it under 175 MB.
const MOST_IN_A_STAGE: usize = 3_600_000;
const MOST_WAITING: usize = 2_000_000;

/// A visit, and asking about an exit, take about as long as this many positions of the search.
const POSITIONS_PER_VISIT: u64 = 2;
const POSITIONS_PER_EXIT: u64 = 4;

/// A digit for each card: the suit of the card that it lies on, or [`NO_CARD`].
type Code = u128;

const NO_CARD: Id = FLOOR / RANKS;
const BASE: Code = NO_CARD as Code + 1;

static PLACE_VALUES: [Code; DECK] = {
    let mut values = [1; DECK];
    let mut card = 1;
    while card < DECK {
        values[card] = values[card - 1] * BASE;
        card += 1;
    }
    values
};

fn link(card: Id, under: Id) -> Code {
    Code::from(under / RANKS) * PLACE_VALUES[card as usize]
}

pub(super) fn encode(position: &Position) -> Code {
    let links = (0..DECK as Id).map(|card| link(card, position.under(card)));
    links.sum()
}

/// `start` tells what each misfit lies on.
pub(super) fn decode(mut code: Code, (misfits, finished): Stage, start: &Position) -> Position {
    Position::from_links(std::array::from_fn(|card| {
        let (card, digit) = (card as Id, (code % BASE) as Id);
        code /= BASE;
        match digit {
            _ if misfits >> card & 1 == 1 => start.under(card),
            NO_CARD if (finished & KINGS) >> card & 1 == 1 => FOUNDATION,
            NO_CARD => FLOOR,
            suit => suit * RANKS + rank(card) + 1,
        }
    }))
}

/// A position's stage, after a number that every move to another stage raises.
fn place_in_order(position: &Position) -> (u32, Stage) {
    let stage @ (misfits, finished) = position.stage();
    (misfits.count_zeros() + finished.count_ones(), stage)
}

/// How many positions were visited, if every one that can be reached was that or a dead end, and
/// none is won.
pub(super) fn sweep(
    start: &Position,
    mut is_dead_end: impl FnMut(&Position, &mut Meter) -> bool,
    memory: Memory,
    meter: &mut Meter,
) -> Option<usize> {
    let mut entrances = BTreeMap::from([(place_in_order(start), vec![encode(start)])]);
    let (mut waiting_later, mut visited) = (1, 0);
    while let Some(((_, stage), mut codes)) = entrances.pop_first() {
        waiting_later -= codes.len();
        let mut seen = HashSet::new();
        codes.retain(|&code| seen.insert(code));
        let mut waiting = VecDeque::from(codes);
        while let Some(code) = waiting.pop_front() {
            meter.spend(POSITIONS_PER_VISIT)?;
            let position = decode(code, stage, start);
            let is_full = seen.len() >= memory.room(MOST_IN_A_STAGE)
                || waiting.len() + waiting_later >= memory.room(MOST_WAITING);
            if is_full || position.is_won() {
                return None;
            }
            let mut exits = 0;
            position.steps_of(position.movable(), |step| {
                let mut next = position;
                if !next.play(step) && next.misfits() == position.misfits() {
                    let old_link = link(step.card, position.under(step.card));
                    let code = code - old_link + link(step.card, step.onto);
                    waiting.extend(seen.insert(code).then_some(code));
                    return;
                }
                exits += 1;
                if !is_dead_end(&next, meter) {
                    let later = entrances.entry(place_in_order(&next)).or_default();
                    later.push(encode(&next));
                    waiting_later += 1;
                }
            });
            meter.spend(exits * POSITIONS_PER_EXIT)?;
        }
        visited += seen.len();
    }
    Some(visited)
}
