//! A board made for searching: small, copied freely, and blind to the order of columns.

use std::hash::{Hash, Hasher};

use super::mix::mix;
use crate::rules::{Board, COLUMNS, Card, Move};

/// A card as `13 * suit + rank`, with an Ace as rank 0, so that a run is a row of bits.
pub(super) type Id = u8;

/// A set of cards, a bit for each [`Id`].
pub(super) type Cards = u64;

pub(super) const DECK: usize = 52;
pub(super) const RANKS: u8 = 13;
/// What the first card of a column lies on.
pub(super) const FLOOR: Id = 52;
/// What the King of a finished suit lies on.
pub(super) const FOUNDATION: Id = 53;

pub(super) const ALL_CARDS: Cards = (1 << DECK) - 1;
pub(super) const ACES: Cards = 1 | 1 << 13 | 1 << 26 | 1 << 39;
pub(super) const KINGS: Cards = ACES << 12;
pub(super) const ONE_SUIT: Cards = (1 << 13) - 1;

pub(super) fn id(card: Card) -> Id {
    card.suit as u8 * RANKS + card.rank.number() - 1
}

pub(super) fn rank(card: Id) -> u8 {
    card % RANKS
}

/// The cards that `card` may be put on.
pub(super) fn parents(card: Id) -> Cards {
    ((ACES << rank(card)) & !KINGS) << 1
}

/// The cards of a set, lowest [`Id`] first.
pub(super) fn each(mut cards: Cards) -> impl Iterator<Item = Id> {
    std::iter::from_fn(move || {
        let card = (cards != 0).then(|| cards.trailing_zeros() as Id)?;
        cards &= cards - 1;
        Some(card)
    })
}

/// A move, as the highest card that moves and what it is put on: a card or [`FLOOR`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Step {
    pub card: Id,
    pub onto: Id,
}

impl Step {
    /// Converts a move between columns, if it takes any cards.
    pub(super) fn new(board: &Board, step: Move) -> Option<Self> {
        let card = board.check_lift(step.from, step.cards).ok()?;
        let onto = board.column(step.to).last().map_or(FLOOR, |&card| id(card));
        Some(Self {
            card: id(card),
            onto,
        })
    }

    /// A card onto the next of its suit, or a King home.
    fn joining(card: Id) -> Self {
        let is_king = KINGS >> card & 1 == 1;
        let onto = if is_king { FOUNDATION } else { card + 1 };
        Self { card, onto }
    }

    /// Whether the card goes on the next of its suit.
    pub(super) fn joins(self) -> bool {
        self.onto == self.card + 1 && self.onto != FLOOR
    }

    /// Converts this step to a move between the board's columns.
    pub(super) fn on(self, board: &Board) -> Option<Move> {
        let columns = board.columns();
        let top = |column: &Vec<Card>| column.last().map_or(FLOOR, |&card| id(card));
        let to = columns.iter().position(|column| top(column) == self.onto)?;
        columns.iter().enumerate().find_map(|(from, column)| {
            let place = column.iter().position(|&card| id(card) == self.card)?;
            Some(Move::new(from, to, column.len() - place))
        })
    }
}

/// Turns steps into moves by playing them through the rules, and gives them only if they win.
pub(super) fn winning_line(start: &Board, steps: &[Step]) -> Option<Vec<Move>> {
    let mut board = start.clone();
    let play = |step: &Step| {
        let step = step.on(&board)?;
        board.play(step).ok().map(|()| step)
    };
    let line: Option<Vec<Move>> = steps.iter().map(play).collect();
    line.filter(|_| board.is_won())
}

/// Turns moves into steps, and gives them only if they win.
pub(super) fn winning_steps(start: &Board, line: &[Move]) -> Option<Vec<Step>> {
    let mut board = start.clone();
    let play = |&step: &Move| Step::new(&board, step).filter(|_| board.play(step).is_ok());
    let steps: Option<Vec<Step>> = line.iter().map(play).collect();
    steps.filter(|_| board.is_won())
}

/// The misfits, and the finished cards. A move that changes neither can be taken straight back.
pub(super) type Stage = (Cards, Cards);

/// A position, as what each card lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    under: [Id; DECK],
    empty_columns: u8,
    /// The last card of each column.
    exposed: Cards,
    /// The first card of each column.
    floors: Cards,
    /// Cards that lie on the next card of their suit, on a foundation too.
    joined: Cards,
    /// Cards that lie on a card that they do not fit on. No move adds one.
    misfits: Cards,
    key: u64,
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.key);
    }
}

/// A random number for each card on each thing that it can lie on.
static LINK_KEYS: [[u64; 64]; DECK] = {
    let mut keys = [[0; 64]; DECK];
    let mut link = 0;
    while link < DECK * 64 {
        keys[link / 64][link % 64] = mix(link as u64);
        link += 1;
    }
    keys
};

pub(super) fn link_key(card: Id, under: Id) -> u64 {
    LINK_KEYS[card as usize][under as usize % 64]
}

impl Position {
    pub(super) fn new(board: &Board) -> Self {
        let finished = |card| match rank(card as Id) {
            12 => FOUNDATION,
            _ => card as Id + 1,
        };
        let mut links = std::array::from_fn(finished);
        for column in board.columns() {
            let mut top = FLOOR;
            for &card in column {
                links[id(card) as usize] = top;
                top = id(card);
            }
        }
        Self::from_links(links)
    }

    /// Builds a position from what each card lies on.
    pub(super) fn from_links(under: [Id; DECK]) -> Self {
        let mut position = Self {
            under,
            empty_columns: 0,
            exposed: ALL_CARDS,
            floors: 0,
            joined: 0,
            misfits: 0,
            key: 0,
        };
        for (card, under) in (0..).zip(position.under) {
            position.key ^= link_key(card, under);
            position.exposed &= !(1 << under);
            position.floors |= Cards::from(under == FLOOR) << card;
            if under < FLOOR && parents(card) >> under & 1 == 0 {
                position.misfits |= 1 << card;
            } else if under < FLOOR && under == card + 1 {
                position.joined |= 1 << card;
            }
        }
        position.exposed &= !position.finished();
        position.empty_columns = COLUMNS as u8 - position.floors.count_ones() as u8;
        position
    }

    /// Removes the empty columns from the position.
    #[cfg(test)]
    pub(super) fn without_empty_columns(self) -> Self {
        Self {
            empty_columns: 0,
            ..self
        }
    }

    /// A hash that is never computed from scratch: a move changes one link.
    pub(super) fn key(&self) -> u64 {
        self.key
    }

    /// The key after `step`, before any suit that it finishes is taken away.
    pub(super) fn key_after(&self, step: Step) -> u64 {
        self.key ^ link_key(step.card, self.under(step.card)) ^ link_key(step.card, step.onto)
    }

    /// The key after the `joins`, as [`Self::join`] makes them, and then `step`.
    #[inline]
    pub(super) fn key_after_turn(&self, joins: Cards, step: Step) -> u64 {
        each(joins & !(1 << step.card)).fold(self.key_after(step), |key, card| {
            key ^ link_key(card, self.under(card)) ^ link_key(card, Step::joining(card).onto)
        })
    }

    pub(super) fn under(&self, card: Id) -> Id {
        self.under[card as usize]
    }

    pub(super) fn empty_columns(&self) -> u8 {
        self.empty_columns
    }

    pub(super) fn exposed(&self) -> Cards {
        self.exposed
    }

    pub(super) fn floors(&self) -> Cards {
        self.floors
    }

    pub(super) fn joined(&self) -> Cards {
        self.joined
    }

    /// How many cards are yet to go on the next of their suit: a win takes a move for each.
    pub(super) fn joins_left(&self) -> u32 {
        (DECK as u32 - KINGS.count_ones()) - self.joined.count_ones()
    }

    pub(super) fn misfits(&self) -> Cards {
        self.misfits
    }

    /// The cards on the foundations.
    pub(super) fn finished(&self) -> Cards {
        each(KINGS)
            .filter(|&king| self.under(king) == FOUNDATION)
            .map(|king| ONE_SUIT << (king - 12))
            .sum()
    }

    pub(super) fn stage(&self) -> Stage {
        (self.misfits, self.finished())
    }

    pub(super) fn is_won(&self) -> bool {
        self.exposed == 0
    }

    /// The runs that end in `tops`: the carry of an addition climbs each row of joined cards.
    pub(super) fn runs_from(&self, tops: Cards) -> Cards {
        (self.joined + tops) ^ self.joined
    }

    /// The cards that can be picked up.
    pub(super) fn movable(&self) -> Cards {
        self.runs_from(self.exposed)
    }

    /// Visits every legal move of the `cards`, which are movable, except those that only give
    /// another order of the columns: a second empty column, or a whole column into an empty one.
    #[inline]
    pub(super) fn steps_of(&self, cards: Cards, mut visit: impl FnMut(Step)) {
        let open = self.exposed & !ACES;
        let open_ranks = (open | open >> 13 | open >> 26 | open >> 39) & ONE_SUIT;
        for card in each(cards & ((open_ranks >> 1) * ACES)) {
            for onto in each(parents(card) & self.exposed) {
                visit(Step { card, onto });
            }
        }
        if self.empty_columns > 0 {
            for card in each(cards).filter(|&card| self.under(card) != FLOOR) {
                visit(Step { card, onto: FLOOR });
            }
        }
    }

    /// Makes a legal move, and tells whether it finished a suit.
    #[inline]
    pub(super) fn play(&mut self, step: Step) -> bool {
        self.relink(step);
        if step.onto == FLOOR {
            self.empty_columns -= 1;
            self.floors |= 1 << step.card;
        } else {
            self.exposed &= !(1 << step.onto);
            self.joined |= Cards::from(step.joins()) << step.card;
        }
        self.send_suits_home()
    }

    /// Puts each of the `cards` on the next of its suit, and sends each King among them home.
    /// There must be an order in which that is legal.
    #[inline]
    pub(super) fn join(&mut self, cards: Cards) {
        for card in each(cards) {
            self.relink(Step::joining(card));
        }
        self.joined |= cards & !KINGS;
        self.exposed &= !((cards & !KINGS) << 1 | (cards & KINGS) >> 12);
        self.send_suits_home();
    }

    #[inline]
    fn send_suits_home(&mut self) -> bool {
        let mut finished = false;
        while let Some(king) = each(self.runs_from(self.exposed & ACES) & KINGS).next() {
            self.exposed &= !(1 << (king - 12));
            self.relink(Step {
                card: king,
                onto: FOUNDATION,
            });
            finished = true;
        }
        finished
    }

    fn relink(&mut self, step: Step) {
        self.key = self.key_after(step);
        self.uncover(self.under(step.card));
        self.under[step.card as usize] = step.onto;
        self.joined &= !(1 << step.card);
        self.misfits &= !(1 << step.card);
        self.floors &= !(1 << step.card);
    }

    fn uncover(&mut self, top: Id) {
        if top == FLOOR {
            self.empty_columns += 1;
        } else {
            self.exposed |= 1 << top;
        }
    }
}
