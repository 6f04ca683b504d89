//! A board made for short searches. Unlike the solver's, it knows what each column holds, which
//! tells at once how far a goal must be.

use crate::rules::{Board, COLUMNS, Card, Move};

/// A card as `13 * suit + rank`, with an Ace as rank 0, so that a run is a row of bits.
pub(super) type Id = u8;
/// A set of cards, a bit for each [`Id`].
type Cards = u64;
/// What each card lies on. Boards that differ only in the order of columns have the same links.
pub(super) type PositionKey = [Id; 52];

const RANKS: u8 = 13;
/// What the first card of a column lies on.
const FLOOR: Id = 52;
/// What the cards of a finished suit lie on.
const HOME: Id = 53;
const KINGS: Cards = 1 << 12 | 1 << 25 | 1 << 38 | 1 << 51;
const SUITS: [Cards; 4] = [0x1fff, 0x1fff << 13, 0x1fff << 26, 0x1fff << 39];
/// The move count that stands for an unreachable goal.
const UNREACHABLE: usize = u8::MAX as usize;

/// A move, as the highest card that moves and the columns that it goes between.
#[derive(Clone, Copy, Debug)]
pub(super) struct PuzzleStep {
    pub card: Id,
    from: usize,
    to: usize,
}

#[derive(Clone, Copy)]
pub(super) struct PuzzlePosition {
    links: PositionKey,
    /// The last card of each column, or [`FLOOR`].
    tops: [Id; COLUMNS],
    columns: [Cards; COLUMNS],
    /// The highest card of each run, buried runs included.
    heads: Cards,
    /// For each suit, the heads that have a card of that suit somewhere beneath them.
    covering: [Cards; 4],
    /// The heads that have the next card of their own suit somewhere beneath them.
    over_parent: Cards,
}

impl PuzzlePosition {
    pub(super) fn new(board: &Board) -> Self {
        let mut position = Self {
            links: [HOME; 52],
            tops: [FLOOR; COLUMNS],
            columns: [0; COLUMNS],
            heads: 0,
            covering: [0; 4],
            over_parent: 0,
        };
        for (column, cards) in board.columns().iter().enumerate() {
            for &Card { rank, suit } in cards {
                let card = suit as u8 * RANKS + rank.number() - 1;
                position.put(card, card, column);
            }
        }
        position
    }

    pub(super) fn links(&self) -> &PositionKey {
        &self.links
    }

    /// Every legal move but those that only give another order of the columns: to a second empty
    /// column, or of a whole column to an empty one.
    pub(super) fn steps(&self) -> Vec<PuzzleStep> {
        let empty = self.tops.iter().position(|&top| top == FLOOR);
        let mut columns_taking = [0_u16; RANKS as usize];
        for (column, &top) in self.tops.iter().enumerate() {
            if top != FLOOR && top % RANKS > 0 {
                columns_taking[usize::from(top % RANKS - 1)] |= 1 << column;
            }
        }
        let mut steps = Vec::with_capacity(32);
        for (from, &top) in self.tops.iter().enumerate() {
            if top == FLOOR {
                continue;
            }
            for card in top..=self.head_over(top) {
                let mut targets = columns_taking[usize::from(card % RANKS)];
                if let Some(empty) = empty
                    && self.links[usize::from(card)] != FLOOR
                {
                    targets |= 1 << empty;
                }
                while targets != 0 {
                    let to = targets.trailing_zeros() as usize;
                    steps.push(PuzzleStep { card, from, to });
                    targets &= targets - 1;
                }
            }
        }
        steps
    }

    pub(super) fn as_move(&self, step: PuzzleStep) -> Move {
        let cards = step.card - self.tops[step.from] + 1;
        Move::new(step.from, step.to, cards.into())
    }

    pub(super) fn after(&self, step: PuzzleStep) -> Self {
        let mut next = *self;
        let lowest = next.lift(step.card, step.from);
        next.put(step.card, lowest, step.to);
        next.send_suits_home(step.to);
        next.send_suits_home(step.from);
        next
    }

    /// The fewest moves in which `wanted` suits could be home, if that is one more than now.
    pub(super) fn least_for_suits(&self, wanted: usize) -> usize {
        let home = SUITS.iter().filter(|&&suit| suit & self.heads == 0);
        if home.count() >= wanted {
            0
        } else {
            self.least_for_a_suit()
        }
    }

    /// A move changes what one card lies on. For a suit to go home, each of its heads but the King
    /// must be moved, and so must each head that covers any of it. One that covers the card that it
    /// has to join must be moved twice.
    fn least_for_a_suit(&self) -> usize {
        let mut least = UNREACHABLE;
        for (suit, covering) in SUITS.into_iter().zip(self.covering) {
            if suit & self.heads != 0 {
                let once = self.heads & suit & !KINGS | covering;
                least = least.min(count(once) + count(self.over_parent & suit));
            }
        }
        least
    }

    /// The fewest moves in which `wanted` columns could be empty. Each head in them must be moved,
    /// except a King that goes home from where it lies.
    pub(super) fn least_for_columns(&self, wanted: usize) -> usize {
        let to_move = |heads: Cards| {
            let mut counts = self.columns.map(|column| count(column & heads));
            counts.sort_unstable();
            counts
                .get(..wanted)
                .map_or(UNREACHABLE, |few| few.iter().sum())
        };
        let (least, for_a_suit) = (to_move(self.heads), self.least_for_a_suit());
        if for_a_suit < least {
            for_a_suit.max(to_move(self.heads & !KINGS))
        } else {
            least
        }
    }

    /// How many runs there are, buried ones included.
    #[cfg(test)]
    pub(super) fn runs(&self) -> usize {
        count(self.heads)
    }

    #[cfg(test)]
    pub(super) fn is_head(&self, card: Id) -> bool {
        self.heads >> card & 1 == 1
    }

    fn head_over(&self, card: Id) -> Id {
        card + (self.heads >> card).trailing_zeros() as Id
    }

    /// Takes `card` and those on it from a column, and gives the lowest.
    fn lift(&mut self, card: Id, column: usize) -> Id {
        let lowest = std::mem::replace(&mut self.tops[column], self.links[usize::from(card)]);
        self.columns[column] &= !run(card, lowest);
        let others = !(1 << card);
        self.heads &= others;
        self.over_parent &= others;
        for covering in &mut self.covering {
            *covering &= others;
        }
        lowest
    }

    fn put(&mut self, card: Id, lowest: Id, column: usize) {
        let onto = std::mem::replace(&mut self.tops[column], lowest);
        self.links[usize::from(card)] = onto;
        let (bit, beneath) = (1 << card, self.columns[column]);
        self.columns[column] |= run(card, lowest);
        if onto != card + 1 || bit & KINGS != 0 {
            self.heads |= bit;
            self.over_parent |= bit & !KINGS & beneath >> 1;
            for (suit, covering) in SUITS.into_iter().zip(&mut self.covering) {
                if suit & beneath != 0 {
                    *covering |= bit;
                }
            }
        }
    }

    fn send_suits_home(&mut self, column: usize) {
        while let ace @ (0 | 13 | 26 | 39) = self.tops[column]
            && self.head_over(ace) == ace + 12
        {
            self.lift(ace + 12, column);
            self.links[usize::from(ace)..=usize::from(ace + 12)].fill(HOME);
        }
    }
}

fn run(highest: Id, lowest: Id) -> Cards {
    (2 << highest) - (1 << lowest)
}

fn count(cards: Cards) -> usize {
    cards.count_ones() as usize
}
