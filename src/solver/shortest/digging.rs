//! An easier game than Simple Simon, whose fewest parks are a lower bound on the real game's.
//!
//! A *cover* is a card that lies on any card but the next of its suit. A card is *clear* once no
//! cover is left above it. In the easier game a clear cover is simply taken off the table: for
//! nothing if the next of its suit is clear (for a King, all of its suit), and otherwise for one
//! park. It is won when no cover is left.
//!
//! Any real win gives such a game with no more parks: take each cover off when it first leaves the
//! card that it lies on. It could be lifted then, so it is clear. If it joined or went home, the
//! cards that it needed could be lifted too, so they are clear. Otherwise the real move was a park.
//!
//! Taking a card off never hinders another, so what is free is taken at once. So is a *doomed*
//! cover, one above a card that it needs: it costs a park in any order, and is counted beforehand.

use crate::solver::{
    mix::mix,
    position::{
        ACES, ALL_CARDS, Cards, DECK, FLOOR, Id, KINGS, ONE_SUIT, Position, each, link_key,
    },
};

/// Those of the `clear` cards that find clear all that they need to join, or as Kings to go home.
#[inline]
pub(super) fn ready(clear: Cards) -> Cards {
    // Adding its Ace carries into a suit's King only if the twelve cards below are all there.
    let whole_suits = ((clear & !KINGS) + ACES) & KINGS;
    clear & (clear >> 1 & !KINGS | whole_suits)
}

/// For each card, the cards that it needs.
static NEEDS: [Cards; 64] = {
    let mut needs = [0; 64];
    let mut card = 0;
    while card < DECK {
        let is_king = KINGS >> card & 1 == 1;
        needs[card] = if is_king {
            (ONE_SUIT >> 1) << (card - 12)
        } else {
            2 << card
        };
        card += 1;
    }
    needs
};

/// A position of the easier game, in which every clear cover waits for a buried card.
#[derive(Clone, Copy)]
pub(super) struct Digging {
    clear: Cards,
    covers: Cards,
    /// A hash of what each cover lies on.
    links: u64,
}

impl Digging {
    pub(super) fn is_won(&self) -> bool {
        self.covers == 0
    }

    /// The covers that could be parked: one for each column that still has any.
    pub(super) fn waiting(&self) -> Cards {
        self.clear & self.covers
    }

    /// Equal for equal diggings, whatever positions they came from.
    pub(super) fn key(&self) -> u64 {
        self.links ^ mix(self.clear)
    }
}

/// A real position, set out for the easier game.
pub(super) struct DiggingBoard<'a> {
    position: &'a Position,
    column: [u8; 64],
    doomed: Cards,
    /// The cards with no misfit on or above them.
    loose: Cards,
}

impl<'a> DiggingBoard<'a> {
    #[inline]
    pub(super) fn new(position: &'a Position) -> Self {
        let mut layout = Self {
            position,
            column: [0; 64],
            doomed: 0,
            loose: 0,
        };
        for (column, mut card) in (0..).zip(each(position.exposed())) {
            let mut above: Cards = 0;
            while card < FLOOR {
                let bit = 1 << card;
                let its_king = KINGS & ONE_SUIT << card;
                layout.column[card as usize] = column;
                layout.doomed |= above & (bit >> 1 & !KINGS | its_king);
                above |= bit;
                if above & position.misfits() == 0 {
                    layout.loose |= bit;
                }
                card = position.under(card);
            }
        }
        layout.doomed &= !position.joined();
        layout
    }

    pub(super) fn position(&self) -> &'a Position {
        self.position
    }

    pub(super) fn doomed(&self) -> Cards {
        self.doomed
    }

    pub(super) fn loose(&self) -> Cards {
        self.loose
    }

    #[inline]
    pub(super) fn start(&self) -> Digging {
        let position = self.position;
        let finished = position.finished();
        let covers = ALL_CARDS & !(position.joined() | position.floors() | finished);
        let link = |links, card| links ^ link_key(card, position.under(card));
        let digging = Digging {
            clear: position.movable() | finished,
            covers,
            links: each(covers).fold(0, link),
        };
        self.without(digging, self.free(&digging))
    }

    /// After taking off those of the `cards` that are covers, and all that is free then.
    #[inline]
    pub(super) fn without(&self, mut digging: Digging, cards: Cards) -> Digging {
        let mut leaving = cards & digging.covers;
        while leaving != 0 {
            let mut uncovered = 0;
            for card in each(leaving) {
                let under = self.position.under(card);
                digging.links ^= link_key(card, under);
                uncovered |= 1 << under;
            }
            digging.covers &= !leaving;
            digging.clear |= self.position.runs_from(uncovered);
            leaving = self.free(&digging);
        }
        digging
    }

    fn free(&self, digging: &Digging) -> Cards {
        (ready(digging.clear) | self.doomed) & digging.waiting()
    }

    /// Covers of which one at least must be parked: each needs a card that is under the next, and
    /// the last needs one that is under the first. It is a short cycle, to leave few choices.
    pub(super) fn cycle(&self, digging: &Digging) -> Cards {
        let column = |card: u32| usize::from(self.column[card as usize % 64]) % 16;
        let mut tops = [0; 16];
        for top in each(digging.waiting()) {
            tops[column(top.into())] = top;
        }
        let waits_for = |card: Id| {
            let buried = NEEDS[card as usize % 64] & !digging.clear;
            tops[column(buried.trailing_zeros())]
        };
        let mut shortest = ALL_CARDS;
        let mut seen: Cards = 0;
        while let Some(mut card) = each(digging.waiting() & !seen).next() {
            let seen_before = seen;
            while seen >> card & 1 == 0 {
                seen |= 1 << card;
                card = waits_for(card);
            }
            let mut cycle: Cards = 0;
            while (seen_before | cycle) >> card & 1 == 0 {
                cycle |= 1 << card;
                card = waits_for(card);
            }
            if cycle != 0 && cycle.count_ones() < shortest.count_ones() {
                shortest = cycle;
            }
        }
        shortest
    }
}
