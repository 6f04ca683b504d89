//! Every line that was tried in a game: the present one, its branches, and bookmarks on them.

mod line;
mod saved;

use std::ops::Deref;

use crate::rules::{Board, History, Move, Refusal};
use line::Line;
pub(super) use saved::{ReplayError, SavedGameTree};

/// A [`History`] that keeps what could be redone as a branch, where a history forgets it.
///
/// No line starts with the whole of another. A position is named by the line that leads to it,
/// and each bookmark, like the ending, lies on some line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameTree {
    history: History,
    /// The turns of `history`, undone ones included.
    present: Line,
    /// The one that was left longest ago comes first.
    branches: Vec<SideLine>,
    bookmarks: Vec<Line>,
    /// Where the game got its result.
    ending: Option<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct SideLine {
    line: Line,
    won: bool,
}

/// A branch, as seen from the present line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    /// How many turns it shares with the present line.
    pub(crate) leaves_at_turn: usize,
    /// How many moves those turns have.
    pub(crate) leaves_at_move: usize,
    /// Counted from the start of the game.
    pub(crate) moves: usize,
    pub(crate) won: bool,
    /// How many bookmarks lie on no other line, and would be removed with it.
    pub(crate) bookmarks: usize,
    /// The game got its result on this branch alone, so it cannot be removed.
    pub(crate) has_ending: bool,
}

/// A bookmarked position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub(crate) turn: usize,
    pub(crate) moves: usize,
    /// The branch that leads to it, unless the present line does.
    pub(crate) branch: Option<usize>,
}

impl Deref for GameTree {
    type Target = History;

    fn deref(&self) -> &History {
        &self.history
    }
}

impl GameTree {
    pub(crate) const MAX_BRANCHES: usize = 50;
    /// Fewer than the branches, so that one of those is always free to go.
    pub(crate) const MAX_BOOKMARKS: usize = 20;
    /// In all lines together, with a shared move counted once. It never stops a move.
    pub(crate) const MAX_MOVES: usize = 10_000;

    pub(crate) fn new(start: Board) -> Self {
        Self {
            history: History::new(start),
            present: Line::default(),
            branches: Vec::new(),
            bookmarks: Vec::new(),
            ending: None,
        }
    }

    /// One line with each move a turn of its own, at its end.
    pub(crate) fn of_moves(
        start: Board,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Self, Refusal> {
        let mut timeline = Self::new(start);
        for step in moves {
            timeline.history.play(&[step])?;
            timeline.present.push(&[step]);
        }
        Ok(timeline)
    }

    /// The present line alone, with each move a turn of its own, at the same position.
    pub(crate) fn move_by_move(&self) -> Self {
        let copy = Self::of_moves(self.boards()[0].clone(), self.all_moves());
        let mut copy = copy.expect("the rules have accepted every line");
        copy.seek(self.move_count());
        copy
    }

    /// The moves of the present line, undone ones included.
    pub(crate) fn all_moves(&self) -> impl Iterator<Item = Move> {
        let turns = self.turns().iter().chain(self.undone_turns());
        turns.flatten().copied()
    }

    /// Plays a turn, following any line that has it. Gives how many old branches the limits cost.
    pub(crate) fn play(&mut self, turn: &[Move]) -> Result<usize, Refusal> {
        if turn.is_empty() {
            return Err(Refusal::NoSuchCards);
        }
        let mut board = self.board().clone();
        turn.iter().try_for_each(|&step| board.play(step))?;
        let mut position = self.position();
        position.push(turn);
        if self.go_to(&position) {
            return Ok(0);
        }
        self.take_up(position);
        Ok(self.trim())
    }

    pub(crate) fn undo(&mut self) -> bool {
        self.history.undo()
    }

    pub(crate) fn redo(&mut self) -> bool {
        self.history.redo()
    }

    /// Goes to a turn of the present line, if it has that many.
    pub(crate) fn seek(&mut self, turns_made: usize) -> bool {
        self.history.seek(turns_made)
    }

    /// Oldest first. A branch's index holds until a line is added, removed or gone to.
    pub(crate) fn branches(&self) -> Vec<Branch> {
        let describe = |(index, side): (usize, &SideLine)| {
            let shared = side.line.shared_with(&self.present);
            let only_here = |mark: &&Line| self.is_only_on(index, mark);
            Branch {
                leaves_at_turn: shared.turn_count(),
                leaves_at_move: shared.move_count(),
                moves: side.line.move_count(),
                won: side.won,
                bookmarks: self.bookmarks.iter().filter(only_here).count(),
                has_ending: self.ending.as_ref().filter(only_here).is_some(),
            }
        };
        self.branches.iter().enumerate().map(describe).collect()
    }

    /// The turn with which a branch leaves the present line, and the position before it.
    pub(crate) fn parting(&self, index: usize) -> Option<(&Board, Vec<Move>)> {
        let line = &self.branches.get(index)?.line;
        let shared = line.shared_with(&self.present);
        let turn = line::parse(line.text_after(&shared)).next()?;
        Some((&self.all_boards()[shared.turn_count()], turn))
    }

    /// Goes to the end of a branch. The present line becomes the newest branch.
    pub(crate) fn go_to_branch(&mut self, index: usize) -> bool {
        let end = self.branches.get(index).map(|side| side.line.clone());
        end.is_some_and(|end| self.go_to(&end))
    }

    /// Removes a branch with the bookmarks that only it has, unless it has the ending.
    pub(crate) fn remove_branch(&mut self, index: usize) -> bool {
        let has_ending = self.ending.iter().any(|end| self.is_only_on(index, end));
        if has_ending || index >= self.branches.len() {
            return false;
        }
        self.branches.remove(index);
        let mut bookmarks = std::mem::take(&mut self.bookmarks);
        bookmarks.retain(|mark| self.has(mark));
        self.bookmarks = bookmarks;
        true
    }

    /// In the order that they were made.
    pub(crate) fn bookmarks(&self) -> Vec<Bookmark> {
        let describe = |mark: &Line| Bookmark {
            turn: mark.turn_count(),
            moves: mark.move_count(),
            branch: self.branch_to(mark),
        };
        self.bookmarks.iter().map(describe).collect()
    }

    /// The index of the current position's bookmark.
    pub(crate) fn bookmark_here(&self) -> Option<usize> {
        let position = self.position();
        self.bookmarks.iter().position(|mark| *mark == position)
    }

    /// Bookmarks the current position. False if there is no room for another bookmark.
    pub(crate) fn add_bookmark(&mut self) -> bool {
        self.mark(self.position())
    }

    pub(crate) fn remove_bookmark(&mut self, index: usize) -> bool {
        let exists = index < self.bookmarks.len();
        if exists {
            self.bookmarks.remove(index);
        }
        exists
    }

    pub(crate) fn go_to_bookmark(&mut self, index: usize) -> bool {
        let mark = self.bookmarks.get(index).cloned();
        mark.is_some_and(|mark| self.go_to(&mark))
    }

    /// Goes to where the game got its result, if it has one.
    pub(crate) fn go_to_ending(&mut self) -> bool {
        self.ending.clone().is_some_and(|end| self.go_to(&end))
    }

    /// How many moves led to the result.
    pub(super) fn moves_to_ending(&self) -> Option<usize> {
        self.ending.as_ref().map(Line::move_count)
    }

    pub(super) fn end_here(&mut self) {
        self.ending = Some(self.position());
    }

    /// Version 1 did not say where a game was won, but the win may still be on a line.
    pub(super) fn find_ending(&mut self) {
        if self.ending.is_none() {
            let won = self.branches.iter().find(|side| side.won);
            self.ending = won.map(|side| side.line.clone());
        }
        if self.ending.is_none() && self.present_is_won() {
            self.ending = Some(self.present.clone());
        }
    }

    /// Whether a move was made, even if it was undone.
    pub(crate) fn is_played(&self) -> bool {
        self.present.move_count() > 0
    }

    /// Whether this has every turn and bookmark of `other`, so that replacing that loses nothing.
    pub(super) fn contains(&self, other: &Self) -> bool {
        self.boards()[0] == other.boards()[0]
            && other.lines().all(|line| self.has(line))
            && (other.bookmarks.iter()).all(|mark| self.bookmarks.contains(mark))
    }

    /// Takes in the lines, bookmarks and ending of another copy, as far as the limits allow.
    pub(super) fn merge(&mut self, mut other: Self) {
        if self.boards()[0] != other.boards()[0] {
            return;
        }
        self.ending = self.ending.take().or(other.ending.take());
        let present = SideLine {
            won: other.present_is_won(),
            line: other.present,
        };
        for side in other.branches.into_iter().chain([present]) {
            if self.has(&side.line) {
                continue;
            }
            self.branches
                .retain(|ours| !side.line.starts_with(&ours.line));
            if side.line.starts_with(&self.present) {
                let turns_made = self.turns().len();
                self.take_up(side.line);
                self.seek(turns_made);
            } else {
                self.branches.push(side);
            }
        }
        for mark in other.bookmarks {
            self.mark(mark);
        }
        self.trim();
    }

    fn position(&self) -> Line {
        let position = self.present.first(self.turns().len());
        position.expect("the present line has every turn of the history")
    }

    /// The present line, then the branches.
    fn lines(&self) -> impl Iterator<Item = &Line> {
        let branches = self.branches.iter().map(|side| &side.line);
        [&self.present].into_iter().chain(branches)
    }

    fn has(&self, position: &Line) -> bool {
        self.lines().any(|line| line.starts_with(position))
    }

    /// The newest branch through a position that is not on the present line.
    fn branch_to(&self, position: &Line) -> Option<usize> {
        let leads_there = |side: &SideLine| side.line.starts_with(position);
        let found = self.branches.iter().rposition(leads_there);
        found.filter(|_| !self.present.starts_with(position))
    }

    fn is_only_on(&self, branch: usize, position: &Line) -> bool {
        let mut lines = self.lines().enumerate();
        lines.all(|(index, line)| line.starts_with(position) == (index == branch + 1))
    }

    fn mark(&mut self, position: Line) -> bool {
        if self.bookmarks.contains(&position) {
            return true;
        }
        let has_room = self.bookmarks.len() < Self::MAX_BOOKMARKS;
        if has_room {
            self.bookmarks.push(position);
        }
        has_room
    }

    /// False if no line leads there.
    fn go_to(&mut self, position: &Line) -> bool {
        if let Some(index) = self.branch_to(position) {
            let branch = self.branches.remove(index);
            self.take_up(branch.line);
        }
        self.present.starts_with(position) && self.seek(position.turn_count())
    }

    /// Makes a legal line the present one and goes to its end. The old line becomes a branch,
    /// unless the new one only continues it.
    fn take_up(&mut self, line: Line) {
        let won = self.present_is_won();
        let shared = line.shared_with(&self.present);
        self.seek(shared.turn_count());
        for turn in line::parse(line.text_after(&shared)) {
            let played = self.history.play(&turn);
            played.expect("the rules have accepted every line");
        }
        let old = std::mem::replace(&mut self.present, line);
        if old != shared {
            self.branches.push(SideLine { line: old, won });
        }
    }

    fn present_is_won(&mut self) -> bool {
        let turns_made = self.turns().len();
        self.seek(turns_made + self.undone_turns().len());
        let won = self.board().is_won();
        self.seek(turns_made);
        won
    }

    /// Removes the oldest branches that take no bookmark with them, until the limits hold.
    fn trim(&mut self) -> usize {
        let before = self.branches.len();
        while self.branches.len() > Self::MAX_BRANCHES || self.total_moves() > Self::MAX_MOVES {
            let is_spare = |&index: &usize| {
                let mut marks = self.bookmarks.iter().chain(&self.ending);
                !marks.any(|mark| self.is_only_on(index, mark))
            };
            let Some(oldest) = (0..self.branches.len()).find(is_spare) else {
                break;
            };
            self.branches.remove(oldest);
        }
        before - self.branches.len()
    }

    fn total_moves(&self) -> usize {
        // In sorted order, a line shares the most with its neighbour.
        let mut lines: Vec<&Line> = self.lines().collect();
        lines.sort_unstable();
        let shared = lines.windows(2).map(|pair| pair[0].shared_moves(pair[1]));
        lines.iter().map(|line| line.move_count()).sum::<usize>() - shared.sum::<usize>()
    }
}
