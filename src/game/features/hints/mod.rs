//! Help with the position: hints, "Show me", Finish and the indicator.

pub mod advice;
pub mod banner;
pub mod endgame;
pub mod indicator;
pub mod playback;
#[cfg(test)]
pub mod tests;

use endgame::Finish;

use crate::game::features::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_open = |game: &Current| !game.board().is_won();
    // Hint keys do nothing at the result, so that one press too many does not close it.
    let key =
        |letter, action: Action, about| Shortcut::letter(letter, action).on(is_table).listed(about);
    app.add_plugins((
        advice::plugin,
        banner::plugin,
        playback::plugin,
        indicator::plugin,
        endgame::plugin,
    ))
    .fill(Slot::Toolbar, move |mut ui: Ui| {
        ui.tool(Icon::Hint, "hint", HintRequest::Hint)
            .insert(EnabledIf(is_open));
    })
    .add_shortcuts([
        key('h', HintRequest::Hint.into(), "keys-hint"),
        key('p', HintRequest::Play.into(), "keys-hint"),
        key('s', HintRequest::ShowMe.into(), "keys-show"),
        key('f', Finish.into(), "keys-show"),
    ]);
}
