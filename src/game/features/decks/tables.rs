//! Choosing what the cards lie on.

use crate::{game::features::prelude::*, profile::TableStyle, theme::Look};

const TABLES: [(TableStyle, &str); 6] = [
    (TableStyle::Deck, "table-deck"),
    (TableStyle::Green, "table-green"),
    (TableStyle::Blue, "table-blue"),
    (TableStyle::Wine, "table-wine"),
    (TableStyle::Slate, "table-slate"),
    (TableStyle::Linen, "table-linen"),
];

pub(super) fn table_options(ui: &mut Ui, look: &Look, chosen: TableStyle) {
    ui.section("table", |ui| {
        let across = if ui.metrics.narrow { 3 } else { 6 };
        ui.options("table", grid(across, space::SMALL), |ui| {
            for (table, id) in TABLES {
                let colour = Cloth::of(table, look).colour;
                swatch(ui, table, id, colour, table == chosen);
            }
        });
    });
}

fn swatch(ui: &mut Ui, table: TableStyle, id: &str, colour: Color, chosen: bool) {
    let node = column(px(2)).padding(UiRect::all(px(5)));
    let option = (ui.words.say(id), Setting::Table(table), chosen);
    ui.option("table", option, node, |ui, name| {
        let cloth = block().height(px(26)).border(px(1)).rounded(px(5));
        let colours = (BackgroundColor(colour), BorderColor::all(ui.tints.paper));
        ui.spawn((cloth, colours, Pickable::IGNORE));
        ui.text(Type::Note, name).insert(CENTRED);
    });
}
