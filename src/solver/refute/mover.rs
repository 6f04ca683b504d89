//! The moves of one stage, made in all the positions of a [tree](super::forest) at once.
//!
//! A move changes the matching of one rank. Of the lower ranks it asks that the card heads a run,
//! and of all ranks that the cards fit in ten columns afterwards. They do if enough of them lie on
//! a parent, so all that a tree must know of the ranks above it is how many such *links* it owes.
//!
//! A tree is always given with its `rank`, the lowest that it does not hold.

use std::collections::HashMap;

use super::{
    forest::{Forest, Tree, TreeBranch},
    matching::{Matchings, NO_PARENT, SUITS},
    region::{KING, blocked, has, open},
};
use crate::rules::COLUMNS;
use crate::solver::{
    budget::Meter,
    position::{Cards, DECK, Id, ONE_SUIT, Position, RANKS, Stage, each, rank},
};

/// This many grafts take about as long as a position of the search, and so does an answer.
const GRAFTS_PER_POSITION: u64 = 4;

/// An operation on a tree, whose result is cached.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum TreeQuery {
    /// The tree's positions that have the links owed.
    Fitting,
    /// The fitting positions in which the card of this suit, and of the tree's rank, heads a run.
    Freeing(u8),
    /// The positions that moves within the tree's ranks reach without changing the stage.
    Spread,
    /// The positions that a move of this misfit reaches.
    Moving(Id),
    /// The tree's positions in which this suit is one run, with that run removed.
    Finishing(u8),
}

pub(super) struct Mover<'a, 'm> {
    misfits: Cards,
    finished: Cards,
    blocked: Cards,
    forest: &'a mut Forest,
    meter: &'a mut Meter<'m>,
    answers: HashMap<(TreeQuery, Tree, i8), Tree>,
}

impl<'a, 'm> Mover<'a, 'm> {
    /// `start` tells what each misfit lies on.
    pub(super) fn new(
        stage @ (misfits, finished): Stage,
        start: &Position,
        forest: &'a mut Forest,
        meter: &'a mut Meter<'m>,
    ) -> Self {
        Self {
            misfits,
            finished,
            blocked: blocked(stage, start),
            forest,
            meter,
            answers: HashMap::new(),
        }
    }

    /// A card that has no link, and is neither a misfit nor finished, takes a column.
    fn links_owed(&self) -> i32 {
        (DECK - COLUMNS) as i32 - (self.misfits | self.finished).count_ones() as i32
    }

    /// Adds every position that moves within the stage reach. Gives `None` if work or memory runs
    /// out.
    pub(super) fn spread(&mut self, positions: Tree) -> Option<Tree> {
        self.ask(TreeQuery::Spread, positions, KING, self.links_owed())
    }

    /// The positions just after each way of changing the stage, unless work or memory runs out.
    pub(super) fn exits(&mut self, positions: Tree) -> Option<Vec<(Stage, Tree)>> {
        let mut exits = Vec::new();
        for misfit in each(self.misfits & !self.blocked) {
            let owed = self.links_owed() + 1;
            let moved = self.ask(TreeQuery::Moving(misfit), positions, KING, owed)?;
            exits.push(((self.misfits & !(1 << misfit), self.finished), moved));
        }
        for suit in 0..SUITS as u8 {
            let cards = ONE_SUIT << (suit * RANKS);
            if cards & self.blocked == 0 {
                let rest = self.ask(TreeQuery::Finishing(suit), positions, KING, 0)?;
                exits.push(((self.misfits & !cards, self.finished | cards), rest));
            }
        }
        exits.retain(|&(_, positions)| positions != Tree::EMPTY);
        Some(exits)
    }

    fn ask(&mut self, question: TreeQuery, tree: Tree, rank: usize, owed: i32) -> Option<Tree> {
        let owed = owed.max(0);
        match question {
            _ if owed > (SUITS * rank) as i32 => return Some(Tree::EMPTY),
            TreeQuery::Fitting if owed == 0 => return Some(tree),
            TreeQuery::Freeing(suit) if has(self.blocked, suit.into(), rank) => {
                return Some(Tree::EMPTY);
            }
            TreeQuery::Moving(king) if usize::from(self::rank(king)) == rank => {
                return self.ask(TreeQuery::Freeing(king / RANKS), tree, rank, owed);
            }
            _ if tree == Tree::EMPTY || tree == Tree::LEAF => return Some(tree),
            _ => {}
        }
        let key = (question, tree, owed as i8);
        if let Some(&answer) = self.answers.get(&key) {
            return Some(answer);
        }
        let grafts = self.forest.take_work();
        self.meter.spend(1 + grafts / GRAFTS_PER_POSITION)?;
        let mut branches = Vec::new();
        for &branch in self.forest.branches(tree).iter() {
            self.answer(question, branch, rank - 1, owed, &mut branches)?;
        }
        if question == TreeQuery::Spread {
            self.shuffle(rank - 1, owed, &mut branches)?;
        }
        let answer = self.forest.tree(branches)?;
        self.forest.remember()?;
        self.answers.insert(key, answer);
        Some(answer)
    }

    /// Adds what a branch of this rank gives to an answer.
    fn answer(
        &mut self,
        question: TreeQuery,
        (set, below): TreeBranch,
        rank: usize,
        owed: i32,
        answer: &mut Vec<TreeBranch>,
    ) -> Option<()> {
        let parts = match question {
            TreeQuery::Freeing(suit) => [
                Some((set & Matchings::vacant(suit.into()), TreeQuery::Fitting)),
                Some((set & Matchings::in_suit(suit.into()), question)),
            ],
            TreeQuery::Moving(misfit) if usize::from(self::rank(misfit)) == rank => {
                let suit = misfit / RANKS;
                let moved = self.moved(set, suit.into(), rank);
                [Some((moved, TreeQuery::Freeing(suit))), None]
            }
            TreeQuery::Finishing(suit) => {
                let joined = (set & Matchings::in_suit(suit.into())).iter();
                let gone = joined.filter_map(|matching| matching.moved(suit.into(), NO_PARENT));
                [Some((gone.collect(), question)), None]
            }
            _ => [Some((set, question)), None],
        };
        for (set, question) in parts.into_iter().flatten() {
            for (links, set) in set.by_size() {
                let below = self.ask(question, below, rank, owed - links)?;
                self.forest.graft(answer, (set, below))?;
            }
        }
        Some(())
    }

    /// Moves the cards of this rank until nothing new comes of it. The trees below are spread, and
    /// stay so: what two spread trees hold together is spread too.
    fn shuffle(&mut self, rank: usize, owed: i32, branches: &mut Vec<TreeBranch>) -> Option<()> {
        let fixed = self.misfits | self.blocked;
        let mut untried = Matchings::at_least(0);
        while !untried.is_empty() {
            let trying = std::mem::take(&mut untried);
            for (set, below) in branches.clone() {
                for suit in (0..SUITS).filter(|&suit| !has(fixed, suit, rank)) {
                    for (links, set) in self.moved(set & trying, suit, rank).by_size() {
                        let owed = owed - links;
                        let lifted = self.ask(TreeQuery::Freeing(suit as u8), below, rank, owed)?;
                        let spread = self.ask(TreeQuery::Spread, lifted, rank, owed)?;
                        untried = untried | self.forest.graft(branches, (set, spread))?;
                    }
                }
            }
        }
        Some(())
    }

    /// The matchings with one card on each parent that is free, and on none.
    fn moved(&self, set: Matchings, suit: usize, rank: usize) -> Matchings {
        set.neighbours(suit) & open(self.blocked, rank)
    }
}
