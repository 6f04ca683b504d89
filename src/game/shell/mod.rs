//! The interface around the cards, with slots for features to fill.

mod back;
mod banner;
mod clipboard;
mod column_numbers;
mod columns;
mod deal_number;
mod dialog;
mod dock;
mod enabling;
mod focus;
mod keypad;
mod marks;
mod menu;
mod narration;
mod new_game;
mod notices;
mod offers;
mod prizes;
mod refusals;
mod screen;
mod screen_reader;
mod scrubber;
mod shortcuts;
mod slots;
mod status;
mod toast;
mod toolbar;

use bevy::prelude::*;

pub use self::{
    banner::*, clipboard::*, deal_number::*, dialog::*, dock::*, enabling::*, keypad::*, marks::*,
    menu::*, new_game::*, notices::*, offers::*, prizes::*, screen::*, scrubber::*, shortcuts::*,
    slots::*, status::*, toast::*,
};

#[cfg(test)]
pub use column_numbers::ColumnNumber;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (
            slots::plugin,
            screen::plugin,
            shortcuts::plugin,
            focus::plugin,
            back::plugin,
        ),
        (
            enabling::plugin,
            toolbar::plugin,
            status::plugin,
            dock::plugin,
            banner::plugin,
            scrubber::plugin,
        ),
        (
            toast::plugin,
            refusals::plugin,
            notices::plugin,
            clipboard::plugin,
        ),
        (
            dialog::plugin,
            menu::plugin,
            new_game::plugin,
            keypad::plugin,
            deal_number::plugin,
        ),
        (marks::plugin, column_numbers::plugin),
        (narration::plugin, columns::plugin, screen_reader::plugin),
    ));
}
