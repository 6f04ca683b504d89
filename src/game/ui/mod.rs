//! The interface around the cards: toolbar, messages and dialogs.

mod access;
mod banner;
mod builder;
mod buttons;
mod dialog;
mod focus;
mod icons;
mod offers;
mod screens;
mod scrolling;
mod style;
mod toast;
mod toolbar;

use bevy::prelude::*;

pub(super) use banner::BannerHeight;
pub(super) use dialog::Screen;
pub(super) use focus::{FocusOnTable, Steer};
pub(super) use offers::Notices;
pub(super) use style::palette;
pub(super) use toast::Toast;

use super::Frame;

/// The order within [`Frame::Interface`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Prepare,
    Build,
    Refresh,
    Describe,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            Stage::Prepare,
            Stage::Build,
            Stage::Refresh,
            Stage::Describe,
        )
            .chain()
            .in_set(Frame::Interface),
    )
    .add_plugins((
        style::plugin,
        icons::plugin,
        buttons::plugin,
        scrolling::plugin,
        focus::plugin,
        toolbar::plugin,
        offers::plugin,
        banner::plugin,
        toast::plugin,
        dialog::plugin,
        screens::plugin,
        access::plugin,
    ));
}
