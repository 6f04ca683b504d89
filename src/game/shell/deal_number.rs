//! Choosing a deal by its number.

use bevy::prelude::*;

use super::{
    clipboard::Paste,
    keypad::{Typed, keypad, number_field},
    screen::*,
    shortcuts::*,
};
use crate::{
    game::{play::*, widgets::*},
    rules::{Deal, DealName},
};

pub const DEAL_NUMBER: Screen = Screen::new("enter-deal", 380);

pub(super) fn plugin(app: &mut App) {
    app.add_screen(DEAL_NUMBER, build)
        .rebuild_if(DEAL_NUMBER, resource_changed::<Typed>)
        .add_observer(|_: On<TogglePySol>, mut typed: ResMut<Typed>| {
            typed.prefix = if typed.prefix.is_empty() { "pysol" } else { "" };
        })
        .add_shortcuts([
            Shortcut::letter('d', DEAL_NUMBER).listed("keys-new"),
            Shortcut::letter('p', TogglePySol).on(|screen| screen == DEAL_NUMBER),
        ]);
}

/// A short number cannot show by itself that it is one of PySolFC's.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct TogglePySol;

fn build(mut ui: Ui, typed: Res<Typed>, current: Res<Current>) {
    let deal = typed.text().parse::<DealName>().ok();
    let is_pysol = !typed.prefix.is_empty();
    let range = if is_pysol {
        "pysol-range"
    } else {
        "deal-range"
    };
    let range = ui.words.say(range);
    let present = current.deal.map(|deal| deal.to_string());
    number_field(&mut ui, &typed, present, range, deal.is_some());
    let play = DealRequest::Number(deal.unwrap_or(Deal::FIRST.into()));
    keypad(&mut ui, play, deal.is_some());
    ui.nest(grid(2, space::SMALL), |ui| {
        let emphasis = if is_pysol { Primary } else { Quiet };
        ui.button(emphasis, "pysol-number", TogglePySol)
            .queue(chosen(is_pysol));
        ui.button(Quiet, "paste", Paste);
    });
}
