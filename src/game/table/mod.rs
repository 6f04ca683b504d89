//! The table: the cards' art, and where everything lies.

mod art;
mod faces;
mod felt;
mod gallery;
mod layout;
mod marks;
mod measuring;
mod placement;
mod shapes;

pub(super) use art::{CardArt, DeckRequest};
use bevy::prelude::*;
pub(super) use gallery::Gallery;
pub(super) use layout::{Form, Layout};
pub(super) use marks::{Mark, Marks};
pub(super) use placement::{AIRBORNE, Place, Reserved, Spreads, Wreath, world};
pub(super) use shapes::{Figure, Pips, paint};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        measuring::plugin,
        shapes::plugin,
        placement::plugin,
        faces::plugin,
        felt::plugin,
        marks::plugin,
    ));
}
