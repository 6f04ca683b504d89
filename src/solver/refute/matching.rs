//! The ways in which the four cards of a rank can lie on the four cards of the next.

use std::{ops::BitAnd, sync::LazyLock};

pub(super) const SUITS: usize = 4;
/// In place of a parent's suit, for a card that lies on no parent.
pub(super) const NO_PARENT: usize = SUITS;

/// Which parent each card of a rank lies on, if any: one of 209 ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Matching(u8);

/// A set of matchings, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Matchings([u64; 4]);

struct Tables {
    /// For each matching, the suit of each card's parent.
    parents: Vec<[usize; SUITS]>,
    sizes: Vec<i32>,
    /// For each matching, card and new parent: the result, unless that parent is taken.
    moved: Vec<[[Option<Matching>; SUITS + 1]; SUITS]>,
    of_size: [Matchings; SUITS + 1],
    vacant: [Matchings; SUITS],
    in_suit: [Matchings; SUITS],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let size = |way: &[usize; SUITS]| way.iter().filter(|&&parent| parent != NO_PARENT).count();
    let unshared =
        |way: &[usize; SUITS]| (0..SUITS).filter(|p| way.contains(p)).count() == size(way);
    let digits = |number: usize| [125, 25, 5, 1].map(|place| number / place % 5);
    let parents: Vec<_> = (0..625).map(digits).filter(unshared).collect();
    let after_move = |mut way: [usize; SUITS], suit: usize, parent| {
        way[suit] = parent;
        let index = parents.binary_search(&way).ok()?;
        Some(Matching(index as u8))
    };
    let those = |test: &dyn Fn(&[usize; SUITS]) -> bool| {
        let ways = (0..).zip(&parents).filter(|(_, way)| test(way));
        ways.map(|(index, _)| Matching(index)).collect()
    };
    use std::array::from_fn;
    Tables {
        sizes: parents.iter().map(|way| size(way) as i32).collect(),
        moved: (parents.iter())
            .map(|&way| from_fn(|suit| from_fn(|parent| after_move(way, suit, parent))))
            .collect(),
        of_size: from_fn(|wanted| those(&|way| size(way) == wanted)),
        vacant: from_fn(|suit| those(&|way| !way.contains(&suit))),
        in_suit: from_fn(|suit| those(&|way| way[suit] == suit)),
        parents,
    }
});

impl Matching {
    /// From the suit of each card's parent. No two cards share one.
    pub(super) fn new(parents: [usize; SUITS]) -> Self {
        Self(TABLES.parents.partition_point(|&way| way < parents) as u8)
    }

    /// How many of the cards lie on a parent.
    pub(super) fn size(self) -> i32 {
        TABLES.sizes[self.0 as usize]
    }

    /// With the card of this suit on another parent, unless that one is taken.
    pub(super) fn moved(self, suit: usize, parent: usize) -> Option<Self> {
        TABLES.moved[self.0 as usize][suit][parent]
    }
}

impl Matchings {
    /// Those in which no card lies on the parent of this suit.
    pub(super) fn vacant(suit: usize) -> Self {
        TABLES.vacant[suit]
    }

    /// Those in which the card of this suit lies on the parent of the same suit.
    pub(super) fn in_suit(suit: usize) -> Self {
        TABLES.in_suit[suit]
    }

    /// The size of the largest matching.
    pub(super) fn largest(self) -> Option<i32> {
        let size = TABLES
            .of_size
            .iter()
            .rposition(|&of_size| !(self & of_size).is_empty())?;
        Some(size as i32)
    }

    pub(super) fn drop_smaller_than(&mut self, size: i32) {
        for smaller in TABLES.of_size.iter().take(size.max(0) as usize) {
            *self = self.without(*smaller);
        }
    }

    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub(super) fn without(self, other: Self) -> Self {
        self & Self(other.0.map(|word| !word))
    }

    pub(super) fn insert(&mut self, matching: Matching) {
        self.0[matching.0 as usize / 64] |= 1 << (matching.0 % 64);
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = Matching> {
        std::iter::from_fn(move || {
            let index = self.0.iter().position(|&word| word != 0)?;
            let word = self.0[index];
            self.0[index] &= word - 1;
            Some(Matching(index as u8 * 64 + word.trailing_zeros() as u8))
        })
    }
}

impl BitAnd for Matchings {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl FromIterator<Matching> for Matchings {
    fn from_iter<I: IntoIterator<Item = Matching>>(matchings: I) -> Self {
        let mut set = Self::default();
        matchings
            .into_iter()
            .for_each(|matching| set.insert(matching));
        set
    }
}
