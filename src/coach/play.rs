//! A move as a player sees it: which card leaves which, and where it lands.

use crate::rules::{Board, Card, Move};

#[derive(Clone)]
pub(super) struct Play {
    /// The board before the move.
    pub board: Board,
    pub step: Move,
    /// The highest card that moves.
    pub card: Card,
    /// The card that the move uncovers, unless it empties a column.
    pub under: Option<Card>,
    /// The card that the move covers, unless it fills an empty column.
    pub onto: Option<Card>,
}

impl Play {
    /// Gives `None` if the move is not legal.
    pub(super) fn new(board: &Board, step: Move) -> Option<Self> {
        board.check(step).ok()?;
        Some(Self {
            board: board.clone(),
            step,
            card: board.head(step.from, step.cards)?,
            under: board.head(step.from, step.cards + 1),
            onto: board.column(step.to).last().copied(),
        })
    }

    /// The moves of a line, as far as they are legal.
    pub(super) fn along<'a>(
        start: &Board,
        line: &'a [Move],
    ) -> impl Iterator<Item = Self> + use<'a> {
        line.iter().scan(start.clone(), |board, &step| {
            Self::new(board, step).filter(|_| board.play(step).is_ok())
        })
    }

    pub(super) fn after(&self) -> Board {
        let mut board = self.board.clone();
        board.play(self.step).expect("the move was checked");
        board
    }

    pub(super) fn joins(&self) -> bool {
        self.onto.is_some_and(|onto| self.card.continues(onto))
    }

    pub(super) fn splits(&self) -> bool {
        self.under.is_some_and(|under| self.card.continues(under))
    }

    /// Whether the card leaves one that it does not fit on, so that no move can put it back.
    pub(super) fn is_for_good(&self) -> bool {
        self.under.is_some_and(|under| !self.card.fits_on(under))
    }

    pub(super) fn lifts(&self, card: Card) -> bool {
        let column = self.board.column(self.step.from);
        column[column.len() - self.step.cards..].contains(&card)
    }
}
