//! The table: the cards as entities, their art, and where everything lies.

mod art;
mod cards;
mod faces;
mod felt;
mod layout;
mod marks;
mod placement;
mod shapes;

use bevy::prelude::*;

pub(super) use art::{Deck, Gallery};
pub(super) use cards::{Column, OnFoundation, Rank, Suit, card_of};
pub(super) use layout::{Form, Layout};
#[cfg(test)]
pub(super) use marks::Mark;
pub(super) use placement::{AIRBORNE, Place, Spreads, world};
pub(super) use shapes::{Figure, Pips, paint};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        cards::plugin,
        art::plugin,
        shapes::plugin,
        placement::plugin,
        faces::plugin,
        felt::plugin,
        marks::plugin,
    ));
}
