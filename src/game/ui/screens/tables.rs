//! Choosing what the cards lie on.

use bevy::prelude::*;

use super::Facts;
use crate::{
    game::{
        palette,
        preferences::Setting,
        table::Cloth,
        ui::{
            builder::Builder,
            style::{Type, column, grid, space},
        },
    },
    profile::Table,
};

const TABLES: [(Table, &str); 6] = [
    (Table::Deck, "table-deck"),
    (Table::Green, "table-green"),
    (Table::Blue, "table-blue"),
    (Table::Wine, "table-wine"),
    (Table::Slate, "table-slate"),
    (Table::Linen, "table-linen"),
];

pub(super) fn build(ui: &mut Builder, facts: &Facts) {
    ui.nest(column(space::SMALL), |ui| {
        ui.heading("table");
        let across = if ui.layout.is_narrow() { 3 } else { 6 };
        ui.options("table", grid(across, space::SMALL), |ui| {
            for (table, id) in TABLES {
                let colour = Cloth::of(table, &facts.deck.look).colour;
                swatch(ui, table, id, colour, table == facts.preferences.table);
            }
        });
    });
}

fn swatch(ui: &mut Builder, table: Table, id: &str, colour: Color, chosen: bool) {
    let node = Node {
        padding: UiRect::all(px(5)),
        ..column(px(2))
    };
    let option = (ui.words.say(id), Setting::Table(table), chosen);
    ui.option("table", option, node, |ui, name| {
        let cloth = Node {
            height: px(26),
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(px(7)),
            ..default()
        };
        let colours = (BackgroundColor(colour), BorderColor::all(palette::PANEL));
        ui.spawn((cloth, colours, Pickable::IGNORE));
        ui.text(Type::Note, name)
            .insert(TextLayout::justify(Justify::Center));
    });
}
