//! Sets of positions that hold exactly what is put in them.
//!
//! A *tree* branches on the [matching](super::matching) of its highest rank, and each branch leads
//! to a tree of the ranks below. Equal trees are stored once, which makes a decision diagram. Ranks
//! seldom depend on each other, so a few hundred trees can hold millions of positions.

use std::{
    collections::{BTreeSet, HashMap},
    rc::Rc,
};

use super::matching::Matchings;

/// A set of ways in which the ranks below some rank can lie. Equal sets have equal numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Tree(u32);

impl Tree {
    pub(super) const EMPTY: Self = Self(0);
    /// What lies below the Aces: one way, with no cards.
    pub(super) const LEAF: Self = Self(1);
}

/// Matchings of one rank, and what the lower ranks can be with any of them.
pub(super) type TreeBranch = (Matchings, Tree);

/// The store of all trees. Its methods give `None` once it is full.
pub(super) struct Forest {
    trees: Vec<Rc<[TreeBranch]>>,
    numbers: HashMap<Rc<[TreeBranch]>, Tree>,
    unions: HashMap<(Tree, Tree), Tree>,
    bytes: usize,
    most_bytes: usize,
    /// The bytes in use after the last garbage collection.
    kept_bytes: usize,
    grafts: u64,
}

/// The bytes for a tree without its branches, and for a cached answer, in hash tables that have
/// just doubled.
const TREE_BYTES: usize = 160;
const ANSWER_BYTES: usize = 64;

impl Forest {
    pub(super) fn new(most_bytes: usize) -> Self {
        Self {
            trees: vec![Rc::from([]); 2],
            numbers: HashMap::new(),
            unions: HashMap::new(),
            bytes: 0,
            most_bytes,
            kept_bytes: 0,
            grafts: 0,
        }
    }

    /// How many branches were grafted since the last call.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.grafts)
    }

    /// Counts the memory of one cached answer.
    pub(super) fn remember(&mut self) -> Option<()> {
        self.take(ANSWER_BYTES)
    }

    fn take(&mut self, bytes: usize) -> Option<()> {
        self.bytes += bytes;
        (self.bytes <= self.most_bytes).then_some(())
    }

    pub(super) fn branches(&self, tree: Tree) -> Rc<[TreeBranch]> {
        Rc::clone(&self.trees[tree.0 as usize])
    }

    /// The tree of branches that share no matching.
    pub(super) fn tree(&mut self, mut branches: Vec<TreeBranch>) -> Option<Tree> {
        tidy(&mut branches);
        if branches.is_empty() {
            return Some(Tree::EMPTY);
        }
        if let Some(&tree) = self.numbers.get(&branches[..]) {
            return Some(tree);
        }
        self.take(TREE_BYTES + size_of_val(&branches[..]))?;
        let (tree, branches) = (Tree(self.trees.len() as u32), Rc::from(branches));
        self.trees.push(Rc::clone(&branches));
        self.numbers.insert(branches, tree);
        Some(tree)
    }

    /// Adds a branch to some that share no matching, and gives the matchings that gained by it.
    pub(super) fn graft(
        &mut self,
        branches: &mut Vec<TreeBranch>,
        (mut new, below): TreeBranch,
    ) -> Option<Matchings> {
        if below == Tree::EMPTY {
            return Some(Matchings::default());
        }
        self.grafts += 1;
        let mut gained = new;
        for index in 0..branches.len() {
            let (old, old_below) = branches[index];
            let shared = old & new;
            if shared.is_empty() {
                continue;
            }
            new = new.without(shared);
            let both = self.union(old_below, below)?;
            if both == old_below {
                gained = gained.without(shared);
            } else {
                branches[index].0 = old.without(shared);
                branches.push((shared, both));
            }
        }
        if !gained.is_empty() {
            branches.push((new, below));
            tidy(branches);
        }
        Some(gained)
    }

    pub(super) fn union(&mut self, one: Tree, other: Tree) -> Option<Tree> {
        let pair @ (first, second) = (one.min(other), one.max(other));
        if first == Tree::EMPTY || first == second {
            return Some(second);
        }
        if let Some(&union) = self.unions.get(&pair) {
            return Some(union);
        }
        let mut branches = self.branches(first).to_vec();
        for &branch in self.branches(second).iter() {
            self.graft(&mut branches, branch)?;
        }
        let union = self.tree(branches)?;
        self.remember()?;
        self.unions.insert(pair, union);
        Some(union)
    }

    /// For each rank, from the highest down, every matching that a tree has.
    pub(super) fn outline(&self, tree: Tree) -> impl Iterator<Item = Matchings> {
        let mut trees = BTreeSet::from([tree]);
        std::iter::repeat_with(move || {
            let mut all = Matchings::default();
            for tree in std::mem::take(&mut trees) {
                for &(set, below) in self.trees[tree.0 as usize].iter() {
                    all = all | set;
                    trees.insert(below);
                }
            }
            all
        })
    }

    /// Calls [`Self::keep`] if a collection is due. That is early, as one stage may need most of
    /// the memory.
    pub(super) fn thin_out<'a>(&mut self, kept: impl Iterator<Item = &'a mut Tree>) -> Option<()> {
        if self.bytes - self.kept_bytes > (self.most_bytes - self.kept_bytes) / 8 {
            self.keep(kept)?;
        }
        Some(())
    }

    /// Garbage collection: drops all but these trees, which get new numbers.
    pub(super) fn keep<'a>(&mut self, kept: impl Iterator<Item = &'a mut Tree>) -> Option<()> {
        let old = std::mem::replace(self, Self::new(self.most_bytes)).trees;
        let mut copies = vec![Tree::EMPTY; old.len()];
        for tree in kept {
            *tree = self.copy(*tree, &old, &mut copies)?;
        }
        self.kept_bytes = self.bytes;
        Some(())
    }

    fn copy(&mut self, tree: Tree, old: &[Rc<[TreeBranch]>], copies: &mut [Tree]) -> Option<Tree> {
        let index = tree.0 as usize;
        if tree == Tree::LEAF {
            return Some(tree);
        }
        if copies[index] == Tree::EMPTY {
            let copy = |&(set, below): &TreeBranch| Some((set, self.copy(below, old, copies)?));
            let branches = old[index].iter().map(copy).collect::<Option<_>>()?;
            copies[index] = self.tree(branches)?;
        }
        Some(copies[index])
    }

    /// How many ways a tree holds.
    #[cfg(test)]
    pub(super) fn count(&self, tree: Tree) -> usize {
        let ways = |&(set, below): &TreeBranch| set.iter().count() * self.count(below);
        usize::from(tree == Tree::LEAF) + self.branches(tree).iter().map(ways).sum::<usize>()
    }
}

/// Leaves one branch for each tree below, in order, so that equal sets have equal branches.
fn tidy(branches: &mut Vec<TreeBranch>) {
    branches.retain(|&(set, below)| !set.is_empty() && below != Tree::EMPTY);
    branches.sort_unstable_by_key(|&(_, below)| below);
    branches.dedup_by(|(set, below), (kept, kept_below)| {
        let is_same = below == kept_below;
        if is_same {
            *kept = *kept | *set;
        }
        is_same
    });
}
