//! Buttons, sliders, icons and type, for pointer, keys and screen readers. Nothing here knows
//! of solitaire.

mod accessibility;
mod builder;
mod buttons;
mod entrances;
mod icons;
mod nodes;
mod page;
mod paper;
mod scrolling;
mod sliders;
mod style;

use bevy::prelude::*;

pub use self::{
    accessibility::*,
    builder::*,
    buttons::{
        Emphasis::{Plain, Primary, Quiet},
        *,
    },
    entrances::{Arrives, Entrance},
    icons::*,
    nodes::*,
    paper::*,
    scrolling::*,
    sliders::*,
    style::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SlotParent>().add_plugins((
        style::plugin,
        icons::plugin,
        paper::plugin,
        entrances::plugin,
        buttons::plugin,
        sliders::plugin,
        scrolling::plugin,
        accessibility::plugin,
        page::plugin,
    ));
}
