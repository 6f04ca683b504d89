//! What can be won, as objects.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    game::{app::*, widgets::*},
    profile::Medal,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Prize {
    Medal(Medal),
    Trophy,
    Rosette,
    /// With this share of its slices.
    Pie(f32),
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
    pub fn prize(&mut self, prize: Prize, height: f32) -> EntityCommands<'_> {
        let (veil, cover) = (self.tints.paper, (1.0 - self.tints.ghost()).powi(2));
        let artwork = match prize {
            Prize::Medal(Medal::Perfect) => Artwork::MedalPerfect,
            Prize::Medal(Medal::Gold) => Artwork::MedalGold,
            Prize::Medal(Medal::Silver) => Artwork::MedalSilver,
            Prize::Medal(Medal::Bronze) => Artwork::MedalBronze,
            Prize::Trophy => Artwork::Trophy,
            Prize::Rosette => Artwork::Rosette,
            Prize::Pie(_) => Artwork::Pie,
        };
        let mut picture = self.illustration(artwork, height);
        if let Prize::Pie(share) = prize {
            let stops = [(0.0, 0.0), (0.0, share), (cover, share), (cover, 1.0)];
            let stops =
                stops.map(|(alpha, at)| AngularColorStop::new(veil.with_alpha(alpha), at * TAU));
            let missing =
                BackgroundGradient::from(ConicGradient::new(UiPosition::CENTER, stops.into()));
            let over = absolute().size(percent(100), percent(100)).round();
            picture.with_child((over, missing, Pickable::IGNORE));
        }
        picture
    }

    /// A prize that stands on the shelf, over its name. With no count it is one of a kind.
    pub fn shelved(&mut self, prize: Prize, count: Option<usize>, name: String) {
        let name = match count {
            Some(count @ 1..) => format!("{name} × {count}"),
            Some(0) | None => name,
        };
        let height = self.metrics.if_narrow(48.0, 60.0);
        let place = column(px(2))
            .align_items(AlignItems::Stretch)
            .flex_grow(1.0);
        self.nest(
            place.min_width(percent(self.metrics.if_narrow(33, 16))),
            |ui| {
                ui.nest(centred(), |ui| {
                    let color = Color::WHITE.with_alpha(if count == Some(0) {
                        ui.tints.ghost()
                    } else {
                        1.0
                    });
                    ui.prize(prize, height)
                        .insert(ImageNode { color, ..default() });
                });
                ui.spawn(patch(block().height(px(3)), palette::GILT));
                ui.text(Type::Caption, name).insert(CENTRED);
            },
        );
    }
}
