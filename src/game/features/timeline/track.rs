//! What lies along the timeline's slider: the moves made, forks and bookmarks.

use crate::game::features::prelude::*;

#[derive(Component)]
pub(super) struct Track;

pub(super) fn draw(mut ui: Ui, current: Res<Current>, track: Single<(Entity, Ref<Track>)>) {
    let (entity, track) = track.into_inner();
    if !current.is_changed() && !track.is_added() {
        return;
    }
    ui.commands.entity(entity).despawn_children();
    ui.under(entity);
    let Tints {
        accent, good, ink, ..
    } = *ui.tints;
    let along = |turn: usize| turn as f32 / current.line_length().max(1) as f32;
    let made = pin(0.0, vec2(0.0, 4.0), 0.0).width(percent(along(current.own_turns()) * 100.0));
    mark(&mut ui, made, accent);
    for branch in current.history.branches() {
        let fork = pin(along(branch.leaves_at_turn), vec2(3.0, 12.0), 8.0);
        mark(&mut ui, fork, good);
    }
    let bookmarks = current.history.bookmarks().into_iter();
    for bookmark in bookmarks.filter(|it| it.branch.is_none()) {
        let flag = pin(along(bookmark.turn), vec2(7.0, 7.0), -9.0);
        mark(&mut ui, flag, ink);
    }
}

/// Centred this far along the rail, and this far below it.
fn pin(along: f32, size: Vec2, below: f32) -> Node {
    absolute()
        .size(px(size.x), px(size.y))
        .left(percent(along * 100.0))
        .top(percent(50))
        .margin(UiRect::left(px(-size.x / 2.0)).with_top(px(below - size.y / 2.0)))
        .round()
}

fn mark(ui: &mut Ui, node: Node, colour: Color) {
    ui.spawn(patch(node, colour));
}
