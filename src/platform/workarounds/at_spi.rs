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

/// Lets a screen reader say that a button is disabled. AccessKit reports every button as enabled
/// (accesskit_atspi_common 0.18.1, src/node.rs:351; AccessKit pull request 788). A colour well is
/// also reported as a button, and can be disabled.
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

/// Lets Debian 12's Orca 43 speak moves and hints. It ignores the announcement that AccessKit sends
/// for a live region (accesskit_atspi_common 0.18.1, src/node.rs:555), so the text becomes the
/// focused node's description, which it does speak.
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
        // Silence the region, or a newer Orca would speak the text twice.
        region.set_live(Live::Off);
        if let Some(text) = region.label().filter(|text| *text != news.last) {
            (news.last, news.waiting) = (text.to_owned(), Some(text.to_owned()));
        }
    }
}
