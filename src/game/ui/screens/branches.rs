//! A game's bookmarks and branches, to return to or remove.

use bevy::{prelude::*, ui::InteractionDisabled};

use super::Facts;
use crate::{
    game::{
        play::{BranchCommand, PlayCommand, main_move},
        ui::{
            Action,
            builder::Builder,
            buttons::{Emphasis, OwnColour},
            icons::Icon,
            style::{Type, column, filling, row, space},
        },
    },
    profile::{Bookmark, Branch, Timeline},
};

fn action(command: BranchCommand) -> Action {
    Action::Play(PlayCommand::Branch(command))
}

pub(super) fn build(ui: &mut Builder, facts: &mut Facts) {
    if facts.current.reviewed().is_some() {
        ui.say(Type::Body, "branches-in-review");
        ui.button(
            Emphasis::Primary,
            ui.words.say("review-close"),
            Action::END_REVIEW,
        );
        return;
    }
    let timeline = &facts.current.history;
    let (bookmarks, branches) = (timeline.bookmarks(), timeline.branches());
    ui.nest(column(space::TINY), |ui| {
        for (index, bookmark) in bookmarks.iter().enumerate().rev() {
            bookmark_row(ui, index, bookmark);
        }
        for (index, branch) in branches.iter().enumerate().rev() {
            branch_row(ui, index, branch, timeline);
        }
        if bookmarks.is_empty() && branches.is_empty() {
            ui.say(Type::Body, "branches-none");
        }
    });
    let limits = [
        ("branches", Timeline::MAX_BRANCHES.into()),
        ("bookmarks", Timeline::MAX_BOOKMARKS.into()),
    ];
    ui.text(Type::Note, ui.words.fill("branches-about", limits));
}

fn bookmark_row(ui: &mut Builder, index: usize, bookmark: &Bookmark) {
    let title = (ui.words).fill("bookmark-at", [("number", bookmark.moves.into())]);
    let detail = match bookmark.branch {
        Some(_) => ui.words.say("on-a-branch"),
        None => ui.words.say("on-this-line"),
    };
    let (go, remove) = (
        BranchCommand::GoToBookmark(index),
        BranchCommand::RemoveBookmark(index),
    );
    entry(ui, Icon::Bookmark, [title, detail], go, remove, true);
}

fn branch_row(ui: &mut Builder, index: usize, branch: &Branch, timeline: &Timeline) {
    let Some((before, turn)) = timeline.parting(index) else {
        return;
    };
    let step = ui.words.step(before, main_move(before, &turn).0);
    let values = [
        ("number", (branch.leaves_at_move + 1).into()),
        ("step", step.into()),
    ];
    let title = ui.words.fill("branch-at", values);
    let id = if branch.won {
        "branch-wins"
    } else {
        "branch-ends"
    };
    let values = [
        ("number", branch.moves.into()),
        ("bookmarks", branch.bookmarks.into()),
    ];
    let detail = ui.words.fill(id, values);
    let (go, remove) = (BranchCommand::GoTo(index), BranchCommand::Remove(index));
    entry(
        ui,
        Icon::Branches,
        [title, detail],
        go,
        remove,
        !branch.has_ending,
    );
}

fn entry(
    ui: &mut Builder,
    icon: Icon,
    [title, detail]: [String; 2],
    go: BranchCommand,
    remove: BranchCommand,
    removable: bool,
) {
    ui.nest(row(space::TINY), |ui| {
        let node = filling(Node {
            padding: UiRect::axes(px(12), px(6)),
            ..row(px(12))
        });
        let removal = ui.words.fill("remove-named", [("name", (&title).into())]);
        let label = format!("{title}. {detail}");
        ui.control(Emphasis::Plain, label, action(go), node, |ui| {
            ui.icon(icon);
            ui.nest((filling(column(px(0))), Pickable::IGNORE), |ui| {
                ui.text(Type::Body, title);
                ui.text(Type::Caption, detail).insert(OwnColour);
            });
        });
        ui.icon_button(Emphasis::Quiet, Icon::Bin, removal, action(remove))
            .insert_if(InteractionDisabled, || !removable);
    });
}
