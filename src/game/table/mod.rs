//! The table: the cards' art, and where everything lies.

mod art;
mod crest;
mod faces;
mod felt;
mod finale;
mod layout;
mod marks;
mod measuring;
mod pips;
mod placement;
mod slots;

use bevy::prelude::*;

pub use self::{
    art::*, faces::Locked, felt::*, finale::*, layout::*, marks::*, pips::*, placement::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pips>().add_plugins((
        art::plugin,
        measuring::plugin,
        placement::plugin,
        faces::plugin,
        felt::plugin,
        slots::plugin,
        crest::plugin,
        marks::plugin,
    ));
}
