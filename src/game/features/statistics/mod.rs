//! Results: the one just won, what it earned, and all of them together.

pub mod awards;
pub mod chart;
pub mod figures;
pub mod result;
pub mod screen;
#[cfg(test)]
pub mod tests;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        awards::plugin,
        result::plugin,
        screen::plugin,
        figures::plugin,
    ));
}
