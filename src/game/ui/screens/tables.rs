//! Choosing what the cards lie on.

use accesskit::Role;
use bevy::{prelude::*, ui::Checked, ui_widgets::RadioButton};

use super::Facts;
use crate::{
    game::{
        palette,
        preferences::Setting,
        table::Cloth,
        ui::{
            Action,
            builder::{Builder, accessible},
            buttons::{Emphasis, control},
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
        ui.nest(grid(across, space::SMALL), |ui| {
            for (table, id) in TABLES {
                let colour = Cloth::of(table, &facts.deck.look).colour;
                swatch(ui, table, id, colour, table == facts.preferences.table);
            }
        });
    });
}

fn swatch(ui: &mut Builder, table: Table, id: &str, colour: Color, chosen: bool) {
    let label = format!("{}: {}", ui.words.say("table"), ui.words.say(id));
    let node = Node {
        padding: UiRect::all(px(5)),
        ..column(px(2))
    };
    let control = control(label, Action::Set(Setting::Table(table)), node);
    let widget = (RadioButton, accessible(Role::RadioButton));
    ui.nest((widget, Emphasis::chosen_if(chosen), control), |ui| {
        let cloth = Node {
            height: px(26),
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(px(7)),
            ..default()
        };
        let colours = (BackgroundColor(colour), BorderColor::all(palette::PANEL));
        ui.spawn((cloth, colours, Pickable::IGNORE));
        ui.say(Type::Note, id)
            .insert(TextLayout::justify(Justify::Center));
    })
    .insert_if(Checked, || chosen);
}
