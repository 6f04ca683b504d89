//! Going to and removing a game's branches and bookmarks.

use bevy::prelude::*;

use crate::profile::Timeline;

/// Numbers are places in the timeline's lists.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    pub(super) fn apply(self, timeline: &mut Timeline) -> Option<Effect> {
        let noted = |done: bool, news| done.then_some(Effect::Noted(news));
        match self {
            Self::GoTo(branch) => timeline.go_to_branch(branch).then_some(Effect::Jumped),
            Self::GoToBookmark(mark) => timeline.go_to_bookmark(mark).then_some(Effect::Jumped),
            Self::Remove(branch) => noted(timeline.remove_branch(branch), BranchNews::Removed),
            Self::RemoveBookmark(mark) => {
                noted(timeline.remove_bookmark(mark), BranchNews::BookmarkRemoved)
            }
            Self::ToggleBookmark => match timeline.bookmark_here() {
                Some(mark) => Self::RemoveBookmark(mark).apply(timeline),
                None => noted(timeline.add_bookmark(), BranchNews::Bookmarked)
                    .or(noted(true, BranchNews::NoRoomForBookmark)),
            },
        }
    }
}

/// Tapping cards on to their next place leaves no branch for each place that they passed.
pub(super) fn forget_first_thought(timeline: &mut Timeline, moves: usize) {
    let branches = timeline.branches();
    if let Some(newest) = branches.last()
        && newest.leaves_at_turn + 1 == timeline.turns().len()
        && (newest.moves, newest.bookmarks) == (moves, 0)
    {
        timeline.remove_branch(branches.len() - 1);
    }
}
