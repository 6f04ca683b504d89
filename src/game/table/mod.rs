//! The table: the cards' art, and where everything lies.

mod art;
mod decks;
mod faces;
mod felt;
mod finale;
mod gallery;
mod layout;
mod marks;
mod measuring;
mod placement;
mod shapes;
mod slots;
mod sorting;

pub(super) use art::CardArt;
use bevy::prelude::*;
pub(super) use decks::{DeckQuestion, DeckRequest};
pub(super) use felt::Cloth;
pub(super) use finale::{Finale, Pattern};
pub(super) use gallery::Gallery;
pub(super) use layout::{Form, Layout, Reserved};
pub(super) use marks::{Mark, Marks};
pub(super) use placement::{AIRBORNE, Place, Spreads, world};
pub(super) use shapes::{Figure, Pips, paint};
pub(super) use sorting::Sorting;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        measuring::plugin,
        shapes::plugin,
        placement::plugin,
        faces::plugin,
        felt::plugin,
        slots::plugin,
        marks::plugin,
    ));
}
