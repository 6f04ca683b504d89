//! The interface around the cards: toolbar, messages and dialogs.

mod access;
mod actions;
mod back;
mod banner;
mod builder;
mod buttons;
mod causes;
mod clipboard;
mod column_numbers;
mod daily_mark;
mod dialog;
mod dock;
mod focus;
mod icons;
mod keeping;
mod marks;
mod medals;
mod narration;
mod offers;
mod screens;
mod scrolling;
mod share;
mod shortcuts;
mod sliders;
mod status;
mod style;
mod timeline;
mod toast;
mod toolbar;
mod wording;

pub(super) use actions::Action;
use bevy::prelude::*;
pub(super) use dialog::Screen;
#[cfg(test)]
pub(super) use {
    column_numbers::ColumnNumber,
    daily_mark::DailyWaits,
    offers::Dismiss,
    screens::Keypad,
    share::{Share, Subject, Way},
};

use super::frame::Frame;

/// The order within [`Frame::Route`], and then within [`Frame::Interface`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Shortcuts,
    Actions,
    Screen,

    Prepare,
    Steer,
    Offer,
    Narrate,
    /// What the open screen's own controls asked for.
    Forms,
    Toolbar,
    Status,
    Dock,
    Timeline,
    Banner,
    Numbers,
    Toast,
    Dialog,
    /// Parts that are filled in once they are built.
    Fill,
    Focus,
    Restyle,
    Describe,
}

pub(super) fn plugin(app: &mut App) {
    use Stage::*;

    let building = (
        Prepare, Steer, Offer, Narrate, Forms, Toolbar, Status, Dock, Timeline, Banner, Numbers,
        Toast, Dialog,
    );
    app.configure_sets(
        Update,
        (
            (Shortcuts, Actions, Screen).chain().in_set(Frame::Route),
            (building.chain(), Fill, Focus, Restyle, Describe)
                .chain()
                .in_set(Frame::Interface),
        ),
    )
    .add_plugins((
        (shortcuts::plugin, actions::plugin, back::plugin),
        (share::plugin, clipboard::plugin, keeping::plugin),
        (
            style::plugin,
            icons::plugin,
            buttons::plugin,
            sliders::plugin,
            scrolling::plugin,
            focus::plugin,
        ),
        (
            toolbar::plugin,
            status::plugin,
            daily_mark::plugin,
            offers::plugin,
            dock::plugin,
            banner::plugin,
            timeline::plugin,
            column_numbers::plugin,
            toast::plugin,
        ),
        (dialog::plugin, screens::plugin, marks::plugin),
        (narration::plugin, access::plugin),
    ));
}
