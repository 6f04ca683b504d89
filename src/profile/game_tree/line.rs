//! A series of turns from the start of a game, held as the text that a save has.

use crate::rules::Move;

/// Three digits, then a comma if the turn goes on or a space if it ends.
const MOVE_BYTES: usize = 4;
/// One digit holds any column, or a run of thirteen cards.
const RADIX: u32 = 16;

/// Lines mostly share a long beginning, and text is quick to copy and compare.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Line(String);

impl Line {
    /// Adds a turn that the rules have accepted.
    pub(super) fn push(&mut self, turn: &[Move]) {
        for (place, step) in (1..).zip(turn) {
            let numbers = [step.from + 1, step.to + 1, step.cards];
            let digits = numbers.map(|number| char::from_digit(number as u32, RADIX));
            self.0.extend(digits.into_iter().flatten());
            self.0.push(if place < turn.len() { ',' } else { ' ' });
        }
    }

    pub(super) fn turn_count(&self) -> usize {
        self.move_count() - self.0.matches(',').count()
    }

    pub(super) fn move_count(&self) -> usize {
        self.0.len() / MOVE_BYTES
    }

    /// The first `turns` turns, if there are that many.
    pub(super) fn first(&self, turns: usize) -> Option<Self> {
        let mut end = turns.checked_mul(MOVE_BYTES)?;
        // Each comma on the way adds a move to some turn.
        for (comma, _) in self.0.match_indices(',') {
            if comma < end {
                end = end.checked_add(MOVE_BYTES)?;
            }
        }
        Some(Self(self.0.get(..end)?.to_owned()))
    }

    /// Whether this line passes through the position that `other` ends in.
    pub(super) fn starts_with(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    /// The turns that both lines begin with.
    pub(super) fn shared_with(&self, other: &Self) -> Self {
        Self(self.0[..self.shared_moves(other) * MOVE_BYTES].to_owned())
    }

    /// How many moves [`Self::shared_with`] has.
    pub(super) fn shared_moves(&self, other: &Self) -> usize {
        // Whole blocks first, as they compare many times faster than single bytes.
        const BLOCK: usize = 256;
        let (ours, theirs) = (self.0.as_bytes(), other.0.as_bytes());
        let blocks = ours.chunks_exact(BLOCK).zip(theirs.chunks_exact(BLOCK));
        let start = BLOCK * blocks.take_while(|(a, b)| a == b).count();
        let bytes = ours[start..].iter().zip(&theirs[start..]);
        let same = start + bytes.take_while(|(a, b)| a == b).count();
        self.0[..same]
            .rfind(' ')
            .map_or(0, |at| (at + 1) / MOVE_BYTES)
    }

    /// The turns after `start`, which this line starts with, as [`parse`] reads them.
    pub(super) fn text_after(&self, start: &Self) -> &str {
        self.0[start.0.len()..].trim_end()
    }
}

/// Reads turns such as `861 a31,231`. A turn that is not in this form has no moves, which the
/// rules refuse.
pub(super) fn parse(text: &str) -> impl Iterator<Item = Vec<Move>> {
    let step = |word: &str| {
        let digits: [u8; 3] = word.as_bytes().try_into().ok()?;
        let [from, to, cards] = digits.map(|digit| char::from(digit).to_digit(RADIX));
        Some(numbered_from_1([from?, to?, cards?]))
    };
    let turn = move |turn: &str| turn.split(',').map(step).collect::<Option<_>>();
    text.split_ascii_whitespace()
        .map(move |text| turn(text).unwrap_or_default())
}

/// A move from its columns, counted from 1, and its number of cards.
pub(super) fn numbered_from_1(numbers: [u32; 3]) -> Move {
    let [from, to, cards] = numbers.map(|number| number as usize);
    // Column 0 becomes one that the rules refuse.
    Move::new(from.wrapping_sub(1), to.wrapping_sub(1), cards)
}
