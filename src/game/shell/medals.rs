//! Medals: a star for a perfect game, then 1, 2 and 3, so that none is told by colour alone.

use bevy::prelude::*;

use crate::{
    game::{app::*, widgets::*},
    profile::Medal,
};

pub fn medal_colour(medal: Medal) -> Color {
    match medal {
        Medal::Perfect => palette::PERFECT,
        Medal::Gold => palette::GOLD,
        Medal::Silver => palette::SILVER,
        Medal::Bronze => palette::BRONZE,
    }
}

impl Words {
    pub fn medal(&self, medal: Medal) -> String {
        self.say(match medal {
            Medal::Perfect => "medal-perfect",
            Medal::Gold => "medal-gold",
            Medal::Silver => "medal-silver",
            Medal::Bronze => "medal-bronze",
        })
    }
}

impl Ui<'_, '_> {
    pub fn medal(&mut self, medal: Medal, size: f32, node: Node) {
        let face = medal_colour(medal);
        let node = node
            .centred()
            .size(px(size), px(size))
            .border(px((size / 14.0).round()))
            .round()
            .flex_shrink(0.0);
        let stops = [face.lighter(0.15), face.darker(0.18)].map(ColorStop::auto);
        let shine = BackgroundGradient::from(LinearGradient::to_bottom_right(stops.into()));
        let rim = BorderColor::all(face.darker(0.3));
        self.nest((node, shine, rim, Pickable::IGNORE), |ui| {
            let (color, side) = (palette::PANEL, px(size * 0.62));
            if medal == Medal::Perfect {
                let node = centred().size(side, side);
                ui.icon(Icon::Star)
                    .insert((node, ImageNode { color, ..default() }, OwnColour));
            } else {
                // Not a label, as the medal's name is always beside it.
                let mut place = ui.text(Type::Strong, (medal as u8).to_string());
                place
                    .insert((TextColor(color), OwnColour))
                    .remove::<Label>();
                let mut font = place.entry::<TextFont>();
                font.and_modify(move |mut font| font.font_size = (size * 0.58).into());
            }
        });
    }
}
