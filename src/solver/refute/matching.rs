//! The ways in which the four cards of a rank can lie on the four cards of the next.

use std::{
    array::from_fn,
    ops::{BitAnd, BitOr},
    sync::LazyLock,
};

pub(super) const SUITS: usize = 4;
/// In place of a parent's suit, for a card that lies on no parent.
pub(super) const NO_PARENT: usize = SUITS;

/// Which parent each card of a rank lies on, if any: one of 209 ways, smallest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Matching(u8);

/// A set of matchings, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Matchings([u64; 4]);

/// The suit of each card's parent.
type ParentSuits = [usize; SUITS];

struct MatchingTables {
    ways: Vec<ParentSuits>,
    sizes: Vec<i32>,
    /// For each matching, card and new parent: the result, unless that parent is taken.
    moved: Vec<[[Option<Matching>; SUITS + 1]; SUITS]>,
    /// For each matching and card: the matchings that differ at most in where that card lies.
    neighbours: Vec<[Matchings; SUITS]>,
    at_least: [Matchings; SUITS + 2],
    vacant: [Matchings; SUITS],
    in_suit: [Matchings; SUITS],
}

/// How many of the cards lie on a parent.
fn size(way: &ParentSuits) -> usize {
    way.iter().filter(|&&parent| parent != NO_PARENT).count()
}

fn find(ways: &[ParentSuits], way: ParentSuits) -> Option<Matching> {
    let index = ways.binary_search_by_key(&(size(&way), way), |way| (size(way), *way));
    index.ok().map(|index| Matching(index as u8))
}

static TABLES: LazyLock<MatchingTables> = LazyLock::new(|| {
    let unshared = |way: &ParentSuits| (0..SUITS).filter(|p| way.contains(p)).count() == size(way);
    let digits = |number: usize| [125, 25, 5, 1].map(|place| number / place % 5);
    let mut ways: Vec<ParentSuits> = (0..625).map(digits).filter(unshared).collect();
    ways.sort_by_key(size);
    let after_move = |mut way: ParentSuits, suit: usize, parent| {
        way[suit] = parent;
        find(&ways, way)
    };
    let moved: Vec<[[_; SUITS + 1]; SUITS]> = (ways.iter())
        .map(|&way| from_fn(|suit| from_fn(|parent| after_move(way, suit, parent))))
        .collect();
    let those = |test: &dyn Fn(&ParentSuits) -> bool| {
        let passing = (0..).zip(&ways).filter(|(_, way)| test(way));
        passing.map(|(index, _)| Matching(index)).collect()
    };
    MatchingTables {
        sizes: ways.iter().map(|way| size(way) as i32).collect(),
        neighbours: (moved.iter())
            .map(|by_suit| by_suit.map(|results| results.into_iter().flatten().collect()))
            .collect(),
        moved,
        at_least: from_fn(|least| those(&|way| size(way) >= least)),
        vacant: from_fn(|suit| those(&|way| !way.contains(&suit))),
        in_suit: from_fn(|suit| those(&|way| way[suit] == suit)),
        ways,
    }
});

impl Matching {
    /// The matching in which each card lies on the parent of the given suit.
    pub(super) fn new(parents: ParentSuits) -> Self {
        find(&TABLES.ways, parents).expect("no two cards lie on the same one")
    }

    /// This matching with one suit's card on another parent, or `None` if that parent is taken.
    pub(super) fn moved(self, suit: usize, parent: usize) -> Option<Self> {
        TABLES.moved[self.0 as usize][suit][parent]
    }
}

impl Matchings {
    /// The matchings in which no card lies on the parent of this suit.
    pub(super) fn vacant(suit: usize) -> Self {
        TABLES.vacant[suit]
    }

    /// The matchings in which the card of this suit lies on the parent of the same suit.
    pub(super) fn in_suit(suit: usize) -> Self {
        TABLES.in_suit[suit]
    }

    /// The matchings in which at least this many cards lie on a parent.
    pub(super) fn at_least(size: i32) -> Self {
        TABLES.at_least[size.clamp(0, SUITS as i32 + 1) as usize]
    }

    /// How many cards lie on a parent in the largest matching, which is the last.
    #[inline]
    pub(super) fn largest(self) -> Option<i32> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(TABLES.sizes[word * 64 + self.0[word].ilog2() as usize])
    }

    /// Splits the set by how many cards lie on a parent.
    pub(super) fn by_size(mut self) -> impl Iterator<Item = (i32, Self)> {
        std::iter::from_fn(move || {
            let size = self.largest()?;
            let part = self & Self::at_least(size);
            self = self.without(part);
            Some((size, part))
        })
    }

    /// The matchings that differ from one of these at most in where this suit's card lies.
    pub(super) fn neighbours(self, suit: usize) -> Self {
        let mut reached = Self::default();
        while let Some(from) = self.without(reached).iter().next() {
            reached = reached | TABLES.neighbours[from.0 as usize][suit];
        }
        reached
    }

    /// Adds every matching that moves can reach, when each suit's card stays within its `allowed`
    /// set.
    pub(super) fn shuffled(mut self, allowed: [Self; SUITS]) -> Self {
        let neighbours = &TABLES.neighbours;
        let mut untried = allowed;
        loop {
            let before = self;
            for (suit, untried) in untried.iter_mut().enumerate() {
                while !untried.without(self).is_empty()
                    && let Some(from) = (self & *untried).iter().next()
                {
                    // Neighbours of one matching are neighbours of each other, so one lookup is
                    // enough.
                    let reached = neighbours[from.0 as usize][suit] & *untried;
                    self = self | reached;
                    *untried = untried.without(reached);
                }
            }
            if self == before {
                return self;
            }
        }
    }

    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub(super) fn holds(self, other: Self) -> bool {
        other.without(self).is_empty()
    }

    pub(super) fn without(self, other: Self) -> Self {
        self & Self(other.0.map(|word| !word))
    }

    fn insert(&mut self, matching: Matching) {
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
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Matchings {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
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
