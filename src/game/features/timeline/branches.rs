//! A game's bookmarks and branches, to return to or remove.

use bevy::ui::InteractionDisabled;

use crate::{
    game::features::prelude::*,
    profile::{Bookmark, Branch, GameTree},
};

pub const BRANCHES: Screen = Screen::new("branches", 520);

/// Leaving fewer moves behind is only changing one's mind, and needs no word.
const MOVES_WORTH_TELLING: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(BRANCHES, build)
        .add_observer(take_command)
        .add_systems(Update, report_branches.in_set(UiStep::Offer));
}

fn take_command(
    command: On<BranchCommand>,
    mut queue: ResMut<CommandQueue>,
    mut commands: Commands,
) {
    queue.push(PlayCommand::Branch(*command));
    if matches!(
        *command,
        BranchCommand::GoTo(_) | BranchCommand::GoToBookmark(_)
    ) {
        commands.trigger(TABLE);
    }
}

fn report_branches(
    mut news: MessageReader<BranchNews>,
    words: Res<Words>,
    mut toasts: MessageWriter<Toast>,
) {
    for &news in news.read() {
        let (id, count) = match news {
            BranchNews::Branched(moves) if moves < MOVES_WORTH_TELLING => continue,
            BranchNews::Branched(moves) => ("branch-kept", moves),
            BranchNews::Dropped(branches) => ("branches-dropped", branches),
            BranchNews::Removed => ("branch-removed", 0),
            BranchNews::Bookmarked => ("bookmarked", 0),
            BranchNews::BookmarkRemoved => ("bookmark-removed", 0),
            BranchNews::NoRoomForBookmark => ("bookmarks-full", GameTree::MAX_BOOKMARKS),
        };
        toasts.write(Toast(say!(words, id, count)));
    }
}

fn build(mut ui: Ui, current: Res<Current>) {
    if current.original().is_some() {
        ui.say(Type::Body, "branches-in-review");
        let leave = PlayCommand::LeaveSandbox { play_on: false };
        ui.button(Primary, "review-close", leave);
        return;
    }
    let tree = &current.history;
    let (bookmarks, branches) = (tree.bookmarks(), tree.branches());
    ui.nest(column(space::TINY), |ui| {
        for (index, bookmark) in bookmarks.iter().enumerate().rev() {
            bookmark_row(ui, index, bookmark);
        }
        for (index, branch) in branches.iter().enumerate().rev() {
            branch_row(ui, index, branch, tree);
        }
        if bookmarks.is_empty() && branches.is_empty() {
            ui.say(Type::Body, "branches-none");
        }
    });
    let (branches, bookmarks) = (GameTree::MAX_BRANCHES, GameTree::MAX_BOOKMARKS);
    let about = say!(ui.words, "branches-about", branches, bookmarks);
    ui.text(Type::Note, about);
}

fn bookmark_row(ui: &mut Ui, index: usize, bookmark: &Bookmark) {
    let title = say!(ui.words, "bookmark-at", number = bookmark.moves);
    let detail = match bookmark.branch {
        Some(_) => ui.words.say("on-a-branch"),
        None => ui.words.say("on-this-line"),
    };
    let go = BranchCommand::GoToBookmark(index);
    let remove = BranchCommand::RemoveBookmark(index);
    entry(ui, Icon::Bookmark, [title, detail], go, remove, true);
}

fn branch_row(ui: &mut Ui, index: usize, branch: &Branch, tree: &GameTree) {
    let Some((before, turn)) = tree.parting(index) else {
        return;
    };
    let step = ui.words.step(before, main_move(before, &turn).0);
    let (number, bookmarks, won) = (branch.leaves_at_move + 1, branch.bookmarks, branch.won);
    let title = say!(ui.words, "branch-at", number, step);
    let id = if won { "branch-wins" } else { "branch-ends" };
    let detail = say!(ui.words, id, number = branch.moves, bookmarks);
    let (go, remove) = (BranchCommand::GoTo(index), BranchCommand::Remove(index));
    let removable = !branch.has_ending;
    entry(ui, Icon::Branches, [title, detail], go, remove, removable);
}

fn entry(
    ui: &mut Ui,
    icon: Icon,
    [title, detail]: [String; 2],
    go: BranchCommand,
    remove: BranchCommand,
    removable: bool,
) {
    ui.nest(row(space::TINY), |ui| {
        let node = filling(row(px(12)).padding(UiRect::axes(px(12), px(6))));
        let removal = say!(ui.words, "remove-named", name = &title);
        let label = format!("{title}. {detail}");
        ui.control(Plain, label, go, node, |ui| {
            ui.icon(icon);
            ui.nest((filling(column(px(0))), Pickable::IGNORE), |ui| {
                ui.text(Type::Body, title);
                ui.text(Type::Caption, detail).insert(OwnColour);
            });
        });
        ui.icon_button(Quiet, Icon::Bin, "remove", remove)
            .insert(AccessibleLabel(removal))
            .insert_if(InteractionDisabled, || !removable);
    });
}
