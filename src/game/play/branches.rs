//! Going to and removing a game's branches and bookmarks.

use bevy::prelude::*;

use crate::profile::GameTree;

/// Numbers are places in the game's lists.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum BranchCommand {
    GoTo(usize),
    Remove(usize),
    /// Bookmarks the position, or removes its bookmark.
    ToggleBookmark,
    GoToBookmark(usize),
    RemoveBookmark(usize),
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum BranchNews {
    /// A new move has left this many behind, in a branch.
    Branched(usize),
    /// The limits have cost this many old branches.
    Dropped(usize),
    Removed,
    Bookmarked,
    BookmarkRemoved,
    NoRoomForBookmark,
}

pub(super) enum Effect {
    Jumped,
    Noted(BranchNews),
}

impl BranchCommand {
    pub(super) fn apply(self, tree: &mut GameTree) -> Option<Effect> {
        let noted = |done: bool, news| done.then_some(Effect::Noted(news));
        match self {
            Self::GoTo(branch) => tree.go_to_branch(branch).then_some(Effect::Jumped),
            Self::GoToBookmark(mark) => tree.go_to_bookmark(mark).then_some(Effect::Jumped),
            Self::Remove(branch) => noted(tree.remove_branch(branch), BranchNews::Removed),
            Self::RemoveBookmark(mark) => {
                noted(tree.remove_bookmark(mark), BranchNews::BookmarkRemoved)
            }
            Self::ToggleBookmark => match tree.bookmark_here() {
                Some(mark) => Self::RemoveBookmark(mark).apply(tree),
                None => noted(tree.add_bookmark(), BranchNews::Bookmarked)
                    .or(noted(true, BranchNews::NoRoomForBookmark)),
            },
        }
    }
}

/// Tapping cards on to their next place leaves no branch for each place that they passed.
pub(super) fn forget_first_thought(tree: &mut GameTree, moves: usize) {
    let branches = tree.branches();
    if let Some(newest) = branches.last()
        && newest.leaves_at_turn + 1 == tree.turns().len()
        && (newest.moves, newest.bookmarks) == (moves, 0)
    {
        tree.remove_branch(branches.len() - 1);
    }
}
