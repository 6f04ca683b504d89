//! What lies along the timeline's slider: forks and bookmarks in play, and a review's graph.

use accesskit::Role;
use bevy::prelude::*;

use super::graph;
use crate::game::{
    advice::GameReview,
    palette,
    play::Current,
    table::Form,
    ui::builder::{Builder, Kit, accessible},
};

/// The height that the rail and its knob take.
pub(super) const RAIL_ROOM: f32 = 30.0;

#[derive(Component)]
pub(super) struct Track {
    graph_height: f32,
}

pub(super) fn track(graph_height: f32) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    (Track { graph_height }, node, Pickable::IGNORE)
}

pub(super) fn draw(
    current: Res<Current>,
    review: Option<Res<GameReview>>,
    kit: Kit,
    track: Single<(Entity, Ref<Track>)>,
    mut commands: Commands,
) {
    let (entity, track) = track.into_inner();
    let changed = (review.as_ref()).map_or(current.is_changed(), Res::is_changed);
    if !changed && !track.is_added() {
        return;
    }
    commands.entity(entity).despawn_children();
    if let Some(review) = &review {
        let spoken = AccessibleLabel(graph::spoken(&review.judgements, &kit.words));
        commands
            .entity(entity)
            .insert((accessible(Role::Figure), spoken));
    }
    let mut ui = kit.under(entity, &mut commands);
    if let Some(review) = review {
        return graph::draw(
            &mut ui,
            &review.judgements,
            track.graph_height,
            kit.layout.is_narrow() || kit.layout.form == Form::Rails,
        );
    }
    let along = |turn: usize| turn as f32 / current.line_length().max(1) as f32;
    let made = Node {
        width: percent(along(current.own_turns()) * 100.0),
        ..pin(0.0, vec2(0.0, 4.0), 0.0)
    };
    mark(&mut ui, made, kit.tints.accent);
    for branch in current.history.branches() {
        let fork = pin(along(branch.leaves_at_turn), vec2(3.0, 12.0), 8.0);
        mark(&mut ui, fork, palette::LEGAL);
    }
    let bookmarks = current.history.bookmarks().into_iter();
    for bookmark in bookmarks.filter(|it| it.branch.is_none()) {
        let flag = pin(along(bookmark.turn), vec2(7.0, 7.0), -9.0);
        mark(&mut ui, flag, palette::INK);
    }
}

/// Centred this far along the rail, and this far below it.
fn pin(along: f32, size: Vec2, below: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(along * 100.0),
        top: percent(50),
        margin: UiRect::new(px(-size.x / 2.0), px(0), px(below - size.y / 2.0), px(0)),
        width: px(size.x),
        height: px(size.y),
        border_radius: BorderRadius::MAX,
        ..default()
    }
}

fn mark(ui: &mut Builder, node: Node, colour: Color) {
    ui.spawn((node, BackgroundColor(colour), Pickable::IGNORE));
}
