//! The timeline: a slider along the game, with its branches and bookmarks.

pub mod branches;
#[cfg(test)]
pub mod tests;
pub mod track;

use branches::BRANCHES;
use track::Track;

use crate::game::features::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let updates = (show_caption, show_bookmark, track::draw);
    app.add_plugins(branches::plugin)
        .init_resource::<TimelineOpen>()
        .add_observer(toggle)
        .add_systems(Update, open_or_close.in_set(UiStep::Offer))
        .add_systems(Update, build.in_set(UiStep::Panel))
        .add_systems(Update, updates.in_set(UiStep::Fill))
        .add_shortcuts([
            Shortcut::letter('t', ToggleTimeline).listed("keys-timeline"),
            Shortcut::letter('b', BranchCommand::ToggleBookmark).listed("keys-timeline"),
            Shortcut::letter('l', BRANCHES).listed("keys-timeline"),
        ]);
}

#[derive(Resource, Default)]
struct TimelineOpen(bool);

#[derive(Component)]
struct Caption;

#[derive(Component)]
struct BookmarkButton;

fn toggle(
    _: On<ToggleTimeline>,
    current: Res<Current>,
    mut open: ResMut<TimelineOpen>,
    mut finale: ResMut<Finale>,
    mut commands: Commands,
) {
    commands.trigger(TABLE);
    // A sandbox has a panel of its own.
    if current.original().is_none() {
        open.0 ^= true;
        // A win's pattern takes the whole table.
        finale.set_if_neq(Finale(None));
    }
}

fn open_or_close(
    mut changes: MessageReader<PositionChanged>,
    mut wins: MessageReader<GameWon>,
    current: Res<Current>,
    mut open: ResMut<TimelineOpen>,
    mut escapes: ResMut<Offers<Escape>>,
) {
    open.0 &= wins.read().count() == 0;
    // The first game is dealt before there is a table, and so before this runs.
    if changes.read().any(PositionChanged::is_deal) || current.is_added() {
        open.0 = current.allows().only_looking;
    }
    if open.0 {
        escapes.offer(Priority::Position, Escape(ToggleTimeline.into()));
    }
}

fn build(
    mut ui: Ui,
    open: Res<TimelineOpen>,
    current: Res<Current>,
    layout: Res<Layout>,
    slot: Single<Entity, With<PanelSlot>>,
    mut built: Local<Option<Entity>>,
) {
    let is_wanted = open.0 && current.original().is_none();
    if is_wanted == built.is_some() && !ui.is_changed() {
        return;
    }
    ui.despawn(built.take());
    let panel = ScrubberPanel {
        caption: Caption,
        track: Track,
        graph: 0.0,
        steps: |ui, single_steps| single_steps(ui),
        tools: |ui| {
            ui.panel_button(Icon::Bookmark, "bookmark", BranchCommand::ToggleBookmark)
                .insert(BookmarkButton);
            ui.panel_button(Icon::Branches, "branches", BRANCHES);
            ui.slot(Slot::TimelineTools);
            ui.panel_button(Icon::Close, "timeline-close", ToggleTimeline);
        },
    };
    *built = is_wanted.then(|| panel.build(ui.under(*slot), &layout));
}

fn show_caption(
    current: Res<Current>,
    words: Res<Words>,
    caption: Single<(&mut Text, &mut Label, Ref<Caption>)>,
) {
    let (mut text, mut label, caption) = caption.into_inner();
    if caption.is_added() || current.is_changed() {
        let (tree, number) = (&current.history, current.history.move_count());
        let (of, branches) = (tree.all_moves().count(), tree.branches().len());
        let caption = say!(words, "timeline-at", number, of, branches);
        set_text(&mut text, &mut label, caption);
    }
}

fn show_bookmark(
    current: Res<Current>,
    button: Single<(Entity, Ref<BookmarkButton>)>,
    mut commands: Commands,
) {
    if button.1.is_added() || current.is_changed() {
        let is_here = current.history.bookmark_here().is_some();
        let emphasis = if is_here { Primary } else { Quiet };
        commands
            .entity(button.0)
            .insert(emphasis)
            .queue(chosen(is_here));
    }
}
