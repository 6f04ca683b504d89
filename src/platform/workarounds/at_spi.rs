//! What AccessKit and Orca need on Linux.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems},
    input_focus::InputFocus,
    prelude::*,
};

pub(in crate::platform) fn plugin(app: &mut App) {
    let has_reader = |requested: Res<AccessibilityRequested>| requested.get();
    app.add_systems(
        PostUpdate,
        (disguise_disabled_buttons, describe_focus.run_if(has_reader))
            .chain()
            .before(AccessibilitySystems::Update),
    );
}

/// AccessKit reports every button as enabled. It reports a colour well as a button, and as disabled
/// when it is.
fn disguise_disabled_buttons(mut nodes: Query<&mut AccessibilityNode, Changed<AccessibilityNode>>) {
    for mut node in &mut nodes {
        match (node.role(), node.is_disabled()) {
            (Role::Button, true) => node.set_role(Role::ColorWell),
            (Role::ColorWell, false) => node.set_role(Role::Button),
            _ => {}
        }
    }
}

#[derive(Default)]
struct News {
    last: String,
    /// Held for a frame, as Orca must first learn of any move of the focus.
    waiting: Option<String>,
    described: Option<Entity>,
}

/// Orca 43, which Debian 12 has, does not speak live regions. It speaks a new description of what has
/// the focus, so the news goes there instead.
fn describe_focus(
    focus: Res<InputFocus>,
    mut nodes: Query<&mut AccessibilityNode>,
    mut news: Local<News>,
) {
    let focused = focus.get();
    if let Some(left) = news.described.take_if(|it| Some(*it) != focused)
        && let Ok(mut node) = nodes.get_mut(left)
    {
        node.clear_description();
    }
    if let Some(mut node) = focused.and_then(|it| nodes.get_mut(it).ok())
        && let Some(text) = news.waiting.take()
    {
        node.set_description(text);
        news.described = focused;
    }
    if let Some(mut region) = nodes.iter_mut().find(|node| node.live().is_some()) {
        // Or a newer Orca would say it twice.
        region.set_live(Live::Off);
        if let Some(text) = region.label().filter(|text| *text != news.last) {
            (news.last, news.waiting) = (text.to_owned(), Some(text.to_owned()));
        }
    }
}
